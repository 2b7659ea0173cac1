/// @file
/// Reading exported games, and merging them into a history.
#pragma once

#include <parlor/records/store.hpp>

namespace parlor::records {

/// One line of an export. Its id is the one that it had where it was written.
struct ExportedGame {
    GameRecord record;
    std::vector<SavedMove> moves;
    /// Its chance was chosen, so another game may have begun just like it in the same second.
    bool repeatable = false;
};

/// How many games a merge did each thing with.
struct Merged {
    std::int64_t added = 0;
    std::int64_t updated = 0; ///< Replaced by a copy that had gone further.
    std::int64_t known = 0;
};

/// Reads a line that exportGames() wrote, or refuses it. Its moves are not judged.
ExportedGame readExported(std::string_view line);

/// Adds the games that a store lacks, all or none; of two copies of one game, the longer is kept.
Merged merge(Store& store, const std::vector<ExportedGame>& games);

} // namespace parlor::records
