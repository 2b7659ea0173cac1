/// @file
/// Hints, reviews, and finding a mistaken clue.
#pragma once

#include <parlor/core/job.hpp>
#include <parlor/fermi/rules.hpp>
#include <parlor/fermi/solver/progress.hpp>

#include <optional>

namespace parlor::fermi::solver {

/// How far a number of guesses that is not proven may be from the truth. A review lets any smaller
/// cost go.
inline constexpr double estimateError = 0.1;

/// The best guess in a position, and why.
struct Hint {
    /// With no more secrets left than this, they are listed.
    static constexpr std::size_t mostListed = 12;

    std::size_t remaining = 0; ///< The secrets that fit every clue.
    std::vector<Code> listed;  ///< Those secrets, if they are few.
    Code guess;
    double expected = 0;      ///< Guesses to finish on average, this one included.
    bool proven = false;      ///< Whether the search finished, so that no guess is better.
    bool risky = false;       ///< No sure win within the limit was found, so the advice ignores it.
    bool lastChance = false;  ///< Only a possible secret will do, and `expected` means nothing.
    bool couldWin = false;    ///< Whether the guess is a possible secret.
    std::size_t answers = 0;  ///< How many different answers it can get.
    std::size_t mostLeft = 0; ///< The secrets left after the worst of them.
    std::optional<Code> rival; ///< If it cannot win: the best guess that could, when known.
    double rivalExpected = 0;  ///< That guess's average.
};

/// One guess of a finished game, beside the best one.
struct TurnReview {
    Code guess;
    Code best;
    std::size_t before = 0; ///< Secrets left before the guess.
    std::size_t after = 0;  ///< Secrets left after its answer.
    double cost = 0;        ///< Guesses lost on average against the best guess.
    double luck = 0;        ///< Guesses that this answer saved against the average answer.
    bool proven = false;    ///< Whether the cost and the luck are exact.
    bool risked = false;    ///< It gave up a sure win within the limit on guesses.
};

/// The work after which the coach settles for a good guess: #endless at a rule set's usual size.
Work patienceFor(const FermiRules& rules);

/// Finds the best guess after turns that agree; a sure win within the guesses left comes first.
/// The patience is that of patienceFor() unless it is given.
Hint hintFor(const FermiRules& rules, const std::vector<Turn>& turns,
             std::optional<int> guessesLeft = {}, std::optional<Work> patience = {},
             const std::stop_token& stop = {});

/// Sets each turn of a game beside the best guess, which under a limit on guesses is the hint that
/// keeps to it. Each position gets the patience.
std::vector<TurnReview> review(const FermiRules& rules, const std::vector<Turn>& turns,
                               std::optional<int> maxGuesses = {},
                               std::optional<Work> patience = {}, const std::stop_token& stop = {});

/// Sets one guess beside the best, after turns that agree. What depends on its answer, which is
/// the luck and the secrets left, means nothing.
TurnReview reviewGuess(const FermiRules& rules, const std::vector<Turn>& turns, const Code& guess,
                       std::optional<int> maxGuesses = {}, const std::stop_token& stop = {});

/// How many secrets fit every turn.
std::size_t countSecrets(const FermiRules& rules, const std::vector<Turn>& turns);

/// Whether some secret fits every turn.
bool consistent(const FermiRules& rules, const std::vector<Turn>& turns);

/// The index of each turn that could be the one mistake among turns that contradict each other;
/// none if one mistake is not enough.
std::vector<std::size_t> suspects(const FermiRules& rules, const std::vector<Turn>& turns);

} // namespace parlor::fermi::solver
