/// @file
/// Each game's set-up as the JSON that the history keeps. Reading refuses anything malformed with
/// `std::invalid_argument`.
#pragma once

#include <parlor/app/settings.hpp>
#include <parlor/casino/table.hpp>

namespace parlor::app {

/// A game's settings, and where its source of chance stood when it began.
/// @tparam GameSettings The game's kind of settings. Its seed is set if the player chose one.
template <typename GameSettings> struct Stored {
    GameSettings settings;
    Random random;
};

/// @param stored A game of Fermi.
/// @param secret Its secret.
/// @return Its JSON.
std::string storeFermi(const Stored<FermiSettings>& stored, const Code& secret);

/// @param json What storeFermi() gave.
/// @return The game, and its secret.
std::pair<Stored<FermiSettings>, Code> restoreFermi(const std::string& json);

/// @param stored A game of RoShamBo.
/// @return Its JSON.
std::string storeRoShamBo(const Stored<RoShamBoSettings>& stored);

/// @param json What storeRoShamBo() gave.
/// @return The game.
Stored<RoShamBoSettings> restoreRoShamBo(const std::string& json);

/// @param table A table at which a player has just sat down.
/// @param seeded Whether the player chose the seed.
/// @return Its JSON.
std::string storeCasino(const Table& table, bool seeded);

/// @param json What storeCasino() gave.
/// @return The table with its player, and whether the seed was chosen.
std::pair<Table, bool> restoreCasino(const std::string& json);

} // namespace parlor::app
