/// @file
/// The system calls that a confined program may make.
#pragma once

namespace parlor::process {

/// Applies the filter to this process, and gives 0, or else -1 with the reason in `errno`. Unless
/// Landlock confines its signals, the filter lets it signal only itself or its whole group.
int filterCalls(bool signalsConfined);

} // namespace parlor::process
