/// @file
/// The coach's findings in words.
#pragma once

#include <parlor/fermi/solver/coach.hpp>
#include <parlor/text/language.hpp>

namespace parlor::text {

/// How many secrets remain, and which when they are few.
std::string describeRemaining(const Language& tr, const fermi::solver::Hint& hint);

/// A sentence each for what remains, the guess with its average, and why it is best.
std::vector<std::string> describeHint(const Language& tr, const fermi::solver::Hint& hint);

/// Such as `best` or `0.25, against 456`.
std::string describeCost(const Language& tr, const fermi::solver::TurnReview& turn);

/// Such as `+0.40, lucky`.
std::string describeLuck(const Language& tr, const fermi::solver::TurnReview& turn);

/// What a review's figures mean, and whether any is an estimate.
std::string explainReview(const Language& tr,
                          const std::vector<fermi::solver::TurnReview>& reviews);

/// Names the turns, counted from 0, of which one is the mistake; none means that one is not enough.
std::string describeContradiction(const Language& tr, const std::vector<std::size_t>& suspects);

} // namespace parlor::text
