/// @file
/// What one game does to the others: only one copy goes on, and a loss cannot be dodged.
#include <parlor/records/history.hpp>

#include <parlor/records/dailies.hpp>

namespace parlor::records {
namespace {

/// The id under which a game has gone on elsewhere, or zero. `stored` is its row, if it has one.
std::int64_t goneOnAs(Store& store, const GameRecord& game, const GameRecord& stored, Date today) {
    // An import may have put another copy, of the same length, in its place.
    if (stored.id != 0 && (stored.moves != game.moves || stored.played != game.played)) {
        return game.id;
    }
    if (!game.daily || isBegun(stored)) {
        return 0;
    }
    // A try that is assisted before it has begun is knowingly made after the result.
    const Dailies dailies(store, today);
    const GameRecord* other = game.assisted ? dailies.unfinished(game.variant, *game.daily)
                                            : dailies.standing(game.variant, *game.daily);
    return other != nullptr && isBegun(*other) ? other->id : 0;
}

/// Marks the games that another's first guess leaves unfinished, so that leaving dodges no loss.
void overtakeOpenGames(Store& store, const GameRecord& newer) {
    std::vector<GameRecord> left;
    store.findOpen(GameKind::Fermi, [&](const GameRecord& game) {
        if (overtakes(newer, game)) {
            left.push_back(game);
        }
        return false;
    });
    for (GameRecord& game : left) {
        game.overtaken = true;
        store.put(game);
    }
}

/// The wanted game that was played last. One that its player has left is never wanted.
std::optional<GameRecord> findWanted(Store& store, const OpenGames& wanted,
                                     bool anyWillDo = false) {
    if (wanted.id != 0) {
        const auto game = store.find(wanted.id);
        return game && game->kind == wanted.kind && game->status != GameStatus::Ended
                   ? game
                   : std::nullopt;
    }
    const auto fits = [&](const GameRecord& each) {
        // A daily of a day far ahead waits for that day if it was played with the clock set ahead.
        // One that the player asked for by its date is assisted, and did not begin in the future.
        const bool ahead = each.daily > wanted.today && !inTime(*each.daily, wanted.today);
        return (!wanted.ordinary || isOrdinary(each)) &&
               (!ahead || (each.assisted && each.started <= wanted.now)) &&
               !isSuperseded(store, each, wanted.today);
    };
    if (anyWillDo) {
        return store.findOpen(wanted.kind, fits);
    }
    const auto past = store.findOpen(wanted.kind, [&](const GameRecord& each) {
        return fits(each) && each.played <= wanted.now;
    });
    return past ? past : store.findOpen(wanted.kind, fits);
}

} // namespace

bool overtakes(const GameRecord& newer, const GameRecord& open) {
    return !newer.daily && !open.daily && newer.variant == open.variant && open.plays > 0 &&
           !open.assisted && !open.overtaken;
}

void save(Store& store, GameRecord& game, const std::optional<MoveRecord>& move, std::int64_t now,
          Date today) {
    GameRecord saved = game;
    saved.moves += move ? 1 : 0;
    saved.played = now;
    saved.playedOn = game.daily ? std::optional(today) : std::nullopt;
    store.write([&] {
        const auto stored = game.id == 0 ? GameRecord() : store.find(game.id);
        if (!stored) {
            throw GameCleared();
        }
        const GameRecord& before = *stored;
        if (before.status != GameStatus::Open) {
            throw GameTaken(game.id);
        }
        if (const std::int64_t id = goneOnAs(store, game, before, today)) {
            throw GameTaken(id);
        }
        saved.started = game.id == 0 ? now : before.started;
        saved.overtaken = before.overtaken;
        saved.place = before.place;
        // Another try may have finished while this one was under way.
        if (game.daily && game.status != GameStatus::Open &&
            Dailies(store, today).result(game.variant, *game.daily) != nullptr) {
            saved.assisted = true;
        }
        if (game.kind == GameKind::Fermi && game.plays == 1 && before.plays == 0) {
            overtakeOpenGames(store, game);
        }
        store.put(saved);
        if (move) {
            store.addMove(saved, *move);
        }
    });
    game = saved;
}

void saveSkill(Store& store, std::int64_t id, int skill) {
    store.write([&] {
        if (auto game = store.find(id); game && game->status != GameStatus::Open && !game->skill) {
            game->skill = skill;
            store.put(*game);
        }
    });
}

void saveSlips(Store& store, std::int64_t id, const Slips& slips) {
    store.write([&] {
        if (auto game = store.find(id); game && game->status != GameStatus::Open) {
            for (const Slip& slip : slips) {
                note(game->slips ? *game->slips : game->slips.emplace(), slip);
            }
            store.put(*game);
        }
    });
}

std::int64_t goneOnAs(Store& store, const GameRecord& game, Date today) {
    std::int64_t id = 0;
    if (game.id != 0 || game.daily) {
        store.read([&] {
            const GameRecord stored =
                game.id == 0 ? GameRecord() : store.find(game.id).value_or(GameRecord());
            id = stored.id != 0 && stored.status != game.status
                     ? game.id
                     : goneOnAs(store, game, stored, today);
        });
    }
    return id;
}

bool isSuperseded(Store& store, const GameRecord& game, Date today) {
    return goneOnAs(store, game, game, today) != 0;
}

std::int64_t latestOpen(Store& store, const OpenGames& wanted) {
    std::int64_t id = 0;
    store.read([&] { id = findWanted(store, wanted).value_or(GameRecord()).id; });
    return id;
}

bool hasOpen(Store& store, const OpenGames& wanted) {
    bool found = false;
    store.read([&] { found = findWanted(store, wanted, true).has_value(); });
    return found;
}

std::optional<GameRecord> loadOpen(Store& store, const OpenGames& wanted, const Start& start,
                                   const Replay& replay) {
    std::optional<GameRecord> game;
    store.read([&] {
        game = findWanted(store, wanted);
        if (!game) {
            return;
        }
        start(*game);
        std::int64_t replayed = 0;
        store.forEachMove(game->id, [&](const MoveRecord& move) {
            replay(move);
            ++replayed;
        });
        const auto plausible = [replayed](std::int64_t count) {
            return count >= 0 && count <= replayed;
        };
        if (replayed != game->moves || !plausible(game->plays) || !plausible(game->wins) ||
            !plausible(game->losses)) {
            throw std::invalid_argument("the totals do not fit the moves");
        }
    });
    return game;
}

} // namespace parlor::records
