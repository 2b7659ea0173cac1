/// @file
/// Dates, daily secrets and shared results.
#include <parlor/app/fermi/daily.hpp>

#include <parlor/app/link.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/fermi.hpp>

#include <fmt/format.h>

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

} // namespace

Random dailyRandom(Date date) {
    constexpr std::int64_t firstSeed = 0x5061726C6F720000; // "Parlor"
    return Random(static_cast<std::uint64_t>(firstSeed + date.days));
}

std::string wayTo(Screen screen, const Query& flags, const std::string& address) {
    std::vector<std::string> parts;
    for (const auto& [name, value] : flags) {
        parts.push_back(address.empty() ? fmt::format("--{} {}", name, value)
                                        : fmt::format("{}={}", name, value));
    }
    const std::string command = screen == Screen::Lock ? "parlor fermi lock " : "parlor fermi ";
    return address.empty() ? command + text::joined(parts)
                           : address + linkTo(screen, text::joined(parts, "&"));
}

Query flagsFor(const FermiRules& rules, RuleSet usual) {
    Query flags;
    if (rules.set() != usual) {
        flags.emplace_back("rules", fermi::nameOf(rules.set()));
    }
    if (rules != FermiRules(rules.set())) {
        flags.emplace_back("length", std::to_string(rules.length()));
        flags.emplace_back("symbols", std::to_string(rules.symbols()));
    }
    return flags;
}

Code dailySecret(const FermiRules& rules, Date date) {
    Random random = dailyRandom(date);
    return rules.drawSecret(random);
}

std::string shareText(const text::Language& tr, const fermi::Puzzle& puzzle,
                      std::optional<Date> daily, bool assisted, const std::string& address) {
    Query flags = flagsFor(puzzle.rules(), RuleSet::Fermi);
    flags.emplace(flags.begin(), daily ? "daily" : "seed",
                  daily ? daily->toString() : std::to_string(seedFor(puzzle)));
    if (const auto limit = puzzle.maxGuesses()) {
        flags.emplace_back("max-guesses", std::to_string(*limit));
    }
    return text::describeResult(tr, puzzle, daily, assisted) + '\n' +
           tr("Play the same secret: {command}",
              {{"command", wayTo(Screen::Fermi, flags, address)}});
}

} // namespace parlor::app
