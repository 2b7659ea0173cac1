/// @file
/// Games as rows of IndexedDB. The rows, and the keys of their JSON, are a stored format.
#pragma once

#include <parlor/records/record.hpp>

#include <span>

namespace parlor::web {

using records::GameRecord;
using records::SavedMove;

/// A game as IndexedDB keeps it: its record as JSON, and what its indexes need to know.
struct GameRow {
    std::int64_t id = 0;
    std::optional<std::pair<int, std::int64_t>> open; ///< Its kind and when it was played.
    std::optional<std::string> daily; ///< Its day, or `trial`: Home needs both kinds.
    std::string record;
};

/// The moves that one action added to a game, as JSON, and the number of the first.
struct MovesRow {
    std::int64_t game = 0;
    std::int64_t first = 0;
    std::string moves;
};

/// A game with the keys that it is looked up by.
GameRow rowOf(const GameRecord& game);

/// Some moves of a game, from the one with a number on.
MovesRow rowOf(std::int64_t game, std::int64_t first, std::span<const SavedMove> moves);

/// The game in a row; one that is damaged is refused with `std::invalid_argument`.
GameRecord gameIn(const GameRow& row);

/// Adds a row's moves to those that come before them, or refuses it likewise.
void append(std::vector<SavedMove>& moves, const MovesRow& row);

} // namespace parlor::web
