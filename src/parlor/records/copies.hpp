/// @file
/// What merging and the statistics must agree on about copies of one game.
///
/// An import copies a game to another device, where it may go on. Pencil marks aside, one copy is
/// then either an unfinished *beginning* of the other, which makes it needless, or the two have
/// *parted*, and both are kept. Nothing here may depend on a game's id or on a time finer than a
/// second, since those differ between devices.
#pragma once

#include <parlor/records/store.hpp>

#include <map>
#include <vector>

namespace parlor::records {

/// Orders the games that began in one second, as a script's do. A game's place is the number of
/// those that came before it on the device where it began, and an import carries that along.
class Places {
public:
    /// The place that the next game of a history would have, had it begun there.
    int next(const GameRecord& game) { return counts_[game.started / 1000]++; }

    /// The place of the next game of a history.
    int of(const GameRecord& game) { return game.place.value_or(next(game)); }

private:
    std::map<std::int64_t, int> counts_;
};

/// A game with its moves.
struct Copy {
    GameRecord record;
    std::vector<SavedMove> moves;
};

/// All of a stored game's moves.
std::vector<SavedMove> movesOf(Store& store, std::int64_t id);

/// A copy's moves, but for its pencil marks.
std::vector<MoveRecord> progressOf(const Copy& copy);

/// Whether a move of Fermi or a lock is a guess, as opposed to a kind of help.
bool isGuess(const MoveRecord& move);

/// How many moves two such lists begin with in common.
std::size_t sharedMoves(const std::vector<MoveRecord>& first,
                        const std::vector<MoveRecord>& second);

/// Whether one try at a secret comes before another as its result. That is the first to finish;
/// within one second it is the better, and an unfinished try comes last.
bool finishedBefore(const GameRecord& first, const GameRecord& second);

/// The same for copies of a game, made a total order by their moves.
bool finishedBefore(const Copy& first, const Copy& second);

} // namespace parlor::records
