/// @file
/// The pages that a teacher reads, hands back or projects. Each is one file.
#pragma once

#include <parlor/classroom/league.hpp>
#include <parlor/classroom/marksheet.hpp>

namespace parlor::classroom {

/// The teacher's ranking, and then each student's feedback on a sheet of its own.
std::string reportOf(const text::Language& tr, const Marksheet& sheet);

/// One student's feedback, which names no other.
std::string feedbackOf(const text::Language& tr, const Marksheet& sheet, const Mark& mark);

/// A league, and a replay of the match between its best two.
std::string reportOf(const text::Language& tr, const League& league);

} // namespace parlor::classroom
