/// @file
/// Rows of `games` as records.
#pragma once

#include <parlor/records/fields.hpp>
#include <parlor/sqlite/database.hpp>

namespace parlor::sqlite {

/// A query of `games`. It uses SQLite's own calls, since the statistics read millions of cells and
/// SQLiteCpp makes an object of each.
class GameRows {
public:
    /// Prepares a query for any of the columns. What it leaves out keeps its default.
    GameRows(Database& database, const char* sql);

    /// The same for a query whose one parameter is a number.
    GameRows(Database& database, const char* sql, std::int64_t parameter);

    /// The same for a query whose one parameter is text, which must outlast this.
    GameRows(Database& database, const char* sql, const char* parameter);

    /// Moves to the next row, and says whether there was one.
    bool next();

    /// The present row, until the next call; `std::invalid_argument` if it makes no sense.
    const records::GameRecord& read();

private:
    SQLite::Database& connection_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
    std::vector<const records::StoredField*> fields_; ///< By column; null for a later release's.
    records::GameRecord game_;
};

} // namespace parlor::sqlite
