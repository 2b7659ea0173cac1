/// @file
/// Dates, daily secrets and shared results.
#include <parlor/app/fermi/daily.hpp>

#include <parlor/fermi/notation.hpp>
#include <parlor/text/fermi.hpp>

#include <fmt/core.h>

namespace parlor::app {
namespace {

/// A short seed whose first secret is the game's, and which does not spell that secret out.
std::uint64_t seedFor(const fermi::Puzzle& puzzle) {
    for (std::uint64_t seed = 0;; ++seed) {
        Random random(seed);
        if (puzzle.rules().drawSecret(random) == puzzle.secret() &&
            std::to_string(seed).find(toString(puzzle.secret())) == std::string::npos) {
            return seed;
        }
    }
}

/// The command that plays the same secret under the same rules, by date for a daily puzzle.
std::string commandFor(const fermi::Puzzle& puzzle, std::optional<Date> daily) {
    const FermiRules& rules = puzzle.rules();
    std::string command = daily ? "parlor fermi --daily " + daily->toString()
                                : fmt::format("parlor fermi --seed {}", seedFor(puzzle));
    if (rules.set() != RuleSet::Fermi) {
        command += fmt::format(" --rules {}", fermi::nameOf(rules.set()));
    }
    if (rules != FermiRules(rules.set())) {
        command += fmt::format(" --length {} --symbols {}", rules.length(), rules.symbols());
    }
    if (const auto limit = puzzle.maxGuesses()) {
        command += fmt::format(" --max-guesses {}", *limit);
    }
    return command;
}

} // namespace

Code dailySecret(const FermiRules& rules, Date date) {
    constexpr std::int64_t firstSeed = 0x5061726C6F720000; // "Parlor"
    Random random(static_cast<std::uint64_t>(firstSeed + date.days));
    return rules.drawSecret(random);
}

std::string shareText(const text::Language& tr, const fermi::Puzzle& puzzle,
                      std::optional<Date> daily, bool assisted) {
    return text::describeResult(tr, puzzle, daily, assisted) + '\n' +
           tr("Play the same secret: {command}", {{"command", commandFor(puzzle, daily)}});
}

} // namespace parlor::app
