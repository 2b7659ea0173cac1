/// @file
/// The book knows one first guess of each pattern, such as 00112, and turns its lines to suit.
#include <parlor/fermi/solver/book.hpp>

#include <parlor/fermi/solver/sort_few.hpp>

#include <algorithm>

namespace parlor::fermi::solver {
namespace {

/// As an answer: there has been none.
constexpr std::uint8_t start = UINT8_MAX;

/// The coach can usually prove a position of so many secrets, which is better than an estimate.
constexpr std::size_t mostProved = 250;

/// One line of the book.
struct Line {
    Symbols opener;
    std::uint8_t answer;             ///< The number of the answer to it, or #start.
    std::uint32_t secrets;           ///< How many that answer leaves.
    std::uint8_t guessesLeft;        ///< The least limit for which the line holds.
    Symbols best;                    ///< The best guess.
    std::uint32_t total;             ///< Its total over those secrets.
    Symbols couldWin = {};           ///< The best guess that is one of them.
    std::uint16_t couldWinTotal = 0; ///< Its total, or 0 if none is known to keep to the limit.
};

constexpr auto bullsAndCows = std::to_array<Line>({
#include <parlor/fermi/solver/book_bulls_and_cows.inc>
});
constexpr auto fiveOfEight = std::to_array<Line>({
#include <parlor/fermi/solver/book_5_of_8.inc>
});
constexpr auto fiveOfNine = std::to_array<Line>({
#include <parlor/fermi/solver/book_5_of_9.inc>
});
constexpr auto fiveOfTen = std::to_array<Line>({
#include <parlor/fermi/solver/book_5_of_10.inc>
});

/// The lines for some rules, if there are any.
std::span<const Line> linesFor(const FermiRules& rules) {
    if (rules == FermiRules(RuleSet::BullsAndCows)) {
        return bullsAndCows;
    }
    if (rules.set() != RuleSet::Mastermind || rules.length() < 5 || rules.symbols() < 8) {
        return {};
    }
    return std::array<std::span<const Line>, 3>{fiveOfEight, fiveOfNine, fiveOfTen}.at(
        static_cast<std::size_t>(rules.symbols() - 8));
}

/// A first guess as the book knows it, and the way back.
class Pattern {
public:
    /// Puts the commonest symbols first, and names them in order.
    Pattern(const FermiRules& rules, const Symbols& guess)
        : length_(static_cast<std::size_t>(rules.length())) {
        const auto code = std::span(guess).first(length_);
        sortFew(std::span(places_).first(length_), [&](std::uint8_t place) {
            return std::pair(-std::ranges::count(code, code[place]),
                             std::ranges::find(code, code[place]));
        });
        const auto name = [this](std::uint8_t symbol) {
            if (std::ranges::find(symbols_, symbol) == symbols_.end()) {
                symbols_.push_back(symbol);
            }
            return static_cast<std::uint8_t>(symbols_.size() - 1);
        };
        for (std::size_t place = 0; place < length_; ++place) {
            opener_[place] = name(code[places_[place]]);
        }
        for (std::uint8_t symbol = 0; symbol < FermiRules::maxSymbols; ++symbol) {
            name(symbol);
        }
    }

    /// The book's first guess.
    [[nodiscard]] const Symbols& opener() const { return opener_; }

    /// What one of the book's guesses is in the real game.
    [[nodiscard]] Symbols real(const Symbols& guess) const {
        Symbols turned{};
        for (std::size_t place = 0; place < length_; ++place) {
            turned[places_[place]] = symbols_[guess[place]];
        }
        return turned;
    }

private:
    std::size_t length_;
    Symbols places_{0, 1, 2, 3, 4};     ///< The real place for each of the book's.
    std::vector<std::uint8_t> symbols_; ///< The real symbol for each of the book's.
    Symbols opener_{};
};

} // namespace

std::vector<Opening> openingsFor(const FermiRules& rules, const std::vector<Turn>& turns,
                                 std::size_t secrets) {
    const bool proven = rules.set() == RuleSet::BullsAndCows;
    if (!proven && secrets <= mostProved) {
        return {};
    }
    const Pattern pattern(rules, turns.empty() ? Symbols() : toSymbols(rules, turns[0].guess));
    const auto verdict = [&](const Symbols& guess, std::uint32_t total) {
        return Verdict{pattern.real(guess), total / static_cast<double>(secrets)};
    };
    const std::uint8_t answer = turns.empty() ? start : answerNumber(rules, turns.front().answer);
    std::vector<Opening> openings;
    for (const Line& line : linesFor(rules)) {
        // The count shows whether any later turn has ruled something out.
        if (line.opener == pattern.opener() && line.answer == answer && line.secrets == secrets) {
            openings.push_back({line.guessesLeft, verdict(line.best, line.total),
                                line.couldWinTotal == 0
                                    ? std::nullopt
                                    : std::optional(verdict(line.couldWin, line.couldWinTotal)),
                                proven});
        }
    }
    return openings;
}

std::optional<std::vector<double>> afterFirstGuess(const FermiRules& rules, const Symbols& guess) {
    if (linesFor(rules).empty()) {
        return {};
    }
    const Pattern pattern(rules, guess);
    std::vector<double> expected(winningAnswer(rules) + 1U);
    // An answer's last line holds with no limit.
    for (const Line& line : linesFor(rules)) {
        if (line.opener == pattern.opener() && line.answer != start) {
            expected[line.answer] = line.total / static_cast<double>(line.secrets);
        }
    }
    return expected;
}

} // namespace parlor::fermi::solver
