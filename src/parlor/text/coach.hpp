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

/// Names the turns, counted from 0, of which one is the mistake; none means that one is not enough.
std::string describeContradiction(const Language& tr, const std::vector<std::size_t>& suspects);

/// Gives the coach's average for a whole game, as something to beat.
std::string describeAverage(const Language& tr, double guesses);

/// The game that a position is from, the guess that was played there, and any limit.
std::string describeFirstTry(const Language& tr, const FermiRules& rules, const Code& played,
                             std::optional<int> guessesLeft);

} // namespace parlor::text
