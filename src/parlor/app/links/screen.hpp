/// @file
/// The id of each screen.
#pragma once

#include <cstdint>

namespace parlor::app {

/// A place that the player can go to.
enum class Screen : std::uint8_t {
    Home,
    Fermi,
    RoShamBo,
    Casino,
    Stats,
    Assist,
    Odds,
    Lock,
    Calendar,
    Ladder,
    Challenges,
    Unfinished
};

} // namespace parlor::app
