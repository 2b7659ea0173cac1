/// @file
/// Running tasks side by side, each in a process of its own.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace parlor::arena {

/// Runs `task` for each index below `count`, up to `jobs` at once, and tells `progress` how many
/// are done. Each gives some bytes, or nothing if its process dies. Whatever a task starts ends
/// with it. The caller must have no other thread.
std::vector<std::optional<std::string>>
runApart(std::size_t count, std::size_t jobs, const std::function<std::string(std::size_t)>& task,
         const std::function<void(std::size_t)>& progress);

} // namespace parlor::arena
