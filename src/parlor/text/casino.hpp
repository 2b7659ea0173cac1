/// @file
/// The casino's odds in figures and words.
#pragma once

#include <parlor/casino/odds/ledger.hpp>
#include <parlor/casino/odds/summary.hpp>
#include <parlor/text/language.hpp>

namespace parlor::text {

/// A probability as a percentage that is never rounded to a false 0% or 100%.
std::string percent(double probability);

/// One of a forecast's chances, which is 0% only if no dropped path could make it more.
std::string percent(const casino::odds::Forecast& forecast, double probability);

/// An average in cents as currency, which shows a fraction of a cent rather than round it away.
std::string average(double cents);

/// The house edge as a percentage, to four figures.
std::string edgeOf(const HouseRules& rules);

/// What a spin draws and what a hit pays.
std::string describeRules(const Language& tr, const HouseRules& rules);

/// How the game is played, in two paragraphs.
std::string explainCasino(const Language& tr, const HouseRules& rules);

/// The same for a dialogue, with how to leave it.
std::string casinoHelp(const Language& tr, const HouseRules& rules);

/// Says that a total stopped at the most that can be counted.
std::string explainCap(const Language& tr);

/// A stake's chance, its payout and its expected result.
std::string describeWager(const Language& tr, const HouseRules& rules, Money wager);

/// A player's latest result beside the expected one.
std::string describeLedger(const Language& tr, const casino::odds::Ledger& ledger);

/// Such as `$4.00 to $6.00`, or `$40.00 or more`.
std::string describeBin(const Language& tr, const casino::odds::Bin& bin);

/// A sentence for each thing about a forecast that might surprise.
std::vector<std::string> caveats(const Language& tr, const casino::odds::Plan& plan,
                                 const casino::odds::Forecast& forecast);

} // namespace parlor::text
