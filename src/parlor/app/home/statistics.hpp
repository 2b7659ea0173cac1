/// @file
/// The statistics of all games, as every front end shows them.
#pragma once

#include <parlor/app/kit/report.hpp>
#include <parlor/records/store.hpp>

namespace parlor::app {

/// A card for the dailies, and one for each kind of game. They come from each game's running
/// totals, so their cost does not grow with the moves, and they are the same in whatever order the
/// games were imported.
Report reportStatistics(const text::Language& tr, records::Store& store, Date today);

} // namespace parlor::app
