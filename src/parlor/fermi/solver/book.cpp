/// @file
/// All first guesses are alike, so the book knows only 0123, and its digits are renamed to suit.
#include <parlor/fermi/solver/book.hpp>

#include <algorithm>

namespace parlor::fermi::solver {
namespace {

/// As an answer: there has been none.
constexpr std::uint8_t start = UINT8_MAX;

/// One line of the book.
struct Line {
    std::uint8_t answer;         ///< The number of the answer to 0123, or #start.
    std::uint16_t secrets;       ///< How many that answer leaves.
    std::uint8_t guessesLeft;    ///< The least limit for which the line holds.
    Symbols best;                ///< The best guess.
    std::uint16_t total;         ///< Its total over those secrets.
    Symbols couldWin;            ///< The best guess that is one of them.
    std::uint16_t couldWinTotal; ///< Its total, or 0 if none keeps to the limit.
};

constexpr auto lines = std::to_array<Line>({
#include <parlor/fermi/solver/book.inc>
});

/// Whether the book is about these rules.
bool covers(const FermiRules& rules) { return rules == FermiRules(RuleSet::BullsAndCows); }

} // namespace

std::vector<Opening> openingsFor(const FermiRules& rules, const std::vector<Turn>& turns,
                                 std::size_t secrets) {
    if (!covers(rules)) {
        return {};
    }
    Code digits = turns.empty() ? Code() : turns.front().guess;
    for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); ++digit) {
        if (std::ranges::find(digits, digit) == digits.end()) {
            digits.push_back(digit);
        }
    }
    const auto verdict = [&](const Symbols& guess, int total) {
        Code code = toCode(rules, guess);
        std::ranges::transform(code, code.begin(),
                               [&](int digit) { return digits[static_cast<std::size_t>(digit)]; });
        return Verdict{toSymbols(rules, code), total / static_cast<double>(secrets)};
    };
    const std::uint8_t answer = turns.empty() ? start : answerNumber(rules, turns.front().answer);
    std::vector<Opening> openings;
    for (const Line& line : lines) {
        // The count shows whether any later turn has ruled something out.
        if (line.answer == answer && line.secrets == secrets) {
            openings.push_back({line.guessesLeft, verdict(line.best, line.total),
                                line.couldWinTotal == 0
                                    ? std::nullopt
                                    : std::optional(verdict(line.couldWin, line.couldWinTotal))});
        }
    }
    return openings;
}

std::optional<std::vector<double>> afterFirstGuess(const FermiRules& rules) {
    if (!covers(rules)) {
        return {};
    }
    std::vector<double> expected(winningAnswer(rules) + 1U);
    // An answer's last line holds with no limit.
    for (const Line& line : lines) {
        if (line.answer != start) {
            expected[line.answer] = line.total / static_cast<double>(line.secrets);
        }
    }
    return expected;
}

} // namespace parlor::fermi::solver
