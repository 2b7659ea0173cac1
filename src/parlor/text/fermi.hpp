/// @file
/// Fermi's rules, answers and results in words.
#pragma once

#include <parlor/core/date.hpp>
#include <parlor/fermi/clue_words.hpp>
#include <parlor/fermi/puzzle.hpp>
#include <parlor/text/language.hpp>

namespace parlor::text {

/// Reads an answer as fermi::readAnswer() does, and also as the language words its counts.
Answer readAnswer(const Language& tr, const FermiRules& rules, const ClueWords& words,
                  std::string_view typed);

/// Words a sentence about the secret in the form that suits the rules, with `{length}` spelt out
/// and `{lowest}` and `{highest}` for the digits in use.
std::string aboutSecret(const Language& tr, const FermiRules& rules, Message different,
                        Message repeating);

/// The name of a member of the family, such as `Mastermind`.
std::string gameName(const Language& tr, RuleSet set);

/// The same for some rules, whose size may have a name of its own.
std::string gameName(const Language& tr, const FermiRules& rules);

/// The player's own words or, if those are the defaults, the words that go with the rule set.
ClueWords wordsFor(const Language& tr, const FermiRules& rules, const ClueWords& chosen);

/// Such as `Fermi Pico Nano`, or `Bulls: 1, Cows: 2` where clues are only counted.
std::string describeAnswer(const Language& tr, const FermiRules& rules, const ClueWords& words,
                           const Answer& answer);

/// How many of one clue a guess earned, such as `1 Bull` or `2 Cows`.
std::string describeCount(const Language& tr, const ClueWords& words, Clue clue,
                          std::int64_t count);

/// Says that a guess was made already, in the turn with a number.
std::string describeRepeat(const Language& tr, const Code& guess, int turn);

/// How the game is played, in a few lines.
std::string explainRules(const Language& tr, const FermiRules& rules, const ClueWords& words);

/// Words the name under which a rule set's statistics are kept, such as `fermi 3 of 9`.
std::string describeVariant(const Language& tr, std::string_view variant);

/// Sums up the skill of some games.
std::string describeSkills(const Language& tr, std::int64_t games, int average, int latest);

/// What makes a day count for the streak, and what earns a star.
std::string explainDays(const Language& tr);

/// What leaves a game out of averages and bests.
std::string explainAssisted(const Language& tr);

/// The colours of a game's last ten answers, a line of squares for each.
std::string squaresOf(const Language& tr, const fermi::Puzzle& puzzle);

} // namespace parlor::text
