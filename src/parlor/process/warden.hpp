/// @file
/// The helper that stands between Parlor and a program.
#pragma once

#include <parlor/process/launch.hpp>

#include <array>
#include <filesystem>

namespace parlor::process {

/// The job of a Helper: starts a program on three streams, and writes an Ending to `news` when it
/// ends or passes a limit. Once dismissed, it kills whatever is left. `home` is the program's
/// folder, if it has one. Unless the launch is in place, the warden fills it and removes it.
void ward(const Launch& launch, const std::filesystem::path& home,
          const std::array<int, 3>& streams, int news);

} // namespace parlor::process
