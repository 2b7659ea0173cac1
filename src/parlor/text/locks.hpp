/// @file
/// Locks and their reasoning in words.
#pragma once

#include <parlor/fermi/clue_words.hpp>
#include <parlor/fermi/locks/lock.hpp>
#include <parlor/text/language.hpp>

namespace parlor::text {

/// What a clue's answer says, beside its guess or inside a sentence: `one right and in place`.
std::string describeClue(const Language& tr, const FermiRules& rules, const Answer& answer);

/// A step's words after its number, from its index.
inline std::string numberStep(const Language& tr, std::size_t index, const std::string& words) {
    return tr("Step {number}. {words}", {{"number", index + 1}, {"words", words}});
}

/// Such as `Easy`.
std::string levelName(const Language& tr, fermi::locks::Level level);

/// Why a code is not a lock's, by a clue that it does not fit.
std::string describeMisfit(const Language& tr, const fermi::locks::Lock& lock, const Code& code,
                           std::size_t clue);

/// What is to be found, in one sentence.
std::string introduceLock(const Language& tr, const FermiRules& rules);

/// How locks are read and graded, in a few paragraphs.
std::string explainLocks(const Language& tr, const FermiRules& rules);

/// One step of the way through some clues, as a few sentences.
std::string describeStep(const Language& tr, const FermiRules& rules,
                         const std::vector<Turn>& clues, const fermi::locks::Step& step);

/// The same for a step through the turns of a game.
std::string describeNudge(const Language& tr, const FermiRules& rules, const ClueWords& words,
                          const std::vector<Turn>& turns, const fermi::locks::Step& step);

} // namespace parlor::text
