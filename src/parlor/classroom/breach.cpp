/// @file
/// Wording a breach, and choosing what to show of a traceback.
#include <parlor/classroom/breach.hpp>

#include <parlor/core/text.hpp>

#include <algorithm>
#include <cstring>

namespace parlor::classroom {
namespace {

constexpr std::size_t usualLines = 20;
constexpr std::size_t mostLines = 200;
constexpr std::size_t mostLineBytes = 400;

/// One line of standard error, with its indentation, but cut short and without controls.
std::string tidy(std::string_view line) {
    std::string spaced;
    for (const char each : line.substr(0, mostLineBytes)) {
        spaced += each == '\t' ? "    " : std::string(each == '\r' ? 0 : 1, each);
    }
    return printable(spaced);
}

/// Whether a line begins the report of an uncaught exception in Python, Java or C++.
bool opensTraceback(const std::string& line) {
    return line.starts_with("Traceback (") || line.starts_with("Exception in thread ") ||
           line.starts_with("terminate called ");
}

/// Text without its long runs of digits, which would make one mistake look new in every game.
std::string withoutSeeds(const std::string& text) {
    constexpr std::size_t shortestSeed = 10;
    std::string rest;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t digits =
            std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
        rest.append(text, at, digits < shortestSeed ? digits + 1 : 0);
        at += digits + 1;
    }
    return rest;
}

/// How a program ended, with its last complaint on standard error if it left one.
Message describeEnd(const Breach& breach) {
    std::string_view last;
    for (const std::string_view line : split(breach.errors, '\n')) {
        // In Java and JavaScript the stack, and then the version, follow what went wrong.
        const bool telling = !trim(line).empty() && !line.starts_with("  ") && line != "}" &&
                             !line.starts_with("Node.js v") && !line.starts_with("- ") &&
                             line != "Require stack:";
        last = telling ? trim(line) : last;
    }
    const Arguments named{
        {"status", breach.status}, {"signal", strsignal(breach.status)}, {"last", last}};
    if (breach.fault == Fault::Exited) {
        return last.empty() ? msg("exited with status {status}", named)
                            : msg("exited with status {status} ({last})", named);
    }
    if (breach.fault == Fault::Crashed) {
        return last.empty() ? msg("crashed: {signal}", named)
                            : msg("crashed: {signal} ({last})", named);
    }
    return last.empty() ? msg("closed its output") : msg("closed its output ({last})", named);
}

} // namespace

Message describe(const Breach& breach) {
    const Arguments quoted{{"text", inQuotes(trim(breach.output))}};
    switch (breach.fault) {
    case Fault::ClosedInput:
        return msg("closed its input");
    case Fault::Late:
        return breach.first && !breach.busy && breach.output.empty()
                   ? msg("did not answer in time (is its output flushed?)")
                   : msg("did not answer in time");
    case Fault::Flooded:
        return msg("flooded its output with {text} (write one line for each line read, and "
                   "anything else to standard error)",
                   quoted);
    case Fault::NotAMove:
        return msg("answered {text}, not R, P or S", quoted);
    case Fault::NotAGuess:
        return msg("answered {text}, not a legal guess", quoted);
    case Fault::OutOfMemory:
        return msg("ran out of memory (the limit is {most} MB)", {{"most", breach.status}});
    case Fault::TooManyTasks:
        return msg("started too many processes or threads (the limit is {most})",
                   {{"most", breach.status}});
    case Fault::TooMuchDisk:
        return msg("wrote too much to its files (the limit on file size is {most} MB in all)",
                   {{"most", breach.status}});
    case Fault::Slow:
        return msg("was too slow on average (it is allowed {pace} ms for an answer)",
                   {{"pace", breach.status}});
    case Fault::Withdrawn:
        return msg("was withdrawn after its other forfeits");
    default:
        return describeEnd(breach);
    }
}

std::string lastWords(std::string_view errors) {
    std::vector<std::string> lines;
    errors = errors.substr(0, errors.find_last_not_of(" \t\r\n") + 1);
    for (const std::string_view line : split(errors, '\n')) {
        // Endless recursion repeats one line a thousand times.
        if (std::string shown = tidy(line); lines.empty() || shown != lines.back()) {
            lines.push_back(std::move(shown));
        }
    }
    const auto lastFew = [&lines](std::size_t count) {
        return lines.end() - static_cast<std::ptrdiff_t>(std::min(count, lines.size()));
    };
    std::string words;
    for (auto line = std::find_if(lastFew(mostLines), lastFew(usualLines), opensTraceback);
         line != lines.end(); ++line) {
        words.append(words.empty() ? "" : "\n").append(*line);
    }
    return words;
}

std::string firstWords(std::string_view output) {
    std::vector<std::string_view> lines =
        split(output.substr(0, output.find_last_not_of(" \t\r\n") + 1), '\n');
    lines.resize(std::min(lines.size(), usualLines));
    std::string words;
    for (const std::string_view line : lines) {
        words.append(words.empty() ? "" : "\n").append(tidy(line));
    }
    return words;
}

int gamesIn(const Forfeits& forfeits) {
    int games = 0;
    for (const auto& [reason, forfeit] : forfeits) {
        games += forfeit.games;
    }
    return games;
}

void note(Forfeits& forfeits, const Breach& breach, const Place& place) {
    Forfeit& forfeit = forfeits[withoutSeeds(describe(breach).english())];
    if (forfeit.games++ == 0) {
        forfeit.breach = breach;
    }
    if (forfeit.places.size() < Forfeit::mostPlaces) {
        forfeit.places.push_back(place);
    }
}

} // namespace parlor::classroom
