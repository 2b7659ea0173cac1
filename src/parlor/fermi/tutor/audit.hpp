/// @file
/// Setting a whole strategy, played over every secret, beside the best one.
#pragma once

#include <parlor/fermi/solver/search.hpp>

#include <optional>

namespace parlor::fermi::tutor {

/// A guess that a strategy made in one position, and what it cost.
struct CostlyGuess {
    std::vector<Turn> before; ///< What led to the position.
    std::size_t left = 0;     ///< The secrets that fitted them.
    Code guess;
    Code best;
    /// The guesses that it added to the total, with the best play after it. For a strategy that
    /// always plays alike, these add up to its total less the optimum.
    double cost = 0;
};

/// A strategy's mistakes.
struct Audit {
    std::vector<CostlyGuess> guesses; ///< The costliest first.
    bool complete = true;             ///< Whether there was patience to weigh every guess.
};

/// Weighs any number of strategies under one rule set, and remembers what it has worked out.
class Auditor {
public:
    /// Whether the rules have few enough secrets and guesses for a proof to be worth trying.
    static bool suits(const FermiRules& rules);

    /// Takes rules that suit.
    explicit Auditor(const FermiRules& rules);

    /// The least possible total, if it can be proved with so much work.
    std::optional<int> optimum(solver::Work patience);

    /// Weighs the guesses made at each secret, in ascending order of secrets, from the first guess
    /// on.
    Audit audit(const std::vector<std::vector<Code>>& games, solver::Work patience);

private:
    struct Branch;

    /// Weighs each guess that was made in one position, and gives the positions that followed.
    std::vector<Branch> weigh(const Branch& branch, const std::vector<std::vector<Code>>& games,
                              Audit& found);

    solver::AnswerTable table_;
    solver::Progress progress_;
    solver::Search search_;
};

} // namespace parlor::fermi::tutor
