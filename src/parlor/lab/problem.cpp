/// @file
/// Finding the line, and wording the heading.
#include <parlor/lab/problem.hpp>

#include <parlor/core/text.hpp>
#include <parlor/lab/errors.hpp>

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

/// Each line of the student's file that a traceback or a test's evidence names, from the outermost.
std::vector<int> linesIn(std::string_view text) {
    std::vector<int> numbers;
    for (const std::string_view line : split(text, '\n')) {
        const int number = line.starts_with("  File \"") ? numberAfter(line, "\", line ")
                           : line.find(" threw ") != std::string_view::npos
                               ? numberAfter(line, " at line ")
                               : 0;
        if (number > 0) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

/// Has a problem point at a line, if that is above zero.
void pointAt(int line, Problem& problem) {
    problem.line = line;
    problem.place = line > 0 ? fmt::format("Go to line {}", line) : "";
}

/// The last line that begins the function `choose`; else 0.
int lineOfChoose(std::string_view code) {
    int found = 0;
    for (int number = 1; const std::string_view line : split(code, '\n')) {
        found = line.starts_with("def choose(") ? number : found;
        ++number;
    }
    return found;
}

} // namespace

int lineIn(std::string_view text) {
    const std::vector<int> lines = linesIn(text);
    return lines.empty() ? 0 : lines.back();
}

Problem problemOf(const std::string& traceback, const std::string& advice) {
    const std::string named = exceptionIn(traceback);
    Problem problem{named, adviceOnException(named).value_or(advice), 0, traceback};
    pointAt(lineIn(traceback), problem);
    if (const std::vector<int> lines = linesIn(traceback);
        lines.size() > 1 && lines.end()[-2] != problem.line) {
        problem.advice +=
            fmt::format(" The mistake may also be at line {}, which led here.", lines.end()[-2]);
    }
    return problem;
}

Problem problemOf(const classroom::Breach& breach, const std::string& advice,
                  std::string_view code) {
    using classroom::Fault;
    const bool sleeps = (breach.fault == Fault::Late || breach.fault == Fault::Slow) &&
                        code.find("sleep(") != std::string_view::npos;
    Problem problem = problemOf(breach.errors, sleeps ? "Take out the call to sleep()." : advice);
    if (breach.fault == Fault::Late) {
        problem.heading = "Your code ran for too long, so it was stopped.";
    } else if (breach.fault != Fault::Exited || problem.heading.empty()) {
        problem.heading = "Your code " + describe(breach).english() + '.';
    }
    if (breach.fault == Fault::NotAMove || breach.fault == Fault::NotAGuess) {
        pointAt(lineOfChoose(code), problem);
    }
    return problem;
}

Problem problemOf(const Examined& program) {
    const auto& [source, brief, reception, way] = program;
    if (reception.status == classroom::Status::DoesNotCompile) {
        return problemOf(reception.detail, "Python could not read this file.");
    }
    if (reception.status == classroom::Status::NoClass) {
        return {fmt::format("There is no class called {}.", brief.className),
                "Give your class exactly that name."};
    }
    if (way == "script") {
        return {"The lab can run only a bot that is a function.",
                "Define choose(), as the starter does, and take out any call to input() or use of "
                "sys.stdin. The terminal's marker can also run a bot that reads its own input."};
    }
    return {
        fmt::format("There is no function choose({}).",
                    brief.game == records::GameKind::Fermi ? "guesses, answers" : "mine, theirs"),
        "It needs that very name and both parameters, and its def must start at the left edge."};
}

} // namespace parlor::lab
