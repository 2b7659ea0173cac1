#include <parlor/records/memory_store.hpp>

#include <algorithm>

namespace parlor::records {

void MemoryStore::read(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::invalid_argument&) {
        throw HistoryError(msg("The history holds a game that cannot be read."));
    } catch (const std::overflow_error&) {
        throw HistoryError(msg("The history holds more than can be counted."));
    }
}

void MemoryStore::write(const std::function<void()>& work) { read(work); }

void MemoryStore::clear() {
    games_.clear();
    moves_.clear();
}

std::optional<GameRecord> MemoryStore::find(std::int64_t id) {
    return games_.contains(id) ? std::optional(games_[id]) : std::nullopt;
}

std::int64_t MemoryStore::forEachGame(const std::function<void(const GameRecord&)>& visit) {
    for (const auto& [id, game] : games_) {
        visit(game);
    }
    return 0;
}

std::int64_t MemoryStore::salvage(const std::function<void(const GameRecord&)>& visit) {
    std::int64_t lost = 0;
    forEachGame([&](const GameRecord& game) {
        try {
            visit(game);
        } catch (const std::invalid_argument&) {
            ++lost;
        }
    });
    return lost;
}

std::optional<GameRecord> MemoryStore::findOpen(GameKind kind, const Wanted& wanted) {
    std::vector<const GameRecord*> open;
    for (const auto& [id, game] : games_) {
        if (game.kind == kind && game.status == GameStatus::Open) {
            open.push_back(&game);
        }
    }
    std::ranges::sort(open, std::greater(),
                      [](const GameRecord* game) { return std::pair(game->played, game->id); });
    const auto found =
        std::ranges::find_if(open, [&](const GameRecord* game) { return wanted(*game); });
    return found == open.end() ? std::nullopt : std::optional(**found);
}

void MemoryStore::forEachDaily(const std::function<void(const GameRecord&)>& visit) {
    for (const auto& [id, game] : games_) {
        if (game.daily) {
            visit(game);
        }
    }
}

void MemoryStore::forEachTrial(const std::function<void(const GameRecord&)>& visit) {
    for (const auto& [id, game] : games_) {
        if (game.series) {
            visit(game);
        }
    }
}

void MemoryStore::forEachWithSlips(Date since,
                                   const std::function<void(const GameRecord&)>& visit) {
    const auto recent = [since](const Slip& slip) { return slip.day >= since; };
    for (const auto& [id, game] : games_) {
        if (game.slips && std::ranges::any_of(*game.slips, recent)) {
            visit(game);
        }
    }
}

void MemoryStore::forEachMove(std::int64_t id, const std::function<void(const SavedMove&)>& visit) {
    for (const SavedMove& move : moves_[id]) {
        visit(move);
    }
}

Money MemoryStore::netAfter(std::int64_t id, std::int64_t move) {
    if (move < 1 || move > std::ssize(moves_[id])) {
        throw std::invalid_argument("a move is missing");
    }
    return moves_[id][static_cast<std::size_t>(move - 1)].net;
}

void MemoryStore::put(GameRecord& game) {
    game.id = game.id == 0 ? ++lastId_ : game.id;
    games_[game.id] = game;
}

void MemoryStore::addMove(const GameRecord& game, const MoveRecord& move) {
    moves_[game.id].push_back({move, game.net, game.played});
}

void MemoryStore::removeMoves(std::int64_t id) { moves_.erase(id); }

} // namespace parlor::records
