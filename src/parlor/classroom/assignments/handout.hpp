/// @file
/// The files that a teacher hands out or uploads.
#pragma once

#include <parlor/classroom/assignments/assignment.hpp>

namespace parlor::classroom {

/// A file's name, and its contents.
using NamedText = std::pair<std::string, std::string>;

/// Reads `python`, `java` or `cpp`.
Dialect readDialect(std::string_view text);

/// The page that sets an assignment in one language, with its rubric.
NamedText handoutOf(const Assignment& assignment, Dialect dialect);

/// The same in Python, as HTML for the lab to set in its own page.
std::string labHandoutOf(const Assignment& assignment);

/// The code to start from, which compiles.
NamedText skeletonOf(const Assignment& assignment, Dialect dialect);

/// The two scripts of a Gradescope autograder, which installs one language or else all three. They
/// expect `parlor` beside them.
std::vector<NamedText> autograderOf(const Assignment& assignment, std::optional<Dialect> dialect);

} // namespace parlor::classroom
