/// @file
/// The terminal's tools. Each command owns the values of its flags, but for a game's settings.
#pragma once

#include <parlor/app/saving/archive.hpp>
#include <parlor/cli/command_line.hpp>
#include <parlor/console/console.hpp>
#include <parlor/console/outputs.hpp>
#include <parlor/sqlite/store.hpp>

namespace parlor::console {

/// `--json`, which sets its target to true.
inline app::Flag jsonFlag(bool& target) {
    return app::switchFlag("--json", msg("Write JSON in place of text"), target);
}

/// The history file, whose waits for another program are shown to anyone watching.
std::shared_ptr<sqlite::Store> openHistory(const Console& console,
                                           sqlite::Syncing syncing = sqlite::Syncing::EachWrite);

/// `parlor stats`.
cli::Command statsCommand(Console& console);

/// `parlor history`, with `export`, `import` and `clear`.
cli::Command historyCommand(Console& console);

/// `parlor class`, with `handout`, `check`, `mark` and `autograder`.
cli::Command classCommand(Console& console);

/// `parlor fermi solve`, which takes the rules and the limit on guesses from the settings.
cli::Command solveCommand(Console& console, app::FermiSettings& settings);

/// `parlor fermi review`, which takes the rules and the secret from the settings.
cli::Command reviewCommand(Console& console, app::FermiSettings& settings);

/// Turns a dialogue into a command's work, which opens the history for it.
using Playing = std::function<std::function<void()>(
    std::function<void(Console&, const app::Settings&, app::Archive&)>)>;

/// `parlor fermi retry`.
cli::Command retryCommand(app::Settings& settings, const Playing& playing);

/// `parlor fermi grade`, which takes the rules and the seed from the settings.
cli::Command gradeCommand(Console& console, app::FermiSettings& settings);

/// `parlor fermi check`, which takes the rules from the settings.
cli::Command checkCommand(Console& console, app::FermiSettings& settings);

/// `parlor fermi lock`: the command that plays locks, with the ways to make and to solve them.
cli::Command lockCommand(Console& console, app::Settings& settings, cli::Command lock);

/// `parlor roshambo arena`, which takes the seed from the settings.
cli::Command arenaCommand(Console& console, app::RoShamBoSettings& settings);

/// `parlor roshambo grade`, which takes the seed from the settings.
cli::Command gradeCommand(Console& console, app::RoShamBoSettings& settings);

/// `parlor roshambo check`.
cli::Command checkCommand(Console& console);

/// `parlor roshambo bot`, which takes the opponent from the settings.
cli::Command botCommand(Console& console, app::RoShamBoSettings& settings);

/// `parlor roshambo opponents`.
cli::Command opponentsCommand(Console& console);

/// `parlor casino challenges`.
cli::Command challengesCommand(Console& console);

/// `parlor casino odds`, which takes the house rules from the settings.
cli::Command oddsCommand(Console& console, app::CasinoSettings& settings);

} // namespace parlor::console
