/// @file
/// Unpacking a zip that anyone may have made, and making one.
#pragma once

#include <parlor/hand_in/file.hpp>
#include <parlor/process/scratch.hpp>

namespace parlor::hand_in {

/// Whose work a zip may hold, which decides how the limits on size are counted.
enum class Owners : std::uint8_t { One, Many };

/// The files in a zip, in the order of their names. Whatever cannot or may not be unpacked comes
/// back with a flaw. If that is the zip as a whole, there is just one file, with no name.
Files unpack(const std::string& zip, Owners owners, process::Scratch& scratch);

/// The bytes of a zip that holds some programs, each as its name and its contents.
std::string zipOfPrograms(const std::vector<std::pair<std::string, std::string>>& programs);

} // namespace parlor::hand_in
