/// @file
/// Two numbers that sum a game up.
#pragma once

#include <parlor/fermi/solver/coach.hpp>

namespace parlor::fermi::tutor {

/// 100 if every guess was best, and half as much for each guess that was wasted on average. The
/// answers play no part in it.
int skillOf(const std::vector<solver::TurnReview>& turns);

/// The guesses that it takes to find a secret by following every hint. If a limit on guesses
/// runs out, the count goes on past it.
int parFor(const FermiRules& rules, const Code& secret, std::optional<int> maxGuesses = {},
           const std::stop_token& stop = {});

} // namespace parlor::fermi::tutor
