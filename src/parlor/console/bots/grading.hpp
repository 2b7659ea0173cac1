/// @file
/// What every command that marks a class has in common.
#pragma once

#include <parlor/app/saving/game_settings.hpp>
#include <parlor/arena/marking.hpp>
#include <parlor/classroom/exams.hpp>
#include <parlor/console/console.hpp>

namespace parlor::console {

/// The values of the flags that those commands take.
struct Grading {
    arena::Entries entries;
    arena::Marking marking;
    std::optional<std::string> csv;
    std::optional<std::string> report;
    std::optional<std::string> gradebook;
    std::optional<std::string> column;
    std::optional<std::string> feedback; ///< A folder.
    std::optional<std::string> log;      ///< A folder.
    bool json = false;
};

/// The flags for the seed, the outputs and the hosting, which an assignment leaves to the teacher.
app::Flags classFlags(Grading& grading, std::optional<std::uint64_t>& seed);

/// Those, and the flags for the time limits and the scale; `pace` is the default for `--pace`, in
/// milliseconds.
app::Flags gradingFlags(Grading& grading, app::CommonSettings& settings, int pace);

/// Sets the exam, once the bots are known.
using Examiner = std::function<std::unique_ptr<classroom::Exam>(const classroom::Setting&)>;

/// Marks a class, writes the files that were asked for, and shows the result. Whatever could be
/// wrong with those files is refused before any bot plays.
void grade(Console& console, Grading& grading, std::uint64_t seed, const Examiner& examiner);

} // namespace parlor::console
