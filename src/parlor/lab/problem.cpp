/// @file
/// Finding the line, and wording the heading.
#include <parlor/lab/problem.hpp>

#include <parlor/classroom/reception.hpp>
#include <parlor/core/text.hpp>

#include <fmt/format.h>

#include <charconv>

namespace parlor::lab {
namespace {

/// The number after the first of some words in a line; else 0.
int numberAfter(std::string_view line, std::string_view words) {
    int number = 0;
    if (const std::size_t at = line.find(words); at != std::string_view::npos) {
        std::from_chars(line.data() + at + words.size(), line.data() + line.size(), number);
    }
    return std::max(number, 0);
}

/// The line of a traceback that names the exception, which is the first after the last frame.
std::string exceptionIn(std::string_view traceback) {
    std::string_view named;
    bool inFrame = true;
    for (const std::string_view line : split(traceback, '\n')) {
        const bool indented = line.starts_with("  ");
        named = inFrame && !indented ? line : named;
        inFrame = indented;
    }
    return std::string(named);
}

/// What a beginner should look for behind a syntax error.
std::string adviceOnSyntax(std::string_view error) {
    if (error.starts_with("IndentationError") || error.starts_with("TabError")) {
        return "The lines of one block must begin with the same spaces, and a block begins after "
               "each line that ends in a colon. Tab moves a line right, and Shift+Tab moves it "
               "left.";
    }
    return "Python could not read this line. Look for a missing colon, bracket or quotation mark, "
           "here or on the line before.";
}

} // namespace

int lineIn(std::string_view text) {
    int last = 0;
    for (const std::string_view line : split(text, '\n')) {
        const int number = line.starts_with("  File \"") ? numberAfter(line, "\", line ")
                           : line.find(" threw ") != std::string_view::npos
                               ? numberAfter(line, " at line ")
                               : 0;
        last = number > 0 ? number : last;
    }
    return last;
}

Problem problemOf(const std::string& traceback, const std::string& advice) {
    const int line = lineIn(traceback);
    return {exceptionIn(traceback), advice, line, traceback,
            line > 0 ? fmt::format("Go to line {}", line) : ""};
}

Problem problemOf(const classroom::Breach& breach, const std::string& advice) {
    Problem problem = problemOf(breach.errors, advice);
    if (breach.fault == classroom::Fault::Late) {
        problem.heading = "Your code ran for too long, so it was stopped.";
    } else if (breach.fault != classroom::Fault::Exited || problem.heading.empty()) {
        problem.heading = "Your code " + describe(breach).english() + '.';
    }
    return problem;
}

Problem problemOf(const classroom::Reception& reception, std::string_view way) {
    if (reception.status == classroom::Status::DoesNotCompile) {
        return problemOf(reception.detail, adviceOnSyntax(exceptionIn(reception.detail)));
    }
    if (way == "script") {
        return {"The lab can run only a bot that is a function.",
                "Define choose(), as the starter does, and take out any call to input() or use of "
                "sys.stdin. The terminal's marker can also run a bot that reads its own input."};
    }
    const classroom::Account account = accountOf({}, reception);
    return {account.what, reception.status == classroom::Status::NoClass
                              ? "Give your class exactly that name."
                              : account.advice};
}

} // namespace parlor::lab
