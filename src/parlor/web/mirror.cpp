/// @file
/// Records as rows of IndexedDB, and rows as records. The keys of their JSON are a stored format.
#include <parlor/web/mirror.hpp>

#include <parlor/records/json_cells.hpp>
#include <parlor/web/json.hpp>

namespace parlor::web {
namespace {

/// A move as a row holds it: the action, what was drawn, the net cents and the time.
using PlainMove = std::tuple<std::string, std::string, std::int64_t, std::int64_t>;

/// A game with the keys that it is looked up by.
GameRow rowOf(const GameRecord& game) {
    Json json;
    for (const records::Field& field : records::storedFields()) {
        json[field.browser] = records::jsonOf(field.read(game));
    }
    GameRow row{game.id, {}, {}, write(json)};
    if (game.daily || game.series) {
        row.daily = game.daily ? game.daily->toString() : "trial";
    }
    if (game.status == records::GameStatus::Open) {
        row.open = {static_cast<int>(game.kind), game.played};
    }
    return row;
}

/// The game in a row; one that is damaged is refused with `std::invalid_argument`.
GameRecord gameIn(const GameRow& row) {
    try {
        const Json json = Json::parse(std::string_view(row.record));
        GameRecord game;
        for (const records::Field& field : records::storedFields()) {
            if (!field.later || json.contains(field.browser)) {
                field.set(game, records::cellOf(json.at(field.browser)));
            }
        }
        if (game.id != row.id || game.id <= 0) {
            throw std::invalid_argument("not the row's game");
        }
        return game;
    } catch (const Json::exception& error) {
        throw std::invalid_argument(error.what());
    }
}

/// Adds a row's moves to those that come before them, or refuses it likewise.
void append(std::vector<SavedMove>& moves, const MovesRow& row) {
    if (row.first != std::ssize(moves) + 1) {
        throw std::invalid_argument("a move is missing");
    }
    for (const auto& [action, drawn, cents, played] : read<std::vector<PlainMove>>(row.moves)) {
        moves.push_back({{action, drawn}, Money::fromCents(cents), played});
    }
}

} // namespace

void Mirror::require(Reach reach) const {
    if (!fresh_ || reach_ < reach) {
        throw Wants{reach_ < reach ? reach : Reach::None};
    }
}

void Mirror::learn(const Fetched& fetched) {
    for (const GameRow& row : fetched.games) {
        try {
            if (!damaged_.contains(row.id) && !changed_.contains(row.id)) {
                GameRecord game = gameIn(row);
                MemoryStore::put(game);
            }
        } catch (const std::invalid_argument&) {
            setAside(row.id);
        }
    }
    for (const std::int64_t id : fetched.wants.games) {
        fetchedMoves_[id].clear();
    }
    for (const MovesRow& row : fetched.moves) {
        try {
            append(fetchedMoves_[row.game], row);
        } catch (const std::invalid_argument&) {
            setAside(row.game);
        }
    }
    for (const std::int64_t id : fetched.wants.games) {
        const auto game = MemoryStore::find(id);
        if (game && !changed_.contains(id) && game->moves != std::ssize(fetchedMoves_[id])) {
            setAside(id);
        }
    }
    reach_ = std::max(reach_, fetched.wants.reach);
    lastId_ = fetched.lastId;
    fresh_ = true;
}

void Mirror::setAside(std::int64_t id) {
    // What this transaction has done to a game must still be committed.
    if (!changed_.contains(id)) {
        damaged_.insert(id);
        drop(id);
    }
}

Changes Mirror::endTransaction() {
    Changes changes{{}, std::exchange(emptied_, {}), {}};
    for (const std::int64_t id : std::exchange(changed_, {})) {
        changes.games.push_back(rowOf(MemoryStore::find(id).value()));
    }
    for (const auto& [id, moves] : std::exchange(added_, {})) {
        std::vector<PlainMove> plainMoves;
        for (const SavedMove& move : moves) {
            plainMoves.emplace_back(move.action, move.drawn, move.net.cents(), move.played);
        }
        changes.moves.push_back({id, MemoryStore::find(id).value().moves - std::ssize(moves) + 1,
                                 web::write(plainMoves)});
    }
    fetchedMoves_.clear();
    fresh_ = false;
    return changes;
}

void Mirror::read(const std::function<void()>& work) {
    lastFound_.reset();
    try {
        run(work);
    } catch (const records::HistoryError&) {
        if (!lastFound_ || changed_.contains(*lastFound_)) {
            throw;
        }
        // The work could not replay the game that it had found, so it starts again without it.
        setAside(*lastFound_);
        throw Wants{};
    }
}

void Mirror::write(const std::function<void()>& work) { run(work); }

void Mirror::run(const std::function<void()>& work) {
    // The work runs on past a missing game, so that one fetch brings all that it needs.
    missing_.clear();
    try {
        MemoryStore::read(work);
    } catch (const records::HistoryError&) {
        if (missing_.empty()) {
            throw;
        }
    }
    fetchMissing();
}

void Mirror::fetchMissing() const {
    if (!missing_.empty()) {
        throw Wants{Reach::None, {missing_.begin(), missing_.end()}};
    }
}

std::optional<GameRecord> Mirror::find(std::int64_t id) {
    auto game = MemoryStore::find(id);
    if (game) {
        lastFound_ = id;
    } else {
        hasMoves(id);
    }
    return game;
}

std::int64_t Mirror::forEachGame(const std::function<void(const GameRecord&)>& visit) {
    require(Reach::All);
    return MemoryStore::forEachGame(visit) + std::ssize(damaged_);
}

std::int64_t Mirror::salvage(const std::function<void(const GameRecord&)>& visit) {
    return MemoryStore::salvage(visit) + std::ssize(damaged_);
}

std::optional<GameRecord> Mirror::findOpen(records::GameKind kind, const Wanted& wanted) {
    if (!damaged_.empty()) {
        // The latest game of this kind may be among them.
        require(Reach::Live);
    }
    auto open = MemoryStore::findOpen(kind, [&](const GameRecord& game) {
        const bool found = wanted(game);
        require(found ? Reach::Latest : Reach::Live);
        return found;
    });
    if (open) {
        lastFound_ = open->id;
    }
    return open;
}

void Mirror::forEachDaily(const std::function<void(const GameRecord&)>& visit) {
    require(Reach::Dailies);
    MemoryStore::forEachDaily(visit);
}

void Mirror::forEachTrial(const std::function<void(const GameRecord&)>& visit) {
    require(Reach::Dailies);
    MemoryStore::forEachTrial(visit);
}

void Mirror::forEachMove(std::int64_t id, const std::function<void(const SavedMove&)>& visit) {
    if (hasMoves(id)) {
        std::ranges::for_each(fetchedMoves_[id], visit);
    }
}

Money Mirror::netAfter(std::int64_t id, std::int64_t move) {
    if (!hasMoves(id)) {
        return {};
    }
    if (move < 1 || move > std::ssize(fetchedMoves_[id])) {
        throw std::invalid_argument("a move is missing");
    }
    return fetchedMoves_[id][static_cast<std::size_t>(move - 1)].net;
}

void Mirror::put(GameRecord& game) {
    fetchMissing();
    game.id = game.id == 0 ? ++lastId_ : game.id;
    MemoryStore::put(game);
    changed_.insert(game.id);
}

void Mirror::addMove(const GameRecord& game, const records::MoveRecord& move) {
    added_[game.id].push_back({move, game.net, game.played});
}

void Mirror::removeMoves(std::int64_t id) {
    fetchMissing();
    emptied_.push_back(id);
}

bool Mirror::hasMoves(std::int64_t id) {
    // An import's moves are read before they have been committed.
    if (added_.contains(id) && std::ssize(added_[id]) == MemoryStore::find(id).value().moves) {
        fetchedMoves_[id] = added_[id];
    } else if (!fetchedMoves_.contains(id)) {
        missing_.insert(id);
    }
    return fetchedMoves_.contains(id);
}

} // namespace parlor::web
