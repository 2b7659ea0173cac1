/// @file
/// A folder of files for each student, such as their logs or their feedback.
#pragma once

#include <parlor/arena/entry.hpp>

namespace parlor::arena {

/// The path of each bot's file with an ending. It is named after the student and any id, and bots
/// that are alike in both are told apart by a number.
std::vector<std::string> filesFor(const std::vector<Entry>& bots,
                                  const std::filesystem::path& folder, const std::string& ending);

/// Makes a folder unless it is there, or throws a Failure.
void requireFolder(const std::string& folder);

} // namespace parlor::arena
