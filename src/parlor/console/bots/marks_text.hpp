/// @file
/// Marks and leagues for the terminal.
#pragma once

#include <parlor/classroom/league.hpp>
#include <parlor/classroom/marksheet.hpp>

namespace parlor::console {

/// The ranking, the warnings and the forfeits.
std::string asText(const text::Language& tr, const classroom::Marksheet& sheet);

/// The table of pairs, the ranking and any forfeits.
std::string asText(const text::Language& tr, const classroom::League& league);

/// Says why a student's work cannot be run.
std::string explainUnfit(const text::Language& tr, const std::string& name,
                         const classroom::Reception& reception);

} // namespace parlor::console
