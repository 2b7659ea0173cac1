/// @file
/// Having each bot of a class sit the same exam, alone.
#pragma once

#include <parlor/arena/program.hpp>
#include <parlor/classroom/marksheet.hpp>

namespace parlor::arena {

/// Who is marked, and how.
struct Marking {
    std::vector<Entry> bots;
    Terms terms{.repeatable = true};
    Hosting hosting;
    std::vector<std::string> gameLogs;  ///< A file for each bot, or none at all.
    std::vector<std::string> errorLogs; ///< The same for their standard error.
};

/// Fills in the results on a sheet that has a mark for each bot, and writes each one's logs as it
/// finishes. Gives the reason if any log could not be written.
std::error_code mark(const Marking& marking, classroom::Exam& exam, classroom::Marksheet& sheet,
                     const Progress& progress);

} // namespace parlor::arena
