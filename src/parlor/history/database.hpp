/// @file
/// Finding, creating and vetting the SQLite file.
#pragma once

#include <parlor/history/record.hpp>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <filesystem>
#include <functional>

namespace parlor {

/// An open history file of this version. It never writes to a file that it cannot vouch for.
class Database {
public:
    /// Opens the file, creating it and its folder if need be. Throws HistoryError.
    /// @param file Where the history is.
    explicit Database(const std::filesystem::path& file);

    /// Runs queries on one unchanging view of the file. Throws HistoryError.
    /// @param work The queries.
    void read(const std::function<void(SQLite::Database&)>& work);

    /// Makes changes, all or none, while no other program can. Throws HistoryError.
    /// @param work The changes.
    void write(const std::function<void(SQLite::Database&)>& work);

    /// Gives the room of deleted rows back to the disk, and their contents with it.
    void shrink();

    /// @param problem What is wrong with the file's contents.
    /// @return An error that says so, and how to start afresh.
    [[nodiscard]] HistoryError unusable(const std::string& problem) const;

private:
    /// Refuses a file that is not a history of this version.
    /// @return Whether it is empty, and so needs the schema.
    bool vet();

    /// Gives a new file its journal and its schema.
    void create();

    /// @param begin The statement that starts the transaction.
    /// @param work What to do within it.
    void transact(const char* begin, const std::function<void(SQLite::Database&)>& work);

    /// Turns SQLite's failures into HistoryError.
    /// @param work Anything that uses the connection.
    void guard(const std::function<void()>& work);

    std::filesystem::path file_;
    std::optional<SQLite::Database> connection_;
    bool checked_ = false;
};

/// @param names The stored name of each value of an enumeration.
/// @param name A name from the file; refused if it is none of them.
/// @return Its value.
template <typename Enum, typename Names>
Enum fromStored(const Names& names, std::string_view name) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (name == names.at(index)) {
            return static_cast<Enum>(index);
        }
    }
    throw std::invalid_argument("unknown name");
}

} // namespace parlor
