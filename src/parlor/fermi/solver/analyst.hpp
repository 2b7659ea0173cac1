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

    /// @return The best guess found.
    Verdict best();

    /// @param guessesLeft The guesses left.
    /// @return The best guess that is sure to win within them, if there is time to find one.
    std::optional<Verdict> bestWithin(int guessesLeft);

    /// @param guessesLeft The guesses left, or #unlimited.
    /// @return The best possible secret that is sure to win within them, if there is time to find
    /// one.
    std::optional<Verdict> bestThatCouldWin(int guessesLeft);

    /// @param guess Any legal guess.
    /// @return For each answer's number, the guesses still to come on average.
    std::vector<double> expectedAfter(const Symbols& guess);

    /// @return Whether every figure given so far is exact.
    [[nodiscard]] bool proven() const { return proven_; }

private:
    /// @param position Some of the secrets.
    /// @return The exact best choice or, once time is up, the greedy one.
    Choice choose(Position position);

    /// @param choice A guess and its total over all the secrets.
    /// @return The same as an average.
    [[nodiscard]] Verdict verdictOf(Choice choice) const;

    FermiRules rules_;
    Codes secrets_;
    Progress progress_;
    std::optional<AnswerTable> table_;
    std::optional<Search> search_;
    bool proven_ = true;
};

} // namespace parlor::fermi::solver
