/// @file
/// What the player's next step in Fermi would do to their streaks.
#pragma once

#include <parlor/records/store.hpp>

namespace parlor::records {

/// Something that can end a streak for certain.
enum class Step : std::uint8_t { Guess, TakeHelp, GiveUp };

/// The lengths of the streaks that a step would break; zero for one that it would not.
struct Stakes {
    std::int64_t wins = 0;
    std::int64_t days = 0;
    std::int64_t unfinished = 0; ///< The id of the game that a guess would leave behind.
};

/// Judges a step in a game, which need not have been saved, and changes nothing.
Stakes stakesOf(Store& store, const GameRecord& game, Step step, Date today);

} // namespace parlor::records
