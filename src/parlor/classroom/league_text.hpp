/// @file
/// A tournament in words, and for a spreadsheet or a script.
#pragma once

#include <parlor/classroom/league.hpp>
#include <parlor/text/language.hpp>

namespace parlor::classroom {

/// What was played, and with which seed.
std::string methodOf(const text::Language& tr, const League& league);

/// What the figures of the ranking mean.
std::string explainLeague(const text::Language& tr);

/// A row for each bot, from the best.
std::string asCsv(const League& league);

/// The results under the keys that scripts rely on.
std::string asJson(const League& league);

} // namespace parlor::classroom
