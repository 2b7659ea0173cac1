/// @file
/// Jobs as text, in which they cross to the second Worker and back.
#pragma once

#include <parlor/app/casino/odds_job.hpp>
#include <parlor/app/fermi/coach_jobs.hpp>
#include <parlor/app/fermi/retry_job.hpp>
#include <parlor/app/fermi/review_job.hpp>
#include <parlor/app/kit/members.hpp>

#include <any>

namespace parlor::web {

/// Writes the job of an app::Jobs::Task.
std::string writeJob(const std::any& job);

/// Does a job that has been written, and writes its result.
std::string work(const std::string& job, const text::Language& tr = {});

/// Reads that result, for the task to deliver.
std::any readResult(const std::string& result);

} // namespace parlor::web

/// @cond
namespace parlor::app {

PARLOR_MEMBERS(Turn, guess, answer)
PARLOR_MEMBERS(HintJob, rules, turns, guessesLeft)
PARLOR_MEMBERS(ReviewJob, rules, turns, secret, maxGuesses)
PARLOR_MEMBERS(Review, skill, par, won, turns, mistakes)
PARLOR_MEMBERS(RetryJob, rules, turns, maxGuesses, played, guess)
PARLOR_MEMBERS(Comparison, right, words)
PARLOR_MEMBERS(OddsJob, plan, crowdSeed)
PARLOR_MEMBERS(OddsResult, cards, summary, csv)
PARLOR_MEMBERS(casino::odds::Plan, bankroll, wager, spins, system, goal, type, rules, limit, chip)
PARLOR_MEMBERS(fermi::solver::Hint, remaining, listed, guess, expected, proven, risky, lastChance,
               couldWin, answers, mostLeft, rival, rivalExpected)
PARLOR_MEMBERS(fermi::solver::TurnReview, guess, best, before, after, cost, luck, proven, risked)

} // namespace parlor::app
/// @endcond
