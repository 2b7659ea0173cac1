/// @file
/// What a beginner should look for behind each of Python's errors.
#pragma once

#include <optional>
#include <string>

namespace parlor::lab {

/// Advice on the line of a traceback that names an exception; nothing if a referee's will do.
std::optional<std::string> adviceOnException(std::string_view named);

} // namespace parlor::lab
