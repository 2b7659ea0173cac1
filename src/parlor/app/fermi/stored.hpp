/// @file
/// A game of Fermi, and the options of its screens, as JSON. Its keys are a stored format: add to
/// them, but never change one.
#pragma once

#include <parlor/app/fermi/settings.hpp>
#include <parlor/app/links/screen.hpp>
#include <parlor/app/saving/stored.hpp>

#include <nlohmann/json_fwd.hpp>

namespace parlor::app {

struct Stage;

/// Writes a game of Fermi, secret and all.
std::string storeFermi(const Stored<FermiSettings>& stored, const Code& secret);

/// Reads back a game of Fermi, and its secret.
std::pair<Stored<FermiSettings>, Code> restoreFermi(const std::string& json);

/// Adds the keys for some rules.
void storeRules(const FermiRules& rules, nlohmann::json& json);

/// Reads them back.
FermiRules restoreRules(const nlohmann::json& json);

/// The rules in the settings of a game of Fermi or a lock, if they can be read.
std::optional<FermiRules> rulesIn(const std::string& json);

/// Has the options that were chosen on one of Fermi's screens kept for the next start.
void remember(Stage& stage, Screen screen, const FermiSettings& chosen);

/// The settings that some flags gave or, if those say nothing of the game, a screen's options.
FermiSettings recall(const Stage& stage, Screen screen, const FermiSettings& given);

} // namespace parlor::app
