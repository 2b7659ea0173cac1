/// @file
/// Laying a student's files out, and compiling them.
#pragma once

#include <parlor/hand_in/recipe.hpp>
#include <parlor/process/launch.hpp>

namespace parlor::hand_in {

/// A program that is ready to be started any number of times, or the reason that there is none.
struct Build {
    classroom::Reception reception;
    process::Launch launch = {};
};

/// Builds a recipe in a new folder. The compiler is confined if the program will be.
Build build(const Recipe& recipe, const std::filesystem::path& folder, bool confined);

} // namespace parlor::hand_in
