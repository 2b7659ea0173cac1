/// @file
/// What goes back to one student.
#pragma once

#include <parlor/classroom/pages/page.hpp>

namespace parlor::classroom {

/// The inside of a student's section.
std::string sectionOf(const text::Language& tr, const Marksheet& sheet, const Mark& mark,
                      Pictures& pictures);

} // namespace parlor::classroom
