/// @file
/// Having each bot of a class sit the same exam, alone.
#pragma once

#include <parlor/arena/program.hpp>
#include <parlor/classroom/assignments/feedback.hpp>
#include <parlor/classroom/marksheet.hpp>

namespace parlor::arena {

/// Who is marked, and how.
struct Marking {
    std::vector<Entry> bots;
    Terms terms{.repeatable = true};
    Hosting hosting;
    std::optional<classroom::Scale> scale = {};
    std::optional<classroom::Gradebook> gradebook = {};
    std::vector<std::string> gameLogs = {};  ///< A file for each bot, or none at all.
    std::vector<std::string> errorLogs = {}; ///< The same for their standard error.
};

/// Refuses a gradebook that lists none of the bots' students.
void requireSameClass(const Marking& marking);

/// The finished sheet, and the reason if any log could not be written.
struct Marked {
    classroom::Marksheet sheet;
    std::error_code logTrouble;
};

/// Has each bot sit an exam, and writes its logs as it finishes.
Marked mark(const Marking& marking, classroom::Exam& exam, const Progress& progress);

/// Gives a marking the terms and the scale that an assignment fixes.
void setFor(const classroom::Assignment& assignment, Marking& marking);

/// A student's own check of their work, and then of any earlier version, on the practice seed.
classroom::Feedback practise(const text::Language& tr, const classroom::Assignment& assignment,
                             std::vector<Entry> versions);

/// The rivals that can be run among some that were named, or the ladder if none were.
std::vector<classroom::Rival> rivalsAmong(const std::vector<Entry>& named, Terms terms);

} // namespace parlor::arena
