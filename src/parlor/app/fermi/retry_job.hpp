/// @file
/// Comparing a second try with the guess that was played, as a job.
#pragma once

#include <parlor/app/fermi/retries.hpp>

namespace parlor::app {

/// How a second try compares, in words.
struct Comparison {
    bool right = false; ///< It is the best guess, or very nearly.
    std::string words;  ///< They name the best guess only if it is.
};

/// The work of judging a guess in a position, which may take a second.
struct RetryJob {
    FermiRules rules;
    std::vector<Turn> turns;
    std::optional<int> maxGuesses;
    Code played;
    Code guess;

    /// Does the work, or throws Cancelled once it is stopped.
    [[nodiscard]] Comparison run(const text::Language& tr, const std::stop_token& stop = {}) const;
};

/// The job for a guess in a position; refused if the rules do not allow the guess.
inline RetryJob retryJobFor(const Retry& retry, const Code& guess) {
    retry.rules.checkGuess(guess);
    return {retry.rules, retry.turns, retry.maxGuesses, retry.played, guess};
}

/// Whether the guess that was played cost enough to be worth trying again. A position that has
/// come back is known to qualify; any other is judged here, which may take a second.
bool wasCostly(const Retry& retry);

} // namespace parlor::app
