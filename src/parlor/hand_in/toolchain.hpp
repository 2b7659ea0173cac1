/// @file
/// Finding each language's tool, and what it needs to read.
#pragma once

#include <parlor/hand_in/file.hpp>

namespace parlor::hand_in {

/// An interpreter or a compiler.
struct Tool {
    std::string program;               ///< Its whole path, past any version manager's shim.
    std::vector<std::string> readable; ///< Its own files, wherever it is installed.
};

/// The name that a language's tool has on the `PATH`.
std::string toolName(Kind language);

/// The user's tool of a name, unless there is none. Each is looked for only once.
const std::optional<Tool>& findTool(const std::string& name);

} // namespace parlor::hand_in
