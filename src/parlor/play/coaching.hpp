/// @file
/// The coach's findings in words.
#pragma once

#include <parlor/fermi/solver/coach.hpp>

#include <string>

namespace parlor {

/// @param hint Any hint.
/// @return How many secrets remain, and which when they are few.
std::string describeRemaining(const fermi::solver::Hint& hint);

/// @param hint Any hint.
/// @return Its sentences: what remains, the guess and its average, and why it is best.
std::vector<std::string> describeHint(const fermi::solver::Hint& hint);

/// @param turn One turn's review.
/// @return What the guess cost, such as `best` or `0.25, against 456`.
std::string describeCost(const fermi::solver::TurnReview& turn);

/// @param turn One turn's review.
/// @return How lucky the answer was, such as `+0.40, lucky`.
std::string describeLuck(const fermi::solver::TurnReview& turn);

/// @param reviews A game's review.
/// @return What its figures mean, and whether any is an estimate.
std::string explainReview(const std::vector<fermi::solver::TurnReview>& reviews);

} // namespace parlor
