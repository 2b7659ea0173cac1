/// @file
/// The history as JSON Lines.
#pragma once

#include <iosfwd>

namespace SQLite {
class Database;
}

namespace parlor {

/// @param connection A history that is being read.
/// @param out Receives each game, oldest first, as one line.
void exportGames(SQLite::Database& connection, std::ostream& out);

} // namespace parlor
