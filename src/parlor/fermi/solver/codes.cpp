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

/// The number of places in a code, in the type that indexes them.
std::size_t lengthOf(const FermiRules& rules) { return static_cast<std::size_t>(rules.length()); }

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

} // namespace

Codes allSecrets(const FermiRules& rules) { return allCodes(rules, rules.secretsRepeat()); }

Codes allGuesses(const FermiRules& rules) { return allCodes(rules, rules.guessesRepeat()); }

std::uint64_t guessCount(const FermiRules& rules) {
    std::uint64_t guesses = 1;
    for (int place = 0; place < rules.length(); ++place) {
        guesses *= static_cast<unsigned>(rules.symbols() - (rules.guessesRepeat() ? 0 : place));
    }
    return guesses;
}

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

double meanOver(const FermiRules& rules, const Codes& secrets, const Symbols& guess,
                const std::vector<double>& byAnswer) {
    double mean = 0;
    for (const Symbols& secret : secrets) {
        mean += byAnswer[score(rules, secret, guess)] / static_cast<double>(secrets.size());
    }
    return mean;
}

} // namespace parlor::fermi::solver
