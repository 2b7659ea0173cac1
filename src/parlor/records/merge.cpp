/// @file
/// Telling which games are copies of each other, and which copy to keep.
#include <parlor/records/import.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace parlor::records {
namespace {

/// What never changes once a game has begun. The settings hold the seed, so games that agree in
/// all this are copies of one, unless that seed was chosen.
using Origin = std::tuple<std::int64_t, GameKind, std::string, std::string, std::optional<Date>>;

/// A game's Origin, whose time is in seconds.
Origin originOf(const GameRecord& game) {
    return {game.started / 1000, game.kind, game.variant, game.settings, game.daily};
}

/// Tells games apart. Those of one chosen seed and one second differ by their first action, and
/// then by their place among any that are alike in that too.
using Identity = std::tuple<Origin, std::string, int>;

/// Gives out the identities of the games of one history, in their order.
class Identities {
public:
    /// The next game's; its first action is given only if its seed was chosen.
    Identity of(const GameRecord& game, const std::optional<std::string>& first) {
        return {originOf(game), first.value_or(""), first ? alike_[{originOf(game), *first}]++ : 0};
    }

private:
    std::map<std::pair<Origin, std::string>, int> alike_;
};

/// Whether one copy of a game has gone further than another. Copies of one length are ranked by
/// their results, so that both devices keep the same.
bool isFurther(const GameRecord& first, const GameRecord& second) {
    const auto rank = [](const GameRecord& game) {
        return std::tuple(game.moves, game.status, game.wins, game.losses, game.net, game.plays,
                          game.assisted);
    };
    return rank(first) > rank(second);
}

/// The best copy of each game in a file, in the order that the games first appear.
std::vector<std::pair<Identity, const ExportedGame*>>
withoutCopies(const std::vector<ExportedGame>& games) {
    std::vector<std::pair<Identity, const ExportedGame*>> best;
    std::map<Identity, std::size_t> places;
    Identities identities;
    std::int64_t lastId = 0;
    for (const ExportedGame& game : games) {
        // Ids rise through an export, so this is where another has been joined on.
        if (std::exchange(lastId, game.record.id) >= game.record.id) {
            identities = {};
        }
        const std::string first = game.moves.empty() ? "" : game.moves.front().action;
        const Identity identity =
            identities.of(game.record, game.repeatable ? std::optional(first) : std::nullopt);
        const auto [place, isNew] = places.try_emplace(identity, best.size());
        if (isNew) {
            best.emplace_back(identity, &game);
        } else if (isFurther(game.record, best[place->second].second->record)) {
            best[place->second].second = &game;
        }
    }
    return best;
}

/// A stored game's first action; empty if it has none.
std::string firstAction(Store& store, std::int64_t id) {
    std::string first;
    store.forEachMove(
        id, [&first](const SavedMove& move) { first = first.empty() ? move.action : first; });
    return first;
}

/// The stored games that began just as any of a file's did.
std::map<Identity, GameRecord> storedCopies(Store& store, const std::vector<ExportedGame>& games) {
    std::set<std::int64_t> seconds;
    std::map<Origin, bool> repeatable;
    for (const ExportedGame& game : games) {
        seconds.insert(game.record.started / 1000);
        repeatable[originOf(game.record)] = game.repeatable;
    }
    std::map<Identity, GameRecord> copies;
    Identities identities;
    store.forEachGame([&](const GameRecord& brief) {
        if (!seconds.contains(brief.started / 1000)) {
            return;
        }
        const GameRecord game = store.find(brief.id).value();
        const bool chosen = repeatable[originOf(game)];
        copies.emplace(
            identities.of(game, chosen ? std::optional(firstAction(store, game.id)) : std::nullopt),
            game);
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

/// Whether a copy has a skill that a stored game lacks, for the very same moves.
bool bringsSkill(Store& store, const GameRecord& stored, const ExportedGame& copy) {
    if (!copy.record.skill || stored.skill || isFurther(stored, copy.record)) {
        return false;
    }
    std::vector<MoveRecord> moves;
    store.forEachMove(stored.id, [&moves](const MoveRecord& move) { moves.push_back(move); });
    return std::ranges::equal(moves, copy.moves, std::equal_to<MoveRecord>());
}

/// Brings a stored game up to a copy of it, and says whether that changed anything.
bool update(Store& store, GameRecord stored, const ExportedGame& copy, bool newlyReviewed) {
    const bool newlyOvertaken = copy.record.overtaken && !stored.overtaken;
    stored.skill = newlyReviewed ? copy.record.skill : stored.skill;
    stored.overtaken |= copy.record.overtaken;
    if (isFurther(copy.record, stored)) {
        GameRecord further = copy.record;
        further.id = stored.id;
        further.overtaken = stored.overtaken;
        store.removeMoves(stored.id);
        keep(store, further, copy.moves);
        return true;
    }
    if (newlyOvertaken || newlyReviewed) {
        store.put(stored);
    }
    return newlyOvertaken || newlyReviewed;
}

} // namespace

Merged merge(Store& store, const std::vector<ExportedGame>& games) {
    Merged merged;
    store.write([&] {
        const auto copies = storedCopies(store, games);
        const auto incoming = withoutCopies(games);
        // A store that fetches its moves must be asked for them all before anything changes.
        std::set<std::int64_t> reviewed;
        for (const auto& [identity, game] : incoming) {
            const auto copy = copies.find(identity);
            if (copy != copies.end() && bringsSkill(store, copy->second, *game)) {
                reviewed.insert(copy->second.id);
            }
        }
        for (const auto& [identity, game] : incoming) {
            if (const auto copy = copies.find(identity); copy != copies.end()) {
                const GameRecord& stored = copy->second;
                ++(update(store, stored, *game, reviewed.contains(stored.id)) ? merged.updated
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
