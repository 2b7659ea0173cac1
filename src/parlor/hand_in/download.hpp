/// @file
/// Sorting a download's files by student.
#pragma once

#include <parlor/hand_in/file.hpp>
#include <parlor/process/scratch.hpp>

namespace parlor::hand_in {

/// All that one student handed in.
struct Submission {
    classroom::Student student;
    std::string path; ///< Where a person would look for it.
    Files files;      ///< Under their own names. Its zips are still packed.
};

/// A class's work.
struct Download {
    std::vector<Submission> submissions;
    std::vector<std::string> skipped = {}; ///< The paths of the files that are nobody's work.
};

/// Whether a path can only be part of one student's work, and never a whole class.
bool isPiece(const std::string& path);

/// Sorts out files that were named one by one, as a shell names `downloads/*`.
Download readPieces(const std::vector<std::string>& paths);

/// What is known of a folder or a zip from the rest of the command.
struct Surroundings {
    std::vector<std::string> ours; ///< Paths that the teacher has named for another purpose.
    bool ofOneStudent = false;     ///< The command takes only one student's work.
    bool amongOthers = false; ///< Other folders or zips are named too, as each student's may be.
};

/// Sorts out a folder or a zip, which holds either a class or one program.
Download readDownload(const std::string& path, const Surroundings& surroundings,
                      process::Scratch& scratch);

} // namespace parlor::hand_in
