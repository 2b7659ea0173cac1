/// @file
/// Bots in order of merit.
#pragma once

#include <parlor/classroom/estimate.hpp>
#include <parlor/console/columns.hpp>

#include <string>
#include <vector>

namespace parlor::console {

/// One bot's place in a ranking.
struct Ranked {
    std::size_t index; ///< Of its merit.
    int rank;          ///< From 1, and shared between equals.
};

/// Puts the greatest merit first, and keeps equals in their order.
std::vector<Ranked> rank(const std::vector<double>& merits);

/// Such as `12.5 ± 3.1`.
std::string withError(const classroom::Estimate& estimate);

/// Aligns headings and then each rank, name and figures, without a last line end. On a terminal, a
/// name that would make its line wrap loses its middle.
std::string leaderboard(Rows rows);

} // namespace parlor::console
