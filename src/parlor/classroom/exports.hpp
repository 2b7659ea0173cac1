/// @file
/// A marksheet for a spreadsheet, for a script, and as remarks for the teacher.
#pragma once

#include <parlor/classroom/marksheet.hpp>

#include <iosfwd>

namespace parlor::classroom {

/// A row for each student, in which no name can be taken for a formula.
std::string asCsv(const Marksheet& sheet);

/// Writes the JSON one student at a time, so that a large class needs no more memory for it.
void writeJson(const Marksheet& sheet, std::ostream& out);

/// The keys that say who a student is and what became of their work.
nlohmann::ordered_json toJson(const Student& student, const Reception& reception);

/// Says who is in only one of the download and the gradebook, and whose cells were not filled.
std::vector<std::string> mismatchesIn(const text::Language& tr, const Marksheet& sheet);

/// Says who played exactly like whom, and then how little that proves; empty if no one did.
std::vector<std::string> likenessesIn(const text::Language& tr, const Marksheet& sheet);

/// Says that a file was not taken for anyone's work.
std::string explainSkipped(const text::Language& tr, const std::string& file);

} // namespace parlor::classroom
