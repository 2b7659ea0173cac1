/// @file
/// The coach's review, as a job.
#pragma once

#include <parlor/app/kit/report.hpp>
#include <parlor/fermi/puzzle.hpp>
#include <parlor/fermi/solver/coach.hpp>

#include <algorithm>

namespace parlor::app {

/// What the coach makes of a game.
struct Review {
    int skill = 0;
    int par = 0;
    bool won = false;
    std::vector<fermi::solver::TurnReview> turns;
    std::vector<std::vector<std::string>> mistakes; ///< Sentences, for each turn that had a cost.
};

/// The work of reviewing a game, which may take a second or two for each guess.
struct ReviewJob {
    FermiRules rules;
    std::vector<Turn> turns;
    Code secret;
    std::optional<int> maxGuesses = {};

    /// Does the work, or throws Cancelled once it is stopped.
    [[nodiscard]] Review run(const text::Language& tr, const std::stop_token& stop = {}) const;
};

/// The job of reviewing a game as far as it has been played.
inline ReviewJob reviewJobFor(const fermi::Puzzle& puzzle) {
    return {puzzle.rules(), puzzle.turns(), puzzle.secret(), puzzle.maxGuesses()};
}

/// The index of the first of a review's turns, of which it must have some, that cost the most.
inline std::size_t costliestOf(const Review& review) {
    return static_cast<std::size_t>(
        std::ranges::max_element(review.turns, {}, &fermi::solver::TurnReview::cost) -
        review.turns.begin());
}

/// A card that sums a review up, one for each guess, and one that explains the figures. Perfect
/// play needs only the first. The card of a costly guess has a button.
std::vector<Card> cardsOf(const text::Language& tr, const Review& review);

} // namespace parlor::app
