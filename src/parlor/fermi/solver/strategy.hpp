/// @file
/// Solving a whole game: the strategy with the least total over all its secrets.
#pragma once

#include <parlor/fermi/rules.hpp>
#include <parlor/fermi/solver/progress.hpp>

#include <map>
#include <optional>

namespace parlor::fermi::solver {

/// What to solve, and with what.
struct SolveOptions {
    FermiRules rules;
    std::optional<int> maxGuesses; ///< No secret may take more guesses than this.
    std::optional<int> threads;    ///< All the processor's by default.
    int megabytes = 2000;          ///< The cap on memory.
};

/// A way to find every secret.
struct Strategy {
    /// For each secret in ascending order, the guesses made, ending with the secret.
    std::vector<std::vector<Code>> games;
    int total = 0;                   ///< The guesses of all the games.
    std::map<int, int> distribution; ///< The number of games of each length.
};

/// Finds the best strategy by search. A case that cannot fit in memory is refused at once.
/// @param options What to solve.
/// @param progress Is kept up to date.
/// @return The strategy, unless none fits the limit on guesses.
std::optional<Strategy> findStrategy(const SolveOptions& options, Progress& progress);

} // namespace parlor::fermi::solver
