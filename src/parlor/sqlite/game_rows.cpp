/// @file
/// Reading each column of a game.
#include <parlor/sqlite/game_rows.hpp>

#include <sqlite3.h>

namespace parlor::sqlite {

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

bool GameRows::step() {
    const int result = sqlite3_step(statement_.get());
    if (result != SQLITE_ROW && result != SQLITE_DONE) {
        connection_.check(result);
    }
    return result == SQLITE_ROW;
}

const records::GameRecord& GameRows::read() {
    sqlite3_stmt* const row = statement_.get();
    int column = 0;
    const auto number = [&] { return sqlite3_column_int64(row, column++); };
    const auto text = [&] {
        const auto* cell = reinterpret_cast<const char*>(sqlite3_column_text(row, column++));
        return std::string_view(cell == nullptr ? "" : cell);
    };
    // A file that has only been read since an older release wrote it lacks the last columns.
    const int columns = sqlite3_column_count(row);
    const auto date = [&] {
        const std::string_view written = column < columns ? text() : "";
        return written.empty() ? std::nullopt : std::optional(readDate(written));
    };
    const auto upTo = [&](std::int64_t most) -> std::optional<int> {
        if (column >= columns || sqlite3_column_type(row, column) == SQLITE_NULL) {
            ++column;
            return std::nullopt;
        }
        return static_cast<int>(std::clamp<std::int64_t>(number(), 0, most));
    };
    game_.id = number();
    const std::string_view kind = text();
    const auto* const known = std::ranges::find(records::kindNames, kind);
    if (known == records::kindNames.end()) {
        throw UnknownKind(std::string(kind));
    }
    game_.kind = static_cast<records::GameKind>(known - records::kindNames.begin());
    game_.variant = text();
    game_.status = records::named<records::GameStatus>(records::statusNames, text());
    game_.assisted = number() != 0;
    game_.overtaken = number() != 0;
    game_.daily = date();
    for (auto* count : {&game_.moves, &game_.plays, &game_.wins, &game_.losses, &game_.ties}) {
        *count = number();
    }
    game_.net = Money::fromCents(number());
    game_.started = number();
    if (column + 1 < columns) {
        game_.played = number();
        game_.settings = text();
        game_.skill = upTo(100);
        game_.playedOn = date();
    }
    game_.place = upTo(INT32_MAX);
    return game_;
}

} // namespace parlor::sqlite
