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

/// Whether a path is a student's own on Moodle, or any other file but a zip.
bool isPiece(const std::string& path);

/// Sorts out files that were named one by one, as a shell names `downloads/*`.
Download readPieces(const std::vector<std::string>& paths);

/// Sorts out a folder or a zip, which holds either a class or one program. `ours` lists files and
/// folders that the teacher has named for another purpose.
Download readDownload(const std::string& path, const std::vector<std::string>& ours,
                      process::Scratch& scratch);

} // namespace parlor::hand_in
