/// @file
/// Each game's set-up as the JSON that the history keeps. Reading refuses anything malformed with
/// `std::invalid_argument`.
#pragma once

#include <parlor/app/settings.hpp>
#include <parlor/casino/table.hpp>

namespace parlor::app {

/// A game's settings, and where its source of chance stood when it began.
/// Their seed is set if the player chose one.
template <typename GameSettings> struct Stored {
    GameSettings settings;
    Random random;
};

/// Writes a game of Fermi, secret and all.
std::string storeFermi(const Stored<FermiSettings>& stored, const Code& secret);

/// Reads back a game of Fermi, and its secret.
std::pair<Stored<FermiSettings>, Code> restoreFermi(const std::string& json);

/// Writes a lock with its clues, so that it opens whatever becomes of the maker.
std::string storeLock(const fermi::locks::Lock& lock, const Stored<CommonSettings>& stored);

/// Reads back a lock, and the source that it was made from.
std::pair<fermi::locks::Lock, Stored<CommonSettings>> restoreLock(const std::string& json);

/// The rules in the settings of a game of Fermi or a lock, if they can be read.
std::optional<FermiRules> rulesIn(const std::string& json);

/// Some remembered options, with the choices of one screen put in. Text that cannot be read is
/// replaced.
std::string rememberOptions(const std::string& remembered, const char* screen,
                            const FermiSettings& chosen);

/// The settings that some flags gave or, if those say nothing of the game, a screen's remembered
/// options. Those that cannot be read are passed over.
FermiSettings recallOptions(const std::string& remembered, const char* screen,
                            const FermiSettings& given);

/// Writes a game of RoShamBo, but for its opponent, which is the record's variant.
std::string storeRoShamBo(const Stored<RoShamBoSettings>& stored);

/// Reads back a game of RoShamBo, with the default opponent.
Stored<RoShamBoSettings> restoreRoShamBo(const std::string& json);

/// Writes a source of chance alone, which is all that a challenge needs beside its variant.
std::string storeChance(const Stored<CommonSettings>& stored);

/// Reads that back.
Stored<CommonSettings> restoreChance(const std::string& json);

/// Writes a table at which a player has just sat down.
std::string storeCasino(const Table& table, const CommonSettings& settings);

/// Reads back a table with its player, and settings that have a seed if one was chosen.
std::pair<Table, CommonSettings> restoreCasino(const std::string& json);

} // namespace parlor::app
