/// @file
/// What the program says of itself.
#pragma once

#include <parlor/text/language.hpp>

namespace parlor::app {

/// Such as `1.0.0`.
std::string_view version();

/// The text of About: the version, what Parlor is, and its licence.
std::string about(const text::Language& tr);

} // namespace parlor::app
