/// @file
/// The query behind each call of a store.
#include <parlor/sqlite/store.hpp>

#include <parlor/sqlite/game_rows.hpp>

#include <SQLiteCpp/VariadicBind.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

namespace parlor::sqlite {

namespace {

/// Prepares a statement and binds copies of its parameters.
template <typename... Values>
SQLite::Statement prepare(Database& database, const char* sql, const Values&... values) {
    SQLite::Statement statement(database.connection(), sql);
    SQLite::bind(statement, values...);
    return statement;
}

/// A statement with every column but the id in its first `{}`, and their parameters in its second.
std::string sqlToPut(const char* pattern) {
    std::vector<const char*> columns;
    for (const records::StoredField& field : records::storedFields().subspan(1)) {
        columns.push_back(field.column);
    }
    return fmt::format(fmt::runtime(pattern), fmt::join(columns, ", "),
                       fmt::format(":{}", fmt::join(columns, ", :")));
}

/// Binds what a cell holds. An empty one is left unbound, which makes it null.
template <typename Type> void bindCell(SQLite::Statement& statement, int index, const Type& value) {
    if constexpr (!std::is_same_v<Type, std::monostate>) {
        statement.bind(index, value);
    }
}

/// The number that one query gives or, if that meets damage, another.
std::int64_t numberFrom(Database& database, const char* query, const char* otherwise) {
    std::int64_t number = 0;
    if (!database.survives([&] { number = database.connection().execAndGet(query).getInt64(); })) {
        number = database.connection().execAndGet(otherwise).getInt64();
    }
    return number;
}

} // namespace

Store::Store(std::filesystem::path file, Patience patience, Syncing syncing)
    : file_(std::move(file)), patience_(std::move(patience)), syncing_(syncing) {}

Store::~Store() = default;

void Store::read(const std::function<void()>& work) {
    if (exists()) {
        database().read(work);
        if (database_->fleeting()) {
            database_.reset();
        }
    }
}

void Store::write(const std::function<void()>& work) { database().write(work); }

void Store::clear() {
    if (exists()) {
        database().clear();
        if (database_->fleeting()) {
            database_.reset();
        }
    }
}

std::optional<GameRecord> Store::find(std::int64_t id) {
    GameRows row(database(), "SELECT * FROM games WHERE id = ?", id);
    return row.next() ? std::optional(row.read()) : std::nullopt;
}

std::int64_t Store::forEachGame(const std::function<void(const GameRecord&)>& visit) {
    std::vector<const char*> columns;
    for (const records::StoredField& field : records::storedFields()) {
        if (!field.detail && (!field.later || database().hasColumn(field.column))) {
            columns.push_back(field.column);
        }
    }
    const std::string query =
        fmt::format("SELECT {} FROM games ORDER BY id", fmt::join(columns, ", "));
    return forEachReadable({database(), query.c_str()}, visit);
}

std::int64_t Store::salvage(const std::function<void(const GameRecord&)>& visit) {
    std::int64_t lost = 0;
    const auto take = [&](GameRows& row) {
        lost += database().survives([&] { visit(row.read()); }) ? 0 : 1;
    };
    std::int64_t scanned = 0;
    if (database().survives([&] {
            for (GameRows rows(database(), "SELECT * FROM games ORDER BY id"); rows.next();
                 ++scanned) {
                take(rows);
            }
        })) {
        return lost;
    }

    // A scan ends at the first damaged page, so each later game is sought by itself. Ids have no
    // gaps, and no file holds more games than bytes, whatever a damaged id may claim.
    const std::int64_t first =
        numberFrom(database(), "SELECT min(id) FROM games", "SELECT min(game) FROM moves");
    const std::int64_t last =
        numberFrom(database(), "SELECT max(seq) FROM sqlite_sequence", "SELECT max(id) FROM games");
    const auto most = static_cast<std::int64_t>(std::filesystem::file_size(file()));
    for (std::int64_t id = std::clamp<std::int64_t>(first, 1, INT64_MAX - most) + scanned - 1;
         id < last && lost < most;) {
        GameRows row(database(), "SELECT * FROM games WHERE id = ?", ++id);
        if (bool found = false; database().survives([&] { found = row.next(); }) && found) {
            take(row);
        } else {
            ++lost;
        }
    }
    return lost;
}

std::optional<GameRecord> Store::findOpen(records::GameKind kind, const Wanted& wanted) {
    GameRows rows(
        database(),
        "SELECT * FROM games WHERE kind = ? AND status = 'open' ORDER BY played DESC, id DESC",
        nameOf(kind));
    while (rows.next()) {
        if (const GameRecord& game = rows.read(); wanted(game)) {
            return game;
        }
    }
    return std::nullopt;
}

void Store::forEachDaily(const std::function<void(const GameRecord&)>& visit) {
    forEachReadable(
        {database(), "SELECT * FROM games INDEXED BY dailies WHERE daily IS NOT NULL ORDER BY id"},
        [&](const GameRecord& game) {
            // A damaged date may read as none.
            if (game.daily) {
                visit(game);
            } else {
                database().suspect();
            }
        });
}

void Store::forEachTrial(const std::function<void(const GameRecord&)>& visit) {
    // This is the condition of the index `trials`, which every game with a series meets.
    forEachReadable({database(), "SELECT * FROM games WHERE instr(variant, ':') > 0 ORDER BY id"},
                    [&visit](const GameRecord& game) {
                        if (game.series) {
                            visit(game);
                        }
                    });
}

void Store::forEachWithSlips(Date since, const std::function<void(const GameRecord&)>& visit) {
    if (database().hasColumn("slips")) {
        const std::string day = since.toString();
        forEachReadable({database(), "SELECT * FROM games WHERE slips >= ?", day.c_str()}, visit);
    }
}

void Store::forEachMove(std::int64_t id, const std::function<void(const SavedMove&)>& visit) {
    auto rows = prepare(
        database(),
        "SELECT action, drawn, net_cents, played FROM moves WHERE game = ? ORDER BY number", id);
    while (rows.executeStep()) {
        visit({{rows.getColumn(0), rows.getColumn(1)},
               Money::fromCents(rows.getColumn(2).getInt64()),
               rows.getColumn(3).getInt64()});
    }
}

Money Store::netAfter(std::int64_t id, std::int64_t move) {
    auto row =
        prepare(database(), "SELECT net_cents FROM moves WHERE game = ? AND number = ?", id, move);
    if (!row.executeStep()) {
        throw std::invalid_argument("a move is missing");
    }
    return Money::fromCents(row.getColumn(0).getInt64());
}

void Store::put(GameRecord& game) {
    static const std::string adding = sqlToPut("INSERT INTO games ({}) VALUES ({})");
    static const std::string updating = sqlToPut("UPDATE games SET ({}) = ({}) WHERE id = :id");
    SQLite::Statement statement(database().connection(), game.id == 0 ? adding : updating);
    for (const records::StoredField& field : records::storedFields()) {
        const records::Cell cell = field.read(game);
        // A game that is added is given its id.
        if (const int index = statement.getIndex((std::string(":") + field.column).c_str())) {
            std::visit([&](const auto& value) { bindCell(statement, index, value); }, cell);
        }
    }
    statement.exec();
    game.id = game.id == 0 ? database().connection().getLastInsertRowid() : game.id;
}

void Store::addMove(const GameRecord& game, const MoveRecord& move) {
    prepare(database(), "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", game.id, game.moves,
            move.action, move.drawn, game.net.cents(), game.played)
        .exec();
}

void Store::removeMoves(std::int64_t id) {
    prepare(database(), "DELETE FROM moves WHERE game = ?", id).exec();
}

std::int64_t Store::size() {
    std::int64_t games = 0;
    read([&] {
        games = database().connection().execAndGet("SELECT count(*) FROM games").getInt64();
    });
    return games;
}

std::int64_t Store::forEachReadable(GameRows rows,
                                    const std::function<void(const GameRecord&)>& visit) {
    std::int64_t passed = 0;
    for (const GameRecord* game = nullptr; rows.next();) {
        if (database().survives([&] { game = &rows.read(); })) {
            visit(*game);
        } else {
            ++passed;
        }
    }
    return passed;
}

const std::filesystem::path& Store::file() {
    const auto folder = [](const char* variable) {
        const char* value = std::getenv(variable);
        return std::filesystem::path(value == nullptr ? "" : value);
    };
    if (!file_.empty()) {
        return file_;
    }
    if (folder("XDG_DATA_HOME").is_absolute()) {
        return file_ = folder("XDG_DATA_HOME") / "parlor/history.db";
    }
    std::error_code unreadable;
    if (!std::filesystem::is_directory(folder("HOME"), unreadable)) {
        throw records::HistoryError(msg("There is no home directory. Set HOME or XDG_DATA_HOME."));
    }
    return file_ = folder("HOME") / ".local/share/parlor/history.db";
}

bool Store::exists() {
    // Any trouble but absence is for opening the file to explain.
    std::error_code trouble;
    return std::filesystem::exists(file(), trouble) || trouble;
}

Database& Store::database() {
    if (!database_) {
        database_ = std::make_unique<Database>(file(), patience_, syncing_);
    }
    return *database_;
}

} // namespace parlor::sqlite
