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

/// The command that reads a game's flags into the settings and then plays it, in either program.
Command gameCommand(records::GameKind kind, app::Settings& settings, std::function<void()> run);

/// Runs the command that the arguments name, and gives the exit status: 0, 2 for a bad flag or
/// value, or 1 for any other failure. It answers `--help` and `--version`, and checks `--lang`.
int runCommandLine(const Command& program, const text::Language& tr, int argc,
                   const char* const* argv);

} // namespace parlor::cli
