/// @file
/// The coach's work, as jobs.
#pragma once

#include <parlor/fermi/solver/coach.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// The work of finding the best guess, which may take a second.
struct HintJob {
    FermiRules rules;
    std::vector<Turn> turns;
    std::optional<int> guessesLeft = {};

    /// Does the work, or throws Cancelled once it is stopped.
    [[nodiscard]] fermi::solver::Hint run(const text::Language& /*tr*/,
                                          const std::stop_token& stop = {}) const {
        return fermi::solver::hintFor(rules, turns, guessesLeft, fermi::solver::usualPatience,
                                      stop);
    }
};

/// The work of reviewing a game, which may take a second for each guess.
struct ReviewJob {
    FermiRules rules;
    std::vector<Turn> turns;

    /// Does the work, or throws Cancelled once it is stopped.
    [[nodiscard]] std::vector<fermi::solver::TurnReview>
    run(const text::Language& /*tr*/, const std::stop_token& stop = {}) const {
        return fermi::solver::review(rules, turns, fermi::solver::usualPatience, stop);
    }
};

} // namespace parlor::app
