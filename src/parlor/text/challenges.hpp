/// @file
/// The casino's challenges in words.
#pragma once

#include <parlor/casino/odds/challenge.hpp>
#include <parlor/text/casino.hpp>

namespace parlor::text {

/// The title of the challenge with a number, from 1.
std::string challengeTitle(const Language& tr, int number);

/// What that challenge teaches, to be told after it.
std::string challengeLesson(const Language& tr, int number);

/// What is to be turned into what, in how many spins, and under any limit.
std::string describeTask(const Language& tr, const casino::odds::Plan& plan);

/// The goal and the spins left.
std::string describeGoal(const Language& tr, const casino::odds::Attempt& attempt);

/// How a try that is over has ended.
std::string describeEnd(const Language& tr, const casino::odds::Attempt& attempt);

/// What the wager on a spin, counted from 1, cost in chance, and the best wager.
std::string describeDecision(const Language& tr, std::size_t spin,
                             const casino::odds::Decision& made);

/// The rules of a challenge, and how it is scored.
std::string explainChallenges(const Language& tr);

} // namespace parlor::text
