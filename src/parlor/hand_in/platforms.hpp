/// @file
/// The names that Canvas and Moodle give to what students hand in.
#pragma once

#include <parlor/classroom/student.hpp>

namespace parlor::hand_in {

/// What a platform's name for a file or a folder says.
struct Label {
    classroom::Student student;
    std::string original;    ///< The file's own name; empty for a student's folder.
    std::int64_t upload = 0; ///< Canvas's number for the file, which is greater for a later one.
};

/// Reads `NAME[_LATE]_USERID_FILEID_ORIGINAL`, or the same with `anon_ID` for the student.
std::optional<Label> readCanvasName(const std::string& name);

/// Reads `FULL NAME_ID_assignsubmission_file`, alone or before a file's own name.
std::optional<Label> readMoodleName(const std::string& name);

/// A file's name, and which attempt at it this is.
struct Attempt {
    std::string name;
    int number = 0;
};

/// Takes off the number that a platform or a browser adds, as in `bot-2.py` or `bot (2).py`.
Attempt attemptOf(const std::string& name);

} // namespace parlor::hand_in
