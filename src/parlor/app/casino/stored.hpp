/// @file
/// A player and their table as JSON. Its keys are a stored format: add to them, but never change
/// one.
#pragma once

#include <parlor/app/saving/stored.hpp>
#include <parlor/casino/table.hpp>

namespace parlor::app {

/// Writes a table at which a player has just sat down.
std::string storeCasino(const Table& table, const CommonSettings& settings);

/// Reads back a table with its player, and settings that have a seed if one was chosen.
std::pair<Table, CommonSettings> restoreCasino(const std::string& json);

} // namespace parlor::app
