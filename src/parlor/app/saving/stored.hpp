/// @file
/// A game's set-up as the JSON that the history keeps. Each game has its own `stored.hpp`, whose
/// readers refuse anything malformed with `std::invalid_argument`.
#pragma once

#include <parlor/app/saving/game_settings.hpp>

namespace parlor::app {

/// A game's settings, and where its source of chance stood when it began.
/// Their seed is set if the player chose one.
template <typename Own> struct Stored {
    Own settings;
    Random random;
};

/// Writes a source of chance alone, which is all that a challenge needs beside its variant.
std::string storeChance(const Stored<CommonSettings>& stored);

/// Reads that back.
Stored<CommonSettings> restoreChance(const std::string& json);

} // namespace parlor::app
