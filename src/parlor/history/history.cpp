/// @file
/// The statements that save and load games.
#include <parlor/history/history.hpp>

#include <parlor/history/database.hpp>
#include <parlor/history/export.hpp>

#include <SQLiteCpp/VariadicBind.h>

#include <chrono>
#include <cstdlib>

namespace parlor {
namespace {

/// @param connection Where to run it.
/// @param sql A statement that changes rows.
/// @param values Its parameters.
/// @return The number of rows changed.
template <typename... Values>
int change(SQLite::Database& connection, const char* sql, const Values&... values) {
    SQLite::Statement statement(connection, sql);
    SQLite::bind(statement, values...);
    return statement.exec();
}

/// @param connection Where to run it.
/// @param sql A query.
/// @param values Its parameters.
/// @return Whether it finds a row.
template <typename... Values>
bool finds(SQLite::Database& connection, const char* sql, const Values&... values) {
    SQLite::Statement statement(connection, sql);
    SQLite::bind(statement, values...);
    return statement.executeStep();
}

/// @param kind Any game.
/// @return Its stored name.
const char* nameOf(GameKind kind) { return kindNames.at(static_cast<std::size_t>(kind)); }

/// @return Milliseconds since 1970 began.
std::int64_t now() {
    return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

/// Adds a game's row.
/// @param connection A database that is being written.
/// @param game The game, which gets its id. A second try at a daily puzzle becomes assisted.
void insert(SQLite::Database& connection, GameRecord& game) {
    const std::string daily = game.daily ? game.daily->toString() : "";
    game.assisted =
        game.assisted || finds(connection, "SELECT 1 FROM games WHERE daily = ? AND variant = ?",
                               daily, game.variant);
    change(connection,
           "INSERT INTO games (kind, variant, settings, daily, started, played) VALUES (?1, ?2, "
           "?3, nullif(?4, ''), ?5, ?5)",
           nameOf(game.kind), game.variant, game.settings, daily, now());
    game.id = connection.getLastInsertRowid();
}

/// Stores a game's totals and status, provided that no other program has moved in it.
/// @param connection A database that is being written.
/// @param game The game.
/// @param movesBefore The moves that it had when this program last saw it.
void update(SQLite::Database& connection, const GameRecord& game, std::int64_t movesBefore) {
    if (change(connection,
               "UPDATE games SET status = ?, assisted = ?, moves = ?, plays = ?, wins = ?, losses "
               "= ?, ties = ?, net_cents = ?, played = ? "
               "WHERE id = ? AND moves = ? AND status = 'open'",
               statusNames.at(static_cast<std::size_t>(game.status)),
               static_cast<int>(game.assisted), game.moves, game.plays, game.wins, game.losses,
               game.ties, game.net.cents(), now(), game.id, movesBefore) == 1) {
        return;
    }
    if (finds(connection, "SELECT 1 FROM games WHERE id = ?", game.id)) {
        throw GameTaken();
    }
    throw GameCleared();
}

} // namespace

History::History(std::filesystem::path file) : file_(std::move(file)) {}

History::~History() = default;

std::filesystem::path History::usualFile() {
    const auto folder = [](const char* variable) {
        const char* value = std::getenv(variable);
        return std::filesystem::path(value == nullptr ? "" : value);
    };
    if (folder("XDG_DATA_HOME").is_absolute()) {
        return folder("XDG_DATA_HOME") / "parlor/history.db";
    }
    std::error_code unreadable;
    if (!std::filesystem::is_directory(folder("HOME"), unreadable)) {
        throw HistoryError("There is no home directory. Set HOME or XDG_DATA_HOME.");
    }
    return folder("HOME") / ".local/share/parlor/history.db";
}

void History::save(GameRecord& game, const std::optional<MoveRecord>& move) {
    GameRecord saved = game;
    saved.moves += move ? 1 : 0;
    database().write([&](SQLite::Database& connection) {
        if (saved.id == 0) {
            insert(connection, saved);
        }
        const bool firstGuess =
            saved.kind == GameKind::Fermi && saved.plays == 1 &&
            finds(connection, "SELECT 1 FROM games WHERE id = ? AND plays = 0", saved.id);
        if (firstGuess) {
            change(connection, "UPDATE games SET overtaken = 1 WHERE kind = 'fermi' AND status = "
                               "'open' AND plays > 0 AND NOT assisted AND NOT overtaken");
        }
        update(connection, saved, game.moves);
        if (move) {
            change(connection, "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", saved.id, saved.moves,
                   move->action, move->drawn, saved.net.cents(), now());
        }
    });
    game = saved;
}

bool History::hasOpen(GameKind kind) {
    bool found = false;
    if (exists()) {
        database().read([&](SQLite::Database& connection) {
            found = finds(connection, "SELECT 1 FROM games WHERE kind = ? AND status = 'open'",
                          nameOf(kind));
        });
    }
    return found;
}

void History::loadOpen(const OpenGames& wanted, const Start& start, const Replay& replay) {
    if (!exists()) {
        return;
    }
    database().read([&](SQLite::Database& connection) {
        SQLite::Statement row(
            connection, "SELECT * FROM games WHERE kind = ?1 AND status = 'open' AND (?2 = '' OR "
                        "(daily = ?2 AND variant = ?3)) ORDER BY played DESC, id DESC LIMIT 1");
        SQLite::bind(row, nameOf(wanted.kind), wanted.daily ? wanted.daily->toString() : "",
                     wanted.variant);
        if (!row.executeStep()) {
            return;
        }
        const auto number = [&row](const char* column) { return row.getColumn(column).getInt64(); };
        const SQLite::Column daily = row.getColumn("daily");
        start({.id = number("id"),
               .kind = wanted.kind,
               .variant = row.getColumn("variant"),
               .settings = row.getColumn("settings"),
               .daily = daily.isNull() ? std::nullopt : std::optional(readDate(daily.getString())),
               .assisted = number("assisted") != 0,
               .moves = number("moves"),
               .plays = number("plays"),
               .wins = number("wins"),
               .losses = number("losses"),
               .ties = number("ties"),
               .net = Money::fromCents(number("net_cents"))});
        SQLite::Statement moves(connection,
                                "SELECT action, drawn FROM moves WHERE game = ? ORDER BY number");
        moves.bind(1, number("id"));
        std::int64_t replayed = 0;
        for (; moves.executeStep(); ++replayed) {
            replay({moves.getColumn(0), moves.getColumn(1)});
        }
        const auto plausible = [&](const char* count) {
            return number(count) >= 0 && number(count) <= replayed;
        };
        if (replayed != number("moves") || !plausible("plays") || !plausible("wins") ||
            !plausible("losses")) {
            throw std::invalid_argument("the totals do not fit the moves");
        }
    });
}

Statistics History::statistics(Date today) {
    Statistics result;
    if (exists()) {
        database().read(
            [&](SQLite::Database& connection) { result = gatherStatistics(connection, today); });
    }
    return result;
}

void History::exportTo(std::ostream& out) {
    if (exists()) {
        database().read([&](SQLite::Database& connection) { exportGames(connection, out); });
    }
}

std::int64_t History::size() {
    std::int64_t games = 0;
    if (exists()) {
        database().read([&](SQLite::Database& connection) {
            games = connection.execAndGet("SELECT count(*) FROM games").getInt64();
        });
    }
    return games;
}

void History::clear() {
    database().write([](SQLite::Database& connection) {
        connection.exec("DELETE FROM moves; DELETE FROM games");
    });
    database().shrink();
}

Database& History::database() {
    if (!database_) {
        database_ = std::make_unique<Database>(file_);
    }
    return *database_;
}

bool History::exists() const {
    // Any trouble but absence is for opening the file to explain.
    std::error_code trouble;
    return std::filesystem::exists(file_, trouble) || trouble;
}

} // namespace parlor
