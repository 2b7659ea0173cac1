/// @file
/// The terminal's games. Each returns when the player is done, or throws EndOfInput.
#pragma once

#include <parlor/console/console.hpp>
#include <parlor/play/settings.hpp>

namespace parlor {

/// Offers the three games and plays the chosen one.
/// @param console Where to talk.
/// @param settings How each game is set up.
void playFromMenu(Console& console, const Settings& settings);

/// Plays Fermi.
/// @param console Where to talk.
/// @param settings How the game is set up.
void playFermi(Console& console, const FermiSettings& settings);

/// Plays RoShamBo.
/// @param console Where to talk.
/// @param settings How the game is set up.
void playRoShamBo(Console& console, const RoShamBoSettings& settings);

/// Plays Casino Royale.
/// @param console Where to talk.
/// @param settings How the game is set up.
void playCasino(Console& console, const CasinoSettings& settings);

} // namespace parlor
