/// @file
/// The commands within `parlor class`.
#pragma once

#include <parlor/arena/entry.hpp>
#include <parlor/classroom/assignments/assignment.hpp>
#include <parlor/console/commands.hpp>

namespace parlor::console {

/// The first bare word of each, which names the assignment.
app::Flag assignmentFlag(const classroom::Assignment*& target);

/// Some paths, each of which must exist, as what a brief asks for.
arena::Entries entriesOf(const classroom::Brief& brief, const std::vector<std::string>& paths,
                         bool single);

/// `parlor class handout`.
cli::Command handoutCommand(Console& console);

/// `parlor class check`.
cli::Command practiceCommand(Console& console);

/// `parlor class autograder`.
cli::Command autograderCommand(Console& console);

} // namespace parlor::console
