/// @file
/// Judging one position as well as the time allows.
#pragma once

#include <parlor/fermi/solver/search.hpp>

namespace parlor::fermi::solver {

/// A guess, and the guesses that it takes on average to finish, itself included.
struct Verdict {
    Symbols guess{};
    double expected = 0;
};

/// Searches exactly until its time is up, and then goes by greedy play. A position whose table
/// would take too long to fill is judged from samples.
class Analyst {
public:
    /// Takes at least one secret, in ascending order, and the time to search over all questions.
    Analyst(const FermiRules& rules, Codes secrets, std::chrono::milliseconds patience,
            const std::stop_token& stop);

    /// The best guess that can be found in the time, with no limit on guesses.
    Verdict best();

    /// The best guess that is sure to win within the guesses left, if there is time to find one.
    std::optional<Verdict> bestWithin(int guessesLeft);

    /// As bestWithin(), but only among the possible secrets; `guessesLeft` may be #unlimited.
    std::optional<Verdict> bestThatCouldWin(int guessesLeft);

    /// The guesses still to come on average after a legal guess, indexed by its answer's number.
    std::vector<double> expectedAfter(const Symbols& guess);

    /// Whether every figure given so far is exact.
    [[nodiscard]] bool proven() const { return proven_; }

private:
    /// The exact best choice for some of the secrets or, once time is up, the greedy one.
    Choice choose(Position position);

    /// Turns a choice's total over all the secrets into an average.
    [[nodiscard]] Verdict verdictOf(Choice choice) const;

    FermiRules rules_;
    Codes secrets_;
    Progress progress_;
    std::optional<AnswerTable> table_;
    std::optional<Search> search_;
    bool proven_ = true;
};

} // namespace parlor::fermi::solver
