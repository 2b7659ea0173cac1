/// @file
/// Fermi's rules and answers in words, for both front ends.
#pragma once

#include <parlor/core/message.hpp>
#include <parlor/fermi/clue_words.hpp>

namespace parlor {

/// Every rule set, in order.
inline constexpr std::array allRuleSets{RuleSet::Fermi, RuleSet::Bagels, RuleSet::BullsAndCows,
                                        RuleSet::Mastermind};

/// @param set Any rule set.
/// @return Its name in flags and saved games, such as `bulls-and-cows`.
std::string_view nameOf(RuleSet set);

/// @param rules Any rules.
/// @return Their name in statistics, such as `fermi 3 of 9`.
std::string nameOf(const FermiRules& rules);

/// @param text A rule set's name, in any letter case.
/// @return The rule set.
RuleSet readRuleSet(std::string_view text);

/// @param rules The rules in force.
/// @return Such as `three different digits from 1 to 9`.
std::string describeSecret(const FermiRules& rules);

/// @param rules The rules in force.
/// @param words The words for the clues.
/// @param answer What a guess earned.
/// @return Such as `Fermi Pico Nano`, or `Bulls: 1, Cows: 2`.
std::string describeAnswer(const FermiRules& rules, const ClueWords& words, const Answer& answer);

/// @param rules The rules in force.
/// @param words The words for the clues.
/// @return How the game is played, in a few lines.
std::string explainRules(const FermiRules& rules, const ClueWords& words);

/// @param rules The rules in force.
/// @param chosen The words that the player asked for.
/// @return Those words or, if they are the defaults, the rule set's own.
ClueWords wordsFor(const FermiRules& rules, const ClueWords& chosen);

/// @param rules The rules in force.
/// @param words The words for the clues.
/// @return How to type an answer for readAnswer().
Message explainAnswers(const FermiRules& rules, const ClueWords& words);

/// @param rules The rules in force.
/// @param words The words for the clues.
/// @param text Words, or the letters F, P and N; for counted clues, also two numbers.
/// @return The answer, with a clue for each digit.
Answer readAnswer(const FermiRules& rules, const ClueWords& words, std::string_view text);

/// @param rules The rules in force.
/// @return A legal guess to show as an example.
std::string exampleGuess(const FermiRules& rules);

} // namespace parlor
