/// @file
/// A review in plain words. Its decimals are left to the JSON.
#pragma once

#include <parlor/fermi/solver/coach.hpp>
#include <parlor/fermi/tutor/mistakes.hpp>
#include <parlor/text/language.hpp>

namespace parlor::text {

/// Whether a guess cost too little for a player to have done anything about it. One line serves
/// whether or not the cost is proven.
inline bool isNearlyBest(const fermi::solver::TurnReview& turn) {
    return turn.cost < fermi::solver::estimateError;
}

/// One fault of a turn's guess, as a sentence.
std::string describeMistake(const Language& tr, const fermi::solver::TurnReview& turn,
                            const fermi::tutor::Mistake& mistake);

/// Whether that sentence does without naming the better guess.
bool keepsBestSecret(const fermi::tutor::Mistake& mistake);

/// How a second try in a position compares with the `first` guess there, and with the best, which
/// is named only if the try is nearly as good.
std::string compareGuesses(const Language& tr, const fermi::solver::TurnReview& tried,
                           const fermi::solver::TurnReview& first);

/// Whether a guess was best or else how much it cost, and which was better.
std::string describeCost(const Language& tr, const fermi::solver::TurnReview& turn);

/// What a guess's answer left, and whether that was lucky.
std::string describeOutcome(const Language& tr, const fermi::solver::TurnReview& turn);

/// The choices and the luck of a whole game, in a sentence or two.
std::string summariseReview(const Language& tr, const std::vector<fermi::solver::TurnReview>& turns,
                            bool won);

/// What skill and par mean, and whether they are estimates.
std::string explainReview(const Language& tr, bool proven);

} // namespace parlor::text
