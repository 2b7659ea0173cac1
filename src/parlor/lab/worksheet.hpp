/// @file
/// What the lab gives a student to start an assignment with.
#pragma once

#include <parlor/classroom/assignments/assignment.hpp>

namespace parlor::lab {

/// An assignment's handout and skeleton, with no word of the terminal.
struct Worksheet {
    std::string handout;            ///< HTML, without the hints.
    std::vector<std::string> hints; ///< HTML too, from the gentlest.
    std::string skeleton;
};

/// Whether an assignment can be done in the lab. Python in a page cannot wait for what is typed.
inline bool fitsTheLab(const classroom::Assignment& assignment) {
    return assignment.brief.form != classroom::Brief::Form::Dialogue;
}

/// The name of the file that is handed in.
inline std::string fileOf(const classroom::Assignment& assignment) {
    return std::string(assignment.skeletons[0]);
}

/// The worksheet of an assignment that fits.
Worksheet worksheetOf(const classroom::Assignment& assignment);

} // namespace parlor::lab
