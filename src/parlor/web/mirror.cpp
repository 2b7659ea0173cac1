#include <parlor/web/mirror.hpp>

#include <utility>

namespace parlor::web {

std::optional<Needs> Mirror::lacks(Needs needs) const {
    // A glance that met damage may have missed the latest game that can be read.
    needs = damaged_.empty() ? needs : Needs();
    if (reach_ < needs.reach) {
        return needs;
    }
    return fresh_ ? std::nullopt : std::optional(Needs{Reach::Changes});
}

void Mirror::learn(const Fetched& fetched) {
    std::map<std::int64_t, std::vector<SavedMove>> moves;
    std::set<std::int64_t> unreadable;
    withMoves_.insert(fetched.withMoves.begin(), fetched.withMoves.end());
    for (const MovesRow& row : fetched.moves) {
        try {
            append(moves[row.game], row);
        } catch (const std::invalid_argument&) {
            unreadable.insert(row.game);
        }
    }
    for (const GameRow& row : fetched.games) {
        try {
            const GameRecord game = gameIn(row);
            const bool withMoves = fetched.reach != Reach::Glance || withMoves_.contains(game.id);
            if (unreadable.contains(game.id) ||
                (withMoves && game.moves != std::ssize(moves[game.id]))) {
                setAside(game.id);
            } else if (!damaged_.contains(game.id)) {
                hold(game, std::move(moves[game.id]));
            }
        } catch (const std::invalid_argument&) {
            setAside(row.id);
        }
    }
    reach_ = std::max(reach_, fetched.reach);
    lastId_ = fetched.lastId;
    fresh_ = true;
}

void Mirror::setAside(std::int64_t id) {
    damaged_.insert(id);
    drop(id);
}

void Mirror::requireAll() const {
    if (reach_ != Reach::All) {
        throw std::logic_error("A glance at the history is not enough for this screen.");
    }
}

Changes Mirror::endTransaction() {
    Changes changes{{}, std::exchange(emptied_, {}), {}};
    for (const std::int64_t id : std::exchange(changed_, {})) {
        changes.games.push_back(rowOf(MemoryStore::find(id).value()));
    }
    for (const auto& [id, moves] : std::exchange(added_, {})) {
        changes.moves.push_back(
            rowOf(id, MemoryStore::find(id).value().moves - std::ssize(moves) + 1, moves));
    }
    fresh_ = false;
    return changes;
}

void Mirror::read(const std::function<void()>& work) {
    for (;;) {
        lastFound_.reset();
        try {
            MemoryStore::read(work);
            return;
        } catch (const records::HistoryError&) {
            // What this transaction has done to a game must still be committed.
            if (!lastFound_ || changed_.contains(*lastFound_)) {
                throw;
            }
            // The game that was found could not be replayed, so the next one is tried.
            setAside(*lastFound_);
        }
    }
}

void Mirror::write(const std::function<void()>& work) {
    requireAll();
    MemoryStore::read(work);
}

std::optional<GameRecord> Mirror::find(std::int64_t id) {
    auto game = MemoryStore::find(id);
    lastFound_ = game ? id : lastFound_;
    return game;
}

std::int64_t Mirror::forEachGame(const std::function<void(const GameRecord&)>& visit) {
    requireAll();
    return MemoryStore::forEachGame(visit) + std::ssize(damaged_);
}

std::int64_t Mirror::salvage(const std::function<void(const GameRecord&)>& visit) {
    return MemoryStore::salvage(visit) + std::ssize(damaged_);
}

std::optional<GameRecord> Mirror::findOpen(records::GameKind kind, const Wanted& wanted) {
    auto open = MemoryStore::findOpen(kind, wanted);
    lastFound_ = open ? open->id : lastFound_;
    return open;
}

void Mirror::forEachMove(std::int64_t id, const std::function<void(const SavedMove&)>& visit) {
    if (!withMoves_.contains(id)) {
        requireAll();
    }
    lastFound_ = id;
    MemoryStore::forEachMove(id, visit);
}

void Mirror::put(GameRecord& game) {
    game.id = game.id == 0 ? ++lastId_ : game.id;
    MemoryStore::put(game);
    changed_.insert(game.id);
}

void Mirror::addMove(const GameRecord& game, const records::MoveRecord& move) {
    MemoryStore::addMove(game, move);
    added_[game.id].push_back({move, game.net, game.played});
}

void Mirror::removeMoves(std::int64_t id) {
    MemoryStore::removeMoves(id);
    emptied_.push_back(id);
}

} // namespace parlor::web
