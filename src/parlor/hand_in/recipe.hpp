/// @file
/// How one student's files are to become a program. Working that out runs none of them.
#pragma once

#include <parlor/classroom/brief.hpp>
#include <parlor/hand_in/download.hpp>
#include <parlor/hand_in/toolchain.hpp>

namespace parlor::hand_in {

/// The files of one program, and the part that each plays.
struct Recipe {
    classroom::Reception reception; ///< Unless this says `Marked`, there is nothing to build.
    classroom::Brief brief = {};
    Files files = {};
    /// The file to run or with the class, and then the others that must be compiled with it, as
    /// indices.
    std::vector<std::size_t> sources = {};
    std::string startIn = {};   ///< The folder in which it expects its data.
    const Tool* tool = nullptr; ///< Null for a compiled executable.
};

/// Opens a student's zips, and finds the program. It is refused if its language is one of
/// Parlor's but is not installed, since that is for the teacher to mend.
Recipe recipeFor(const Submission& submission, const classroom::Brief& brief,
                 process::Scratch& scratch);

} // namespace parlor::hand_in
