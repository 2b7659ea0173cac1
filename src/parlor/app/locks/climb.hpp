/// @file
/// How far a player has climbed. It follows from the saved locks alone, so every device agrees.
#pragma once

#include <parlor/app/saving/archive.hpp>

namespace parlor::app {

/// What a lock of the climb has come to so far.
enum class ClimbResult : std::uint8_t {
    Clean,   ///< Opened at the first try, with no hint.
    Neither, ///< Opened at the first try with a hint, or not tried yet.
    Missed,  ///< A wrong code was tried, or it was given up.
};

/// Judges a lock. A wrong code counts at once, so leaving the lock dodges nothing.
ClimbResult climbResultOf(const records::GameRecord& lock);

/// A player's grade after a lock of some grade. A clean solve takes them above that lock, and a
/// miss takes them down one, unless the lock was above them.
int gradeAfter(int grade, int played, ClimbResult result);

/// A player's way so far.
struct Climb {
    std::vector<int> grades{1};  ///< At the start, and after each lock that was tried.
    std::int64_t unfinished = 0; ///< The id of the latest lock, if that is still open.
    std::map<std::string, int> changes =
        {}; ///< What each lock added to the grade, by its settings.
};

/// Follows the locks in the order that they began. Call it within a read.
Climb climbIn(records::Store& store);

/// The same from an archive; the start, if that cannot be read.
Climb climbIn(Archive& archive);

} // namespace parlor::app
