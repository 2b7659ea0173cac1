/// @file
/// Turning what the user names into bots that can be run.
#pragma once

#include <parlor/roshambo/opponents/opponent.hpp>

#include <string>
#include <vector>

namespace parlor::arena {

/// One bot, ready to be started.
struct Entry {
    std::string name;                                           ///< Fit to print.
    std::vector<std::string> command = {};                      ///< Empty for a built-in opponent.
    const roshambo::opponents::OpponentKind* builtIn = nullptr; ///< Null for a program.
};

/// Reads an opponent's name or `exec:COMMAND`, and refuses any other name.
Entry readEntry(std::string_view text);

} // namespace parlor::arena
