/// @file
/// The coach's hint, as a job.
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
        return fermi::solver::hintFor(rules, turns, guessesLeft, {}, stop);
    }
};

} // namespace parlor::app
