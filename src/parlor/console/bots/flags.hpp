/// @file
/// The flags that the commands for bots share.
#pragma once

#include <parlor/app/flag.hpp>
#include <parlor/arena/program.hpp>

namespace parlor::console {

/// `--timeout` and `--startup`.
app::Flags termsFlags(arena::Terms& terms);

} // namespace parlor::console
