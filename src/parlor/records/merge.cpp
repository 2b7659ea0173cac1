/// @file
/// Telling which games are copies of each other, and which copy to keep.
#include <parlor/records/import.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace parlor::records {
namespace {

/// What never changes once a game has begun. The settings hold the seed, so games that agree in
/// all this are copies of one, unless that seed was chosen.
using Origin = std::tuple<std::int64_t, GameKind, std::string, std::string, std::optional<Date>>;

/// A game's Origin, whose time is in seconds.
Origin originOf(const GameRecord& game) {
    return {game.started / 1000, game.kind, game.variant, game.settings, game.daily};
}

/// Whether one copy of a game has gone further than another. Finished copies of one length are
/// ranked by their results, so that both devices keep the same.
bool isFurther(const GameRecord& first, const GameRecord& second) {
    const auto rank = [](const GameRecord& game) {
        const bool over = game.status != GameStatus::Open;
        return std::tuple(game.moves, over, game.status, over ? game.wins : 0,
                          over ? game.losses : 0, over ? game.net : Money());
    };
    return rank(first) > rank(second);
}

/// The best copy of each game in a file, in the order that the games first appear.
std::vector<const ExportedGame*> withoutCopies(const std::vector<ExportedGame>& games) {
    std::vector<const ExportedGame*> best;
    std::map<std::pair<Origin, std::int64_t>, std::size_t> places;
    for (const ExportedGame& game : games) {
        const auto [place, isNew] = places.try_emplace(
            {originOf(game.record), game.repeatable ? game.record.id : 0}, best.size());
        if (isNew) {
            best.push_back(&game);
        } else if (isFurther(game.record, best[place->second]->record)) {
            best[place->second] = &game;
        }
    }
    return best;
}

/// The stored games that began in the same second as any of a file's, in the order of their ids.
std::multimap<Origin, GameRecord> storedCopies(Store& store,
                                               const std::vector<ExportedGame>& games) {
    std::set<std::int64_t> seconds;
    for (const ExportedGame& game : games) {
        seconds.insert(game.record.started / 1000);
    }
    std::multimap<Origin, GameRecord> copies;
    store.forEachGame([&](const GameRecord& game) {
        if (seconds.contains(game.started / 1000)) {
            const GameRecord whole = store.find(game.id).value();
            copies.emplace(originOf(whole), whole);
        }
    });
    return copies;
}

/// Stores a record, and gives it moves.
void keep(Store& store, GameRecord record, const std::vector<SavedMove>& moves) {
    store.put(record);
    record.moves = 0;
    for (const SavedMove& move : moves) {
        ++record.moves;
        record.net = move.net;
        record.played = move.played;
        store.addMove(record, move);
    }
}

/// Brings a stored game up to a copy of it, and says whether that changed anything.
bool update(Store& store, GameRecord stored, const ExportedGame& copy) {
    const bool newlyOvertaken = copy.record.overtaken && !stored.overtaken;
    stored.overtaken |= copy.record.overtaken;
    if (isFurther(copy.record, stored)) {
        GameRecord further = copy.record;
        further.id = stored.id;
        further.overtaken = stored.overtaken;
        store.removeMoves(stored.id);
        keep(store, further, copy.moves);
        return true;
    }
    if (newlyOvertaken) {
        store.put(stored);
    }
    return newlyOvertaken;
}

} // namespace

Merged merge(Store& store, const std::vector<ExportedGame>& games) {
    Merged merged;
    store.write([&] {
        auto copies = storedCopies(store, games);
        for (const ExportedGame* game : withoutCopies(games)) {
            const Origin origin = originOf(game->record);
            if (const auto copy = copies.lower_bound(origin);
                copy != copies.end() && copy->first == origin) {
                ++(update(store, copies.extract(copy).mapped(), *game) ? merged.updated
                                                                       : merged.known);
            } else {
                GameRecord fresh = game->record;
                fresh.id = 0;
                keep(store, fresh, game->moves);
                ++merged.added;
            }
        }
    });
    return merged;
}

} // namespace parlor::records
