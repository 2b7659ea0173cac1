/// @file
/// The id of each screen. The table of them is in `app/screens.cpp`.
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
    Unfinished,
    Retry
};

/// A screen's name in a link.
const char* nameOf(Screen screen);

} // namespace parlor::app
