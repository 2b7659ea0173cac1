/// @file
/// Deleting every game so that nothing of it is left on the disk.
#include <parlor/sqlite/database.hpp>

namespace parlor::sqlite {

using records::HistoryError;

void Database::clear() {
    guard([this] {
        if (unwritable_ && !full_) {
            if (connection_->execAndGet("SELECT count(*) FROM games").getInt64() == 0) {
                return;
            }
            throw HistoryError(*unwritable_);
        }
        try {
            if (!full_) {
                change([this] { connection_->exec("DELETE FROM moves; DELETE FROM games"); });
                connection_->exec("VACUUM");
                if (connection_->execAndGet("PRAGMA wal_checkpoint(TRUNCATE)").getInt() != 0) {
                    throw HistoryError(
                        msg("The games no longer count, but they stay in {file} while another "
                            "program is reading it. When it has finished, clear the history again.",
                            {{"file", file_.string()}}));
                }
                return;
            }
        } catch (const SQLite::Exception& error) {
            if (!lacksRoom(error)) {
                throw;
            }
        }
        wipe();
    });
}

void Database::wipe() {
    connect(file_.string(), SQLite::OPEN_READWRITE);
    leaveLog();
    connection_->exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
    vet();
    const std::string lastId =
        connection_->execAndGet("SELECT coalesce(max(seq), 0) FROM sqlite_sequence").getString();
    // SQLite drops the log of an empty file, so stopping between these two does no harm.
    std::filesystem::resize_file(file_, 0);
    std::filesystem::remove(file_.string() + "-wal");
    unwritable_.reset();
    full_ = false;
    try {
        openToWrite();
        connection_->exec("INSERT INTO sqlite_sequence VALUES ('games', " + lastId + ")");
    } catch (const SQLite::Exception& error) {
        // With still no room for a fresh start, half of one would only be in the way.
        unwritable_ = cannotUse(causeOf(error)).message();
        connection_.reset();
        for (const char* ending : {"", "-wal", "-shm"}) {
            std::filesystem::remove(file_.string() + ending);
        }
    }
}

} // namespace parlor::sqlite
