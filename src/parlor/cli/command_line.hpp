/// @file
/// Commands as plain data, so that only one file pays for compiling the parser.
#pragma once

#include <parlor/app/settings.hpp>
#include <parlor/text/language.hpp>

namespace parlor::cli {

/// A program, or one of the commands within it.
struct Command {
    std::string name;
    Message summary;
    app::Flags flags;
    std::function<void()> run; ///< Called when no inner command is named; if empty, one must be.
    std::vector<Command> commands = {};
    Message remedy = {}; ///< What to change if it runs out of memory, where anything helps.
};

/// A command for each kind of game, which reads its flags into the settings and then runs what
/// `playing` has given for that kind. They are in the order of app::kinds().
std::vector<Command>
gameCommands(app::Settings& settings,
             const std::function<std::function<void()>(const app::Kind&)>& playing);

/// The command of a kind of game, among some that have it.
Command& commandOf(records::GameKind kind, std::vector<Command>& commands);

/// `--trust`, which every command that runs bots takes.
app::Flag trustFlag(bool& trusted);

/// Runs the command that the arguments name, and gives the exit status: 0, 2 for a bad flag or
/// value, or 1 for any other failure. It answers `--help` and `--version`, and checks `--lang`.
int runCommandLine(const Command& program, const text::Language& tr, int argc,
                   const char* const* argv);

} // namespace parlor::cli
