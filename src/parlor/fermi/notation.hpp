/// @file
/// How rule sets are written in flags and saved games.
#pragma once

#include <parlor/core/message.hpp>
#include <parlor/fermi/clue_words.hpp>

namespace parlor::fermi {

/// Every rule set, in order.
inline constexpr std::array allRuleSets{RuleSet::Fermi, RuleSet::Bagels, RuleSet::BullsAndCows,
                                        RuleSet::Mastermind};

/// Mastermind at the size that is sold as Super Mastermind: five places and eight colours.
inline FermiRules superMastermind() { return {RuleSet::Mastermind, 5, 8}; }

/// The name used in flags and saved games, such as `bulls-and-cows`.
std::string_view nameOf(RuleSet set);

/// The name under which statistics are kept, such as `fermi 3 of 9`.
std::string nameOf(const FermiRules& rules);

/// Reads a rule set's name in any letter case.
RuleSet readRuleSet(std::string_view text);

/// A legal guess to show a new player.
std::string exampleGuess(const FermiRules& rules);

} // namespace parlor::fermi
