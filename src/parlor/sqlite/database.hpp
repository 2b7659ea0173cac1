/// @file
/// Finding, creating and vetting the SQLite file.
#pragma once

#include <parlor/records/record.hpp>
#include <parlor/sqlite/patience.hpp>
#include <parlor/sqlite/syncing.hpp>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Exception.h>
#include <SQLiteCpp/Statement.h>

#include <filesystem>
#include <functional>

namespace parlor::sqlite {

/// An open history file of this version. It never writes to a file that it cannot vouch for, and
/// reports all trouble as a HistoryError.
class Database {
public:
    /// Opens the file, creating it and its folder if need be. One that cannot be written is read
    /// without a change to anything on its disk.
    Database(const std::filesystem::path& file, Patience patience, Syncing syncing);

    /// Syncs what is not yet synced, and closes the file; one that is in doubt is left as it is.
    ~Database();

    /// Runs queries on one unchanging view of the file.
    void read(const std::function<void()>& work);

    /// Makes changes, all or none, while no other program can.
    void write(const std::function<void()>& work);

    /// Deletes every game, and returns only if nothing of them is left in the file or its log.
    void clear();

    /// Runs a part of the work given to read() or write(), and says whether it got through without
    /// meeting damage or a game that cannot be read.
    bool survives(const std::function<void()>& work);

    /// Has the whole file checked before anything more is written, unless this has been done.
    void suspect();

    /// Whether to close the file after a read: it would miss later changes, or hold them up.
    [[nodiscard]] bool fleeting() const { return unwritable_ || remoteLog_; }

    /// Where the work given to read() or write() runs its statements.
    SQLite::Database& connection() { return *connection_; }

    /// Whether `games` has a column; a file gains those of a later release only when it is written.
    bool hasColumn(const char* name);

private:
    static constexpr int schemaVersion = 1;

    /// What is known of the file.
    enum class Health : std::uint8_t {
        Unchecked,
        Trusted, ///< It has passed the quick check, or is too large for that.
        Sound,   ///< It has passed the thorough check.
        Suspect, ///< It holds a game that makes no sense.
        Damaged
    };

    /// Ends all writing to the file, and gives the error that says that it is damaged.
    records::HistoryError condemn();

    /// Tells other programs, and later ones, that the file is in doubt.
    void leaveNote() const;

    /// Whether this program or another has met something wrong since the last thorough check.
    [[nodiscard]] bool inDoubt() const;

    /// Checks the file as far as there is reason to, and refuses it if it is damaged.
    void requireSound();

    /// Whether an error may come of a full disk or a quota, which SQLite often reports as one of
    /// I/O.
    static bool lacksRoom(const SQLite::Exception& error);

    /// Gives up on the file, with a message that names it as `{file}`, and leaves it untouched.
    [[nodiscard]] records::HistoryError unusable(Message problem) const;

    /// The error for trouble that lies outside the file.
    [[nodiscard]] records::HistoryError cannotUse(const std::string& cause) const;

    /// The system's reason for an error of I/O, and otherwise SQLite's.
    [[nodiscard]] std::string causeOf(const SQLite::Exception& error) const;

    /// Keeps the connection from folding the log into the file as it closes.
    void leaveLog() const;

    /// Replaces the connection.
    void connect(const std::string& name, int flags);

    /// Connects for reading and writing, and gives a new file its schema.
    void openToWrite();

    /// Sets a connection up for the journal that the file has.
    void tune();

    /// Connects without making or locking any file, and notes why nothing can be written.
    void openToRead(const records::HistoryError& refusal);

    /// Refuses a file that is not a history of this version, and says whether it is empty.
    bool vet();

    /// Has the file keep its changes in a log (`WAL`) or a rollback journal (`DELETE`).
    void setJournal(const std::string& mode);

    /// Gives a new file its schema.
    void create();

    /// Adds what the schema has gained since its first release, within a transaction.
    void grow();

    /// Does the work of write(), and lets SQLite's errors pass.
    void change(const std::function<void()>& work);

    /// Empties the file without needing any room, which no other program may have open.
    void wipe();

    /// Runs work between the statements `begin` and `end`, or rolls it back.
    void transact(const char* begin, const std::function<void()>& work, const char* end = "COMMIT");

    /// Turns SQLite's failures, and those of a game that cannot be read, into HistoryError.
    void guard(const std::function<void()>& work);

    std::filesystem::path file_;
    std::filesystem::path note_; ///< Exists while the file is in doubt.
    Patience patience_;
    Syncing syncing_;
    std::optional<SQLite::Database> connection_;
    std::optional<Message> unwritable_; ///< The cause, if the file is only being read.
    bool full_ = false;                 ///< That cause is a lack of room.
    bool remoteLog_ = false; ///< The file is on a network, and still has a write-ahead log.
    bool unsynced_ = false;  ///< The log may hold changes that the disk does not.
    Health health_ = Health::Unchecked;
    bool grown_ = false;
};

} // namespace parlor::sqlite
