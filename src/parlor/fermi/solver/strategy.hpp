/// @file
/// Solving a whole game: the strategy with the least total over all its secrets.
#pragma once

#include <parlor/fermi/rules.hpp>
#include <parlor/fermi/solver/progress.hpp>
#include <parlor/fermi/solver/share.hpp>

#include <map>
#include <optional>

namespace parlor::fermi::solver {

/// What to solve, and with what.
struct SolveOptions {
    FermiRules rules;
    std::optional<int> maxGuesses; ///< No secret may take more guesses than this.
    std::optional<int> width = {}; ///< The most guesses to try in any position.
    int megabytes = 2000;          ///< The cap on memory.
};

/// A way to find every secret.
struct Strategy {
    /// For each secret in ascending order, the guesses made, ending with the secret.
    std::vector<std::vector<Code>> games;
    int total = 0;                   ///< The guesses of all the games.
    std::map<int, int> distribution; ///< The number of games of each length.
};

/// What a search came to.
struct Solution {
    /// The best that was found, of which there is none if the limit on guesses is too low.
    std::optional<Strategy> strategy;
    int lower = 0; ///< No strategy has a lower total; #impossible if there can be none.

    /// Whether no search could have done better.
    [[nodiscard]] bool proven() const { return lower == (strategy ? strategy->total : impossible); }
};

/// Searches for the best strategy. A case that cannot fit in memory is refused at once.
Solution solve(const SolveOptions& options, Progress& progress, const Share& share = {});

} // namespace parlor::fermi::solver
