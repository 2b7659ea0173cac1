/// @file
/// What stopped a student's code, and where.
#pragma once

#include <parlor/classroom/breach.hpp>
#include <parlor/classroom/student.hpp>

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

/// The problem of an exception, whose heading is its traceback's last line.
Problem problemOf(const std::string& traceback, const std::string& advice);

/// The problem of a breach, with a referee's advice on it.
Problem problemOf(const classroom::Breach& breach, const std::string& advice);

/// The problem of a file that could not be run; `way` is what examining it found.
Problem problemOf(const classroom::Reception& reception, std::string_view way);

} // namespace parlor::lab
