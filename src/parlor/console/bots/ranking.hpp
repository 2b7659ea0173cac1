/// @file
/// A ranking as a table for the terminal.
#pragma once

#include <parlor/console/columns.hpp>

#include <string>
#include <vector>

namespace parlor::console {

/// Aligns headings and then each rank, name and figures, without a last line end. On a terminal, a
/// name that would make its line wrap loses its middle.
std::string leaderboard(Rows rows);

} // namespace parlor::console
