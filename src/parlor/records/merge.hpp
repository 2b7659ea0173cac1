/// @file
/// Joining the games of a file to a history.
#pragma once

#include <parlor/records/import.hpp>
#include <parlor/records/store.hpp>

namespace parlor::records {

/// How many of a file's games a merge did each thing with.
struct Merged {
    std::int64_t added = 0;
    std::int64_t updated = 0; ///< Replaced by a copy that had gone further.
    std::int64_t parted = 0;  ///< Gained a copy that had gone another way; it may be `added` too.
    std::int64_t known = 0;
};

/// Adds what a store lacks, all or nothing. Only the beginning of a game ever gives way.
Merged merge(Store& store, const std::vector<ExportedGame>& games);

} // namespace parlor::records
