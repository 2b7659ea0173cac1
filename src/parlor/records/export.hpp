/// @file
/// The history as JSON Lines. It is a stored format: add keys, but never change one.
#pragma once

#include <parlor/records/store.hpp>

#include <iosfwd>

namespace parlor::records {

/// Writes each game, with its moves, as one line of JSON.
void exportGames(Store& store, std::ostream& out);

} // namespace parlor::records
