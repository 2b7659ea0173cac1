/// @file
/// Opening the file as far as its disk allows, and running transactions on it.
#include <parlor/sqlite/database.hpp>

#include <parlor/sqlite/files.hpp>

#include <fmt/format.h>
#include <sqlite3.h>

namespace parlor::sqlite {

using records::HistoryError;

namespace {

namespace fs = std::filesystem;

/// A file's name in the form to which SQLite's options can be added.
std::string uriOf(const fs::path& file) {
    std::string uri = "file://";
    for (const char each : fs::absolute(file).string()) {
        uri += std::string_view("%?#").find(each) == std::string_view::npos
                   ? std::string{each}
                   : fmt::format("%{:X}", each);
    }
    return uri;
}

} // namespace

Database::Database(const fs::path& file, Patience patience, Syncing syncing)
    : file_(file), patience_(std::move(patience)), syncing_(syncing) {
    // The log is kept beside the real file.
    if (std::error_code unknown; fs::is_symlink(file, unknown) && fs::exists(file, unknown)) {
        file_ = fs::canonical(file);
    }
    note_ = file_.string() + "-damaged";
    if (const std::error_code error = makePrivateFolder(file.parent_path())) {
        throw HistoryError(
            msg("Cannot make the folder {folder}: {cause}.",
                {{"folder", file.parent_path().string()}, {"cause", error.message()}}));
    }
    // SQLite would take a one-byte file for an empty one, and overwrite it.
    if (sizeOf(file) == 1) {
        throw condemn();
    }
    guard([this] {
        if (const std::error_code trouble = writeTrouble(file_); trouble && sizeOf(file_) > 0) {
            openToRead(cannotUse(trouble.message()));
            return;
        }
        try {
            openToWrite();
        } catch (const SQLite::Exception& error) {
            full_ = lacksRoom(error) && sizeOf(file_) > 0;
            if (!full_ && error.getErrorCode() != SQLITE_CORRUPT) {
                throw;
            }
            openToRead(full_ ? cannotUse(causeOf(error)) : condemn());
        }
    });
}

Database::~Database() {
    if (!connection_ || sizeOf(file_.string() + "-wal") == 0) {
        return;
    }
    // Closing syncs the log only if it also folds it in, which it cannot while others have it open.
    sqlite3_file* log = nullptr;
    sqlite3_file_control(connection_->getHandle(), "main", SQLITE_FCNTL_JOURNAL_POINTER,
                         static_cast<void*>(&log));
    if (unsynced_ && log != nullptr && log->pMethods != nullptr) {
        log->pMethods->xSync(log, SQLITE_SYNC_NORMAL);
    }
    if (inDoubt()) {
        leaveLog();
    }
}

void Database::connect(const std::string& name, int flags) {
    connection_.emplace(name, flags | SQLite::OPEN_NOMUTEX);
    const auto pause = [](void* patience, int tries) {
        return static_cast<int>(static_cast<Patience*>(patience)->pause(tries));
    };
    sqlite3_busy_handler(connection_->getHandle(), pause, &patience_);
}

void Database::openToWrite() {
    // These copy the file's permissions when they are made, and would go on blocking every write.
    for (const char* ending : {"-wal", "-shm"}) {
        std::error_code missing;
        fs::permissions(file_.string() + ending, fs::perms::owner_write, fs::perm_options::add,
                        missing);
    }
    connect(file_.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    if (vet()) {
        if (!isRemote(file_.parent_path())) {
            setJournal("WAL");
        }
        create();
    }
    tune();
}

void Database::tune() {
    const bool logged = connection_->execAndGet("PRAGMA journal_mode").getString() == "wal";
    remoteLog_ = logged && isRemote(file_.parent_path());
    // With that log, NORMAL leaves the file sound after a power cut, but without its latest moves.
    // EXTRA syncs each commit, down to the removal of a rollback journal.
    connection_->exec(logged && syncing_ == Syncing::OnClosing ? "PRAGMA synchronous = NORMAL"
                                                               : "PRAGMA synchronous = EXTRA");
    // The small cache keeps memory flat in a long game.
    connection_->exec("PRAGMA cache_size = 12; PRAGMA wal_autocheckpoint = 500");
}

void Database::openToRead(const records::HistoryError& refusal) {
    unwritable_ = refusal.message();
    // Even a read-only connection makes files for the log. So a log that holds anything is indexed
    // in memory, which SQLite does only for a sole user, and an empty one is passed over.
    const bool logged = sizeOf(file_.string() + "-wal") + sizeOf(file_.string() + "-journal") > 0;
    connect(uriOf(file_) + (logged ? "?vfs=unix-none" : "?immutable=1"),
            SQLite::OPEN_READONLY | SQLite::OPEN_URI);
    leaveLog();
    // The second has SQLite put up with a file that has been cut short.
    connection_->exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA writable_schema = ON");
    if (vet()) {
        throw HistoryError(*unwritable_);
    }
}

void Database::setJournal(const std::string& mode) {
    const std::string change = "PRAGMA journal_mode = " + mode;
    // This does not wait for other programs, as everything else does. It needs them to close the
    // log, so each that is waiting must close it too.
    Patience patience = patience_;
    for (int tries = 0; connection_->tryExec(change) == SQLITE_BUSY; ++tries) {
        connection_.reset();
        if (!patience.pause(tries)) {
            throw SQLite::Exception("busy", SQLITE_BUSY);
        }
        connect(file_.string(), SQLite::OPEN_READWRITE);
    }
    connection_->exec(change); // Reports any other trouble.
}

void Database::read(const std::function<void()>& work) {
    // A commit would fail after any damage that the work had got round.
    guard([&] { transact("BEGIN", work, "ROLLBACK"); });
}

void Database::write(const std::function<void()>& work) {
    if (unwritable_) {
        throw HistoryError(*unwritable_);
    }
    guard([&] { change(work); });
}

void Database::change(const std::function<void()>& work) {
    requireSound();
    // A write-ahead log is safe only on a local disk. A file that has left it never goes back,
    // since the server that holds it would see it as local.
    if (remoteLog_) {
        setJournal("DELETE");
        tune();
    }
    transact("BEGIN IMMEDIATE", [&] {
        // A newer version may have upgraded the file since it was opened.
        if (connection_->execAndGet("PRAGMA user_version").getInt() != schemaVersion) {
            vet();
        }
        grow();
        work();
        // The work may have passed over something, and what it did must then not be kept.
        if (health_ >= Health::Suspect) {
            requireSound();
        }
    });
    unsynced_ = syncing_ == Syncing::OnClosing;
}

HistoryError Database::unusable(Message problem) const {
    if (connection_ && sizeOf(file_.string() + "-wal") > 0) {
        leaveLog();
    }
    problem.arguments.push_back({"file", file_.string()});
    return HistoryError(problem);
}

HistoryError Database::cannotUse(const std::string& cause) const {
    return HistoryError(
        msg("Cannot use {file}: {cause}.", {{"file", file_.string()}, {"cause", cause}}));
}

std::string Database::causeOf(const SQLite::Exception& error) const {
    const int system = connection_ && error.getErrorCode() == SQLITE_IOERR
                           ? sqlite3_system_errno(connection_->getHandle())
                           : 0;
    return system != 0 ? std::generic_category().message(system) : error.what();
}

bool Database::lacksRoom(const SQLite::Exception& error) {
    return error.getErrorCode() == SQLITE_FULL || error.getErrorCode() == SQLITE_IOERR;
}

void Database::leaveLog() const {
    sqlite3_db_config(connection_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

void Database::transact(const char* begin, const std::function<void()>& work, const char* end) {
    connection_->exec(begin);
    try {
        work();
        connection_->exec(end);
    } catch (...) {
        connection_->tryExec("ROLLBACK");
        throw;
    }
}

void Database::guard(const std::function<void()>& work) {
    try {
        work();
    } catch (const SQLite::Exception& error) {
        // A plain error or a broken constraint means that the tables are not as we left them.
        const int code = error.getErrorCode();
        if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR ||
            code == SQLITE_CONSTRAINT) {
            throw condemn();
        }
        if (code == SQLITE_BUSY) {
            throw HistoryError(
                msg("Another program is using {file}. Close it, or let it finish, and try again.",
                    {{"file", file_.string()}}));
        }
        throw cannotUse(causeOf(error));
    } catch (const std::invalid_argument&) {
        suspect();
        throw unusable(msg("{file} holds a game that cannot be read, and was left as it is. To "
                           "start afresh, move or delete its folder."));
    } catch (const std::overflow_error&) {
        suspect();
        throw unusable(msg("{file} holds more than can be counted, and was left as it is. To start "
                           "afresh, move or delete its folder."));
    }
}

} // namespace parlor::sqlite
