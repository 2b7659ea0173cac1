/// @file
/// The history as JSON Lines. It is a stored format: add keys, but never change one.
#pragma once

#include <parlor/records/store.hpp>

#include <iosfwd>

namespace parlor::records {

/// Writes each game that can be read as one whole line of JSON, and gives how many could not.
std::int64_t exportGames(Store& store, std::ostream& out);

/// Says that an export lacks some games.
Message describeLost(std::int64_t games);

} // namespace parlor::records
