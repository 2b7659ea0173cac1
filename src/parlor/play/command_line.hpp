/// @file
/// Commands and flags as plain data, so that both programs declare them alike and only one file
/// pays for compiling the parser.
#pragma once

#include <parlor/core/reader.hpp>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// One flag, or the bare words of a command.
struct Flag {
    /// How many values follow.
    enum class Takes : std::uint8_t { Nothing, One, OneOrNone, Many };

    std::string name;      ///< `--seed`; without dashes for bare words.
    std::string valueName; ///< Stands for the value in the help.
    std::string help;
    /// Takes each value (empty when there is none), or throws InvalidArgumentException.
    std::function<void(std::string_view)> read;
    Takes takes = Takes::One;
};

/// @param name The flag, such as `--json`.
/// @param help What it does.
/// @param target Set to true when the flag is given.
/// @return A flag without a value.
Flag switchFlag(std::string name, std::string help, bool& target);

/// @param target Set to true when the flag is given.
/// @return `--json`.
inline Flag jsonFlag(bool& target) {
    return switchFlag("--json", "Write JSON in place of text", target);
}

/// @param name The flag, such as `--seed`.
/// @param valueName Stands for the value in the help.
/// @param help What it does.
/// @param target Receives the value.
/// @param read Turns the text into the value, or refuses it.
/// @return A flag with one value.
template <typename Target, typename Read>
Flag valueFlag(std::string name, std::string valueName, std::string help, Target& target,
               Read read) {
    return {std::move(name), std::move(valueName), std::move(help),
            [&target, read](std::string_view text) { target = read(text); }};
}

/// @param name The flag, such as `--threads`.
/// @param help What it does.
/// @param target Receives the value.
/// @param lowest The least value allowed.
/// @param highest The greatest value allowed.
/// @return A flag whose value is a whole number.
template <typename Target>
Flag integerFlag(std::string name, std::string help, Target& target, int lowest, int highest) {
    return valueFlag(std::move(name), "N", std::move(help), target, [=](std::string_view text) {
        return requireWithin(readInteger(text), lowest, highest,
                             msg("It must be from {lowest} to {highest}, not {value}."));
    });
}

/// @param first Some flags.
/// @param second More flags.
/// @return All of them, in order.
std::vector<Flag> operator+(std::vector<Flag> first, const std::vector<Flag>& second);

/// A program, or one of the commands within it.
struct Command {
    std::string name;
    std::string summary;
    std::vector<Flag> flags;
    std::function<void()> run; ///< Called when no inner command is named; if empty, one must be.
    std::vector<Command> commands = {};
};

/// Reads the arguments and runs the command that they name. It answers `--help` and `--version`,
/// and reports failures on standard error.
/// @param program The program's commands and flags.
/// @param argc The argument count given to `main`.
/// @param argv The arguments given to `main`.
/// @return The exit status: 0, 2 for a bad flag or value, or 1 for any other failure.
int runCommandLine(const Command& program, int argc, const char* const* argv);

/// @return Parlor's version, such as `1.0.0`.
std::string_view version();

} // namespace parlor
