/// @file
/// Shutting a process in, with no privileges needed.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace parlor::process {

/// Confines this process and all that it goes on to start, for good. They can then write only in
/// one folder, read only that, the system's programs and some other paths, and reach no other
/// program. The parent becomes their tracer, and must let them run. Throws a `system_error` that
/// names what the system lacks.
void confine(const std::filesystem::path& folder, const std::vector<std::string>& readable);

/// What keeps this system from confining a program, if anything does. It finds out by trying.
std::optional<std::string> obstacleToConfinement();

} // namespace parlor::process
