/// @file
/// Listing codes, and numbering answers.
///
/// A positional answer is a number in base 3, with a digit for each place: 0 for Nano, 1 for Pico
/// and 2 for Fermi. A counted answer of `exact` Fermis among `matched` Fermis and Picos is
/// `matched * (matched + 1) / 2 + exact`, which leaves no gaps.
#include <parlor/fermi/solver/codes.hpp>

#include <algorithm>

namespace parlor::fermi::solver {
namespace {

constexpr std::array<std::uint8_t, FermiRules::maxLength> placeValues{1, 3, 9, 27, 81};

/// The number of places in a code, in the type that indexes them.
std::size_t lengthOf(const FermiRules& rules) { return static_cast<std::size_t>(rules.length()); }

/// The number of the answer that credits `matched` symbols, `exact` of them in their places.
constexpr std::uint8_t countedAnswer(unsigned exact, unsigned matched) {
    return static_cast<std::uint8_t>(matched * (matched + 1) / 2 + exact);
}

/// Every code, with or without those that repeat a symbol, in ascending order.
Codes allCodes(const FermiRules& rules, bool repeats) {
    Codes codes{Symbols{}};
    for (std::size_t place = 0; place < lengthOf(rules); ++place) {
        Codes longer;
        for (Symbols code : codes) {
            const auto before = std::span(code).first(place);
            for (code[place] = 0; code[place] < rules.symbols(); ++code[place]) {
                if (repeats || std::ranges::count(before, code[place]) == 0) {
                    longer.push_back(code);
                }
            }
        }
        codes = std::move(longer);
    }
    return codes;
}

/// Adds a weight to the total of each guess that has a symbol at the place that `plane` holds.
void addWhere(std::span<std::uint8_t> totals, std::span<const std::uint8_t> plane,
              std::uint8_t symbol, std::uint8_t weight) {
    for (std::size_t guess = 0; guess < plane.size(); ++guess) {
        totals[guess] =
            static_cast<std::uint8_t>(totals[guess] + (plane[guess] == symbol ? weight : 0));
    }
}

} // namespace

Codes allSecrets(const FermiRules& rules) { return allCodes(rules, rules.secretsRepeat()); }

Codes allGuesses(const FermiRules& rules) { return allCodes(rules, rules.guessesRepeat()); }

Code toCode(const FermiRules& rules, const Symbols& symbols) {
    Code code;
    for (const int symbol : std::span(symbols).first(lengthOf(rules))) {
        code.push_back(symbol + rules.lowestDigit());
    }
    return code;
}

Symbols toSymbols(const FermiRules& rules, const Code& code) {
    Symbols symbols{};
    for (std::size_t place = 0; place < code.size(); ++place) {
        symbols.at(place) = static_cast<std::uint8_t>(code[place] - rules.lowestDigit());
    }
    return symbols;
}

std::uint8_t answerNumber(const FermiRules& rules, const Answer& answer) {
    unsigned exact = 0;
    unsigned matched = 0;
    unsigned positional = 0;
    for (std::size_t place = 0; place < answer.size(); ++place) {
        exact += answer[place] == Clue::Fermi ? 1 : 0;
        matched += answer[place] != Clue::Nano ? 1 : 0;
        positional += placeValues.at(place) * (2U - static_cast<unsigned>(answer[place]));
    }
    return rules.positional() ? static_cast<std::uint8_t>(positional)
                              : countedAnswer(exact, matched);
}

std::uint8_t winningAnswer(const FermiRules& rules) {
    return answerNumber(rules, Answer(lengthOf(rules), Clue::Fermi));
}

std::uint8_t score(const FermiRules& rules, const Symbols& secret, const Symbols& guess) {
    std::array<int, FermiRules::maxSymbols> uncredited{};
    for (const std::uint8_t symbol : std::span(secret).first(lengthOf(rules))) {
        ++uncredited[symbol];
    }
    unsigned exact = 0;
    unsigned matched = 0;
    unsigned positional = 0;
    for (std::size_t place = 0; place < lengthOf(rules); ++place) {
        const unsigned here = guess[place] == secret[place] ? 1 : 0;
        const unsigned present = uncredited[guess[place]] > 0 ? 1 : 0;
        uncredited[guess[place]] -= rules.secretsRepeat() ? 1 : 0;
        exact += here;
        matched += present;
        positional += placeValues[place] * (here + present);
    }
    return rules.positional() ? static_cast<std::uint8_t>(positional)
                              : countedAnswer(exact, matched);
}

std::vector<Codes> splitByAnswer(const FermiRules& rules, const Codes& secrets,
                                 const Symbols& guess) {
    std::vector<Codes> parts(winningAnswer(rules) + 1U);
    for (const Symbols& secret : secrets) {
        parts[score(rules, secret, guess)].push_back(secret);
    }
    return parts;
}

BulkScorer::BulkScorer(const FermiRules& rules, const Codes& guesses)
    : rules_(rules), places_(lengthOf(rules), Plane(guesses.size())),
      copies_(FermiRules::maxSymbols, Plane(guesses.size())), matched_(guesses.size()) {
    for (std::size_t guess = 0; guess < guesses.size(); ++guess) {
        for (std::size_t place = 0; place < places_.size(); ++place) {
            places_[place][guess] = guesses[guess][place];
            ++copies_[guesses[guess][place]][guess];
        }
    }
}

void BulkScorer::scoreAll(const Symbols& secret, std::span<std::uint8_t> answers) {
    const auto symbols = std::span(secret).first(places_.size());
    std::ranges::fill(answers, 0);
    if (rules_.positional()) {
        for (std::size_t place = 0; place < places_.size(); ++place) {
            for (std::size_t other = 0; other < places_.size(); ++other) {
                addWhere(answers, places_[place], secret[other],
                         static_cast<std::uint8_t>(placeValues[place] * (place == other ? 2 : 1)));
            }
        }
        return;
    }
    const std::span matched(matched_);
    std::ranges::fill(matched, 0);
    for (std::size_t place = 0; place < places_.size(); ++place) {
        addWhere(answers, places_[place], secret[place], 1);
        // The nth copy of a symbol in the secret credits the nth in the guess; or, where each
        // digit is judged alone, the only copy credits them all.
        const auto earlier =
            static_cast<std::uint8_t>(std::ranges::count(symbols.first(place), secret[place]));
        const std::uint8_t most = rules_.secretsRepeat() ? 1 : FermiRules::maxLength;
        const std::span copies(copies_[secret[place]]);
        for (std::size_t guess = 0; guess < matched.size(); ++guess) {
            const auto spare =
                static_cast<std::uint8_t>(std::max(copies[guess], earlier) - earlier);
            matched[guess] = static_cast<std::uint8_t>(matched[guess] + std::min(spare, most));
        }
    }
    for (std::size_t guess = 0; guess < matched.size(); ++guess) {
        answers[guess] = static_cast<std::uint8_t>(
            answers[guess] + static_cast<std::uint8_t>(matched[guess] * (matched[guess] + 1)) / 2);
    }
}

} // namespace parlor::fermi::solver
