/// @file
/// Reading exported games.
#pragma once

#include <parlor/records/copies.hpp>

namespace parlor::records {

/// One line of an export. Its id is the one that it had where it was written.
struct ExportedGame : Copy {
    /// Its chance was chosen, so another game may have begun just like it in the same second.
    bool repeatable = false;
};

/// Reads a line that exportGames() wrote, or refuses it. Its moves are not judged.
ExportedGame readExported(std::string_view line);

} // namespace parlor::records
