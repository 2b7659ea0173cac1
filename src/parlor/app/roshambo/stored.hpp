/// @file
/// A game of RoShamBo as JSON. Its keys are a stored format: add to them, but never change one.
#pragma once

#include <parlor/app/roshambo/settings.hpp>
#include <parlor/app/saving/stored.hpp>

namespace parlor::app {

/// Writes a game of RoShamBo, but for its opponent, which is the record's variant.
std::string storeRoShamBo(const Stored<RoShamBoSettings>& stored);

/// Reads back a game of RoShamBo, with the default opponent.
Stored<RoShamBoSettings> restoreRoShamBo(const std::string& json);

} // namespace parlor::app
