/// @file
/// All that the flags or a link can say.
#pragma once

#include <parlor/app/casino/settings.hpp>
#include <parlor/app/fermi/settings.hpp>
#include <parlor/app/locks/settings.hpp>
#include <parlor/app/roshambo/settings.hpp>
#include <parlor/app/saving/kind.hpp>

namespace parlor::app {

/// The settings of every game.
struct Settings {
    FermiSettings fermi;
    LockSettings lock;
    RoShamBoSettings roshambo;
    CasinoSettings casino;
    parlor::casino::odds::Plan plan; ///< What the odds start from, under the casino's rules.
    bool noSave = false;             ///< Touch no file.
};

/// Works out what the flags add up to, and refuses those that do not fit together.
void settle(Settings& settings);

/// All of a game's flags, which write into the settings; the clock dates a bare `--daily`.
Flags flagsOf(records::GameKind kind, Settings& settings, const Clock& clock);

/// `--no-save`, which each program takes with or without a game.
Flag noSaveFlag(Settings& settings);

} // namespace parlor::app
