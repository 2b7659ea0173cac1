/// @file
/// Running tasks side by side, each in a process of its own.
#pragma once

#include <functional>
#include <optional>
#include <string>

namespace parlor::process {

/// Takes the index of a task that has ended, and its bytes unless its process died or it threw.
using Collector = std::function<void(std::size_t, const std::optional<std::string>&)>;

/// Runs `task` for each index below `count`, up to `jobs` at once and one for each core, and passes
/// each result on as it comes. Whatever a task starts ends with it.
void runApart(std::size_t count, std::size_t jobs,
              const std::function<std::string(std::size_t)>& task, const Collector& collect);

} // namespace parlor::process
