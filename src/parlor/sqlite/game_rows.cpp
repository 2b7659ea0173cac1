/// @file
/// Reading each column of a game.
#include <parlor/sqlite/game_rows.hpp>

#include <sqlite3.h>

namespace parlor::sqlite {
namespace {

/// A column of the present row. A number that is out of range is brought within it, since that is
/// no reason to lose the game.
records::Cell cellAt(sqlite3_stmt* row, int column, const records::StoredField& field) {
    if (field.mayBeEmpty && sqlite3_column_type(row, column) == SQLITE_NULL) {
        return {};
    }
    if (field.isText()) {
        const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(row, column));
        return std::string(text == nullptr ? "" : text);
    }
    const std::int64_t number = sqlite3_column_int64(row, column);
    if (field.holds == records::Holds::Truth) {
        return number != 0;
    }
    return field.most > 0 ? std::clamp<std::int64_t>(number, 0, field.most) : number;
}

} // namespace

GameRows::GameRows(Database& database, const char* sql)
    : connection_(database.connection()), statement_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* statement = nullptr;
    connection_.check(sqlite3_prepare_v2(connection_.getHandle(), sql, -1, &statement, nullptr));
    statement_.reset(statement);
}

GameRows::GameRows(Database& database, const char* sql, std::int64_t parameter)
    : GameRows(database, sql) {
    connection_.check(sqlite3_bind_int64(statement_.get(), 1, parameter));
}

GameRows::GameRows(Database& database, const char* sql, const char* parameter)
    : GameRows(database, sql) {
    connection_.check(sqlite3_bind_text(statement_.get(), 1, parameter, -1, SQLITE_STATIC));
}

bool GameRows::next() {
    const int result = sqlite3_step(statement_.get());
    if (result != SQLITE_ROW && result != SQLITE_DONE) {
        connection_.check(result);
    }
    return result == SQLITE_ROW;
}

const records::GameRecord& GameRows::read() {
    sqlite3_stmt* const row = statement_.get();
    // The columns are known only once there is a row, since another program may yet add some.
    for (auto column = static_cast<int>(fields_.size()); column < sqlite3_column_count(row);
         ++column) {
        const auto all = records::storedFields();
        const std::string_view name = sqlite3_column_name(row, column);
        const auto found = std::ranges::find(all, name, &records::StoredField::column);
        fields_.push_back(found == all.end() ? nullptr : &*found);
    }
    for (int column = 0; const records::StoredField* field : fields_) {
        if (field != nullptr) {
            field->set(game_, cellAt(row, column, *field));
        }
        ++column;
    }
    return game_;
}

} // namespace parlor::sqlite
