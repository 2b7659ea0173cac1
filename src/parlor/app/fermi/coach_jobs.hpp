/// @file
/// The coach's work, as jobs.
#pragma once

#include <parlor/fermi/puzzle.hpp>
#include <parlor/fermi/solver/coach.hpp>

namespace parlor::app {

/// The work of finding the best guess, which may take a second.
inline Job<fermi::solver::Hint> hintJob(const FermiRules& rules, const std::vector<Turn>& turns,
                                        std::optional<int> guessesLeft = {}) {
    return [=](const std::stop_token& stop) {
        return fermi::solver::hintFor(rules, turns, guessesLeft, fermi::solver::usualPatience,
                                      stop);
    };
}

/// The work of reviewing a game, which may take a second for each guess.
inline Job<std::vector<fermi::solver::TurnReview>> reviewJob(const fermi::Puzzle& puzzle) {
    return [=](const std::stop_token& stop) {
        return fermi::solver::review(puzzle.rules(), puzzle.turns(), fermi::solver::usualPatience,
                                     stop);
    };
}

} // namespace parlor::app
