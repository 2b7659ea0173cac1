/// @file
/// What the player's next deed in Fermi would do to their wins in a row.
#pragma once

#include <parlor/records/store.hpp>

namespace parlor::app {

/// Something that can end a run of wins for certain.
enum class Deed : std::uint8_t { Guess, GiveUp };

/// What a deed would cost.
struct Stakes {
    std::int64_t wins = 0;       ///< The length of the run that it would end, or zero.
    std::int64_t unfinished = 0; ///< The id of the game that a guess would leave behind.
};

/// Judges a deed in a game, which need not have been saved, and changes nothing.
Stakes stakesOf(records::Store& store, const records::GameRecord& game, Deed deed, Date today);

} // namespace parlor::app
