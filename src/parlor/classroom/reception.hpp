/// @file
/// Why a student's work has no score, in words.
#pragma once

#include <parlor/classroom/forfeits.hpp>

namespace parlor::classroom {

/// A status as JSON and CSV write it, such as `does-not-compile`.
std::string_view nameOf(Status status);

/// A status in a few words, for a table.
std::string labelOf(const text::Language& tr, Status status);

/// Says which file was run, if there were several that could have been.
std::string explainChoice(const text::Language& tr, const Reception& reception);

/// What is wrong with work that was not marked, and what its student can do about it.
Account accountOf(const text::Language& tr, const Reception& reception);

} // namespace parlor::classroom
