/// @file
/// What stopped a student's code, and where.
#pragma once

#include <parlor/lab/python_seat.hpp>

namespace parlor::lab {

/// One error, to be mended before anything else.
struct Problem {
    std::string heading;
    std::string advice;
    int line = 0; ///< From 1; 0 if no one line is at fault.
    std::string traceback = {};
    std::string place = {}; ///< The way to that line, such as `Go to line 12`.
};

/// The last line of the student's file that a traceback or a test's evidence names; else 0.
int lineIn(std::string_view text);

/// The problem of an exception, with a referee's advice for if the lab has none on it.
Problem problemOf(const std::string& traceback, const std::string& advice);

/// The same for a breach by some code.
Problem problemOf(const classroom::Breach& breach, const std::string& advice,
                  std::string_view code);

/// The problem of a file that could not be run.
Problem problemOf(const Examined& program);

} // namespace parlor::lab
