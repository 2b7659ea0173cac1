/// @file
/// How rule sets and answers are written in flags, saved games and typed input.
#pragma once

#include <parlor/core/message.hpp>
#include <parlor/fermi/clue_words.hpp>

namespace parlor::fermi {

/// Every rule set, in order.
inline constexpr std::array allRuleSets{RuleSet::Fermi, RuleSet::Bagels, RuleSet::BullsAndCows,
                                        RuleSet::Mastermind};

/// The name used in flags and saved games, such as `bulls-and-cows`.
std::string_view nameOf(RuleSet set);

/// The name under which statistics are kept, such as `fermi 3 of 9`.
std::string nameOf(const FermiRules& rules);

/// Reads a rule set's name in any letter case.
RuleSet readRuleSet(std::string_view text);

/// Reads words or the letters F, P and N, or two numbers where clues are only counted.
Answer readAnswer(const FermiRules& rules, const ClueWords& words, std::string_view text);

/// Says how to type what readAnswer() accepts.
Message explainAnswers(const FermiRules& rules, const ClueWords& words);

/// A legal guess to show a new player.
std::string exampleGuess(const FermiRules& rules);

} // namespace parlor::fermi
