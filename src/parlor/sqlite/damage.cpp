/// @file
/// Never writing to a file in which damage has been met.
///
/// Checking every page takes time in proportion to the file, so a large one is trusted until a
/// query stumbles. Whoever stumbles leaves a note, an empty file beside the history, which itself
/// must not be touched. While the note is there, every program checks the whole file before it
/// writes, and none folds the log into it. A check that passes removes the note, so a restored
/// backup just works.
///
/// A game that makes no sense is only a reason to check. In a sound file, it is in no other
/// game's way.
#include <parlor/sqlite/database.hpp>

#include <parlor/sqlite/files.hpp>
#include <parlor/sqlite/game_rows.hpp>

#include <sqlite3.h>

#include <fstream>
#include <utility>

namespace parlor::sqlite {
namespace {

constexpr std::uintmax_t largestAlwaysChecked = 4'000'000;

} // namespace

bool Database::survives(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const records::UnknownKind&) {
        return false;
    } catch (const std::invalid_argument&) {
        suspect();
    } catch (const SQLite::Exception& error) {
        if (error.getErrorCode() != SQLITE_CORRUPT) {
            throw;
        }
        condemn();
    }
    return false;
}

void Database::suspect() {
    if (health_ < Health::Sound) {
        health_ = Health::Suspect;
        leaveNote();
    }
}

records::HistoryError Database::condemn() {
    if (std::exchange(health_, Health::Damaged) != Health::Damaged) {
        leaveNote();
    }
    return unusable(msg(
        "{file} is damaged, and was left as it is. To start afresh, move or delete its folder."));
}

void Database::leaveNote() const {
    if (std::ofstream(note_, std::ios::app)) {
        syncFolder(note_.parent_path());
    }
}

bool Database::inDoubt() const {
    std::error_code unknown;
    return health_ >= Health::Suspect || std::filesystem::exists(note_, unknown);
}

void Database::requireSound() {
    const auto passes = [this](const char* check) {
        return connection_->execAndGet(check).getString() == "ok";
    };
    if (inDoubt()) {
        // Unlike the quick check, this also compares each index with its table.
        if (health_ == Health::Damaged || !passes("PRAGMA integrity_check(1)")) {
            throw condemn();
        }
        health_ = Health::Sound;
        std::error_code unknown;
        std::filesystem::remove(note_, unknown);
    } else if (health_ == Health::Unchecked) {
        if (sizeOf(file_) <= largestAlwaysChecked && !passes("PRAGMA quick_check(1)")) {
            throw condemn();
        }
        health_ = Health::Trusted;
    }
}

} // namespace parlor::sqlite
