/// @file
/// The casino's odds in figures and words.
#pragma once

#include <parlor/casino/odds/ledger.hpp>
#include <parlor/casino/odds/summary.hpp>
#include <parlor/text/language.hpp>

namespace parlor::text {

/// Reads a type of player as parlor::readPlayerType() does, or in the language's own capitals.
std::string_view readPlayerType(const Language& tr, std::string_view typed);

/// The numbers of a spin, between commas.
std::string listNumbers(const Language& tr, const std::vector<int>& numbers);

/// A probability as a percentage that is never rounded to a false 0% or 100%, or under 0.01% as
/// `1 in 54,872`. If it may be too low by a `doubt`, the digits which that could change are zeros.
std::string describeChance(const Language& tr, double probability, double doubt = 0);

/// A forecast's main chances, each of which is 0% only if no dropped path could make it more.
struct Chances {
    std::string broke;
    std::string ahead;
    std::string goal; ///< Empty without one.
};

/// Words those.
Chances chancesOf(const Language& tr, const casino::odds::Plan& plan,
                  const casino::odds::Forecast& forecast);

/// A mean number of spins, to a tenth if it is small.
std::string averageSpins(double spins);

/// Every final balance and its probability, for a spreadsheet.
std::string asCsv(const casino::odds::Distribution& outcomes);

/// Says in a sentence how a system chooses its stakes.
std::string explainSystem(const Language& tr, casino::odds::System system);

/// Says what a result that is net of credit leaves out.
std::string explainCredit(const Language& tr);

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

/// A sentence for each thing about a plan or its forecast that might surprise.
std::vector<std::string> caveats(const Language& tr, const casino::odds::Plan& plan,
                                 const casino::odds::Forecast& forecast);

} // namespace parlor::text
