/// @file
/// Telling which games are copies of each other, and which copies to keep.
///
/// Of all the copies of a game that a device has ever been given, it keeps those that are not the
/// beginning of another, and one of any that are alike. That depends only on which copies it was
/// given, so merges may come in any order, and any number of times. Given `123`, `123 456` and
/// `123 789`, it keeps the last two, and the statistics then count `123` once.
#include <parlor/records/merge.hpp>

#include <functional>
#include <set>
#include <utility>

namespace parlor::records {
namespace {

/// What never changes once a game has begun: its second, and its set-up. The settings hold the
/// seed, so games that agree in all this are copies of one, unless that seed was chosen.
using Origin = std::tuple<std::int64_t, GameKind, std::optional<TrialSeries>, std::string,
                          std::string, std::optional<Date>>;

/// A game's Origin.
Origin originOf(const GameRecord& game) {
    return {game.started / 1000, game.kind, game.series, game.variant, game.settings, game.daily};
}

/// Tells games apart. Those of one chosen seed and one second differ by their first action, and
/// then by their rank among any that are alike in that too.
using Identity = std::tuple<Origin, std::string, std::size_t>;

/// A copy in a history, which is either the store's or one export.
struct Found {
    const Copy* copy;
    int place;
    bool repeatable;
};

/// The identity of each copy in one history. Parted copies have one place, and so one rank.
std::vector<Identity> identify(const std::vector<Found>& history) {
    const auto kinOf = [](const Found& found) {
        const std::vector<SavedMove>& moves = found.copy->moves;
        return std::pair(originOf(found.copy->record),
                         found.repeatable && !moves.empty() ? moves.front().action : "");
    };
    std::map<std::pair<Origin, std::string>, std::map<int, std::size_t>> ranks;
    for (const Found& found : history) {
        if (found.repeatable) {
            ranks[kinOf(found)][found.place] = 0;
        }
    }
    for (auto& [kin, places] : ranks) {
        for (std::size_t next = 0; auto& [place, rank] : places) {
            rank = next++;
        }
    }
    std::vector<Identity> identities;
    for (const Found& found : history) {
        const auto kin = kinOf(found);
        identities.emplace_back(kin.first, kin.second,
                                found.repeatable ? ranks[kin][found.place] : 0);
    }
    return identities;
}

/// One of the copies of a game that are to be kept.
struct Branch {
    const Copy* copy;
    GameRecord record;            ///< The copy's, with what others that are alike have added.
    const Copy* stored = nullptr; ///< The one whose row it takes.
};

/// All that is known of one game.
struct Family {
    int place = INT32_MAX; ///< The least that any copy has, so that devices come to agree.
    std::vector<Branch> branches;
    std::size_t stored = 0; ///< How many of those the store had.
    bool inFile = false;
};

/// Makes one of two copies that have the same progress and status.
void joinAlike(Branch& branch, const Copy& other) {
    const GameRecord before = branch.record;
    if (finishedBefore(other, *branch.copy)) {
        branch.copy = &other;
        branch.record = other.record;
    }
    branch.record.skill = std::max(before.skill, other.record.skill);
    branch.record.slips = before.slips ? before.slips : other.record.slips;
    for (const Slip& slip : other.record.slips.value_or(Slips())) {
        note(*branch.record.slips, slip);
    }
    if (before.status == GameStatus::Open) {
        branch.record.overtaken = before.overtaken || other.record.overtaken;
    }
}

/// Takes another copy into account.
void take(Family& family, const Found& found) {
    family.place = std::min(family.place, found.place);
    const Copy& copy = *found.copy;
    for (Branch& branch : family.branches) {
        const std::vector<MoveRecord> theirs = progressOf(copy);
        const std::vector<MoveRecord> ours = progressOf(*branch.copy);
        const std::size_t shared = sharedMoves(ours, theirs);
        if (ours == theirs && branch.record.status == copy.record.status) {
            joinAlike(branch, copy);
            return;
        }
        if (shared == theirs.size() && copy.record.status == GameStatus::Open) {
            return;
        }
        // No branch is the beginning of another, so no other branch can give way to this copy.
        if (shared == ours.size() && branch.record.status == GameStatus::Open) {
            branch = {&copy, copy.record, branch.stored};
            return;
        }
    }
    family.branches.push_back({&copy, copy.record});
}

/// Gives parted copies one account of each costly guess that they faced in the same position.
void shareSlips(Family& family) {
    const auto guessesOf = [](const Branch& branch) {
        std::vector<MoveRecord> guesses = progressOf(*branch.copy);
        std::erase_if(guesses, std::not_fn(isGuess));
        return guesses;
    };
    for (Branch& branch : family.branches) {
        for (const Branch& other : family.branches) {
            if (&other == &branch || !branch.record.slips || !other.record.slips) {
                continue;
            }
            Slips& slips = *branch.record.slips;
            const auto shared = static_cast<int>(sharedMoves(guessesOf(branch), guessesOf(other)));
            for (const Slip& slip : *other.record.slips) {
                if (slip.guess <= shared + 1 &&
                    std::ranges::count(slips, slip.guess, &Slip::guess) > 0) {
                    note(slips, slip);
                }
            }
        }
    }
}

/// Splits a file where one export has been joined to another, and gives each game its place.
std::vector<std::vector<Found>> historiesIn(const std::vector<ExportedGame>& games) {
    std::vector<std::vector<Found>> histories;
    Places places;
    for (const ExportedGame& game : games) {
        // Ids rise through an export.
        if (histories.empty() || histories.back().back().copy->record.id >= game.record.id) {
            histories.emplace_back();
            places = {};
        }
        histories.back().push_back({&game, places.of(game.record), game.repeatable});
    }
    return histories;
}

/// The stored games that began just as any of a file's did, each with its place in its record.
std::vector<ExportedGame> storedCopies(Store& store, const std::vector<ExportedGame>& games) {
    std::map<Origin, bool> repeatable;
    std::set<std::int64_t> seconds;
    for (const ExportedGame& game : games) {
        repeatable[originOf(game.record)] = game.repeatable;
        seconds.insert(game.record.started / 1000);
    }
    std::vector<ExportedGame> copies;
    Places places;
    store.forEachGame([&](const GameRecord& brief) {
        if (!seconds.contains(brief.started / 1000)) {
            return;
        }
        GameRecord game = store.find(brief.id).value();
        game.place = places.of(game);
        if (const auto origin = repeatable.find(originOf(game)); origin != repeatable.end()) {
            copies.push_back({{game, movesOf(store, game.id)}, origin->second});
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

/// Brings the store up to one branch, and says whether that changed a game that it had.
bool write(Store& store, const Branch& branch, int place) {
    GameRecord record = branch.record;
    record.place = place;
    if (branch.stored == nullptr) {
        record.id = 0;
        keep(store, record, branch.copy->moves);
        return false;
    }
    const GameRecord& before = branch.stored->record;
    record.id = before.id;
    if (branch.copy != branch.stored) {
        store.removeMoves(record.id);
        keep(store, record, branch.copy->moves);
        return true;
    }
    const bool grown = record.skill != before.skill || record.slips != before.slips ||
                       record.overtaken != before.overtaken;
    if (grown || record.place != before.place) {
        store.put(record);
    }
    return grown;
}

/// Brings the store up to a family, and counts what that came to.
void write(Store& store, const Family& family, Merged& merged) {
    bool updated = false;
    for (const Branch& branch : family.branches) {
        updated = write(store, branch, family.place) || updated;
    }
    const bool parted = family.branches.size() > std::max<std::size_t>(family.stored, 1);
    merged.parted += parted ? 1 : 0;
    if (family.stored == 0) {
        ++merged.added;
    } else if (!parted) {
        ++(updated ? merged.updated : merged.known);
    }
}

} // namespace

Merged merge(Store& store, const std::vector<ExportedGame>& games) {
    Merged merged;
    store.write([&] {
        const std::vector<ExportedGame> stored = storedCopies(store, games);
        std::vector<Found> here;
        std::ranges::transform(stored, std::back_inserter(here), [](const ExportedGame& game) {
            return Found{&game, game.record.place.value_or(0), game.repeatable};
        });
        std::map<Identity, Family> families;
        for (std::size_t index = 0; const Identity& identity : identify(here)) {
            const Found& found = here[index++];
            Family& family = families[identity];
            family.place = std::min(family.place, found.place);
            family.branches.push_back({found.copy, found.copy->record, found.copy});
            ++family.stored;
        }
        std::vector<Family*> inFile;
        for (const std::vector<Found>& history : historiesIn(games)) {
            for (std::size_t index = 0; const Identity& identity : identify(history)) {
                Family& family = families[identity];
                if (!std::exchange(family.inFile, true)) {
                    inFile.push_back(&family);
                }
                take(family, history[index++]);
            }
        }
        for (Family* family : inFile) {
            shareSlips(*family);
            write(store, *family, merged);
        }
    });
    return merged;
}

} // namespace parlor::records
