/// @file
/// Locks in words.
#pragma once

#include <parlor/core/date.hpp>
#include <parlor/fermi/locks/lock.hpp>
#include <parlor/text/language.hpp>

namespace parlor::text {

/// What a clue's answer says, beside its guess or inside a sentence: `one right and in place`.
std::string describeClue(const Language& tr, const FermiRules& rules, const Answer& answer);

/// Such as `Easy`.
std::string levelName(const Language& tr, fermi::locks::Level level);

/// What a lock is called, by its level and by any day or grade.
std::string lockTitle(const Language& tr, const fermi::locks::Lock& lock, const std::string& day);

/// A length of time as a clock shows it: `1:42`, or `1:02:03`.
std::string clockTime(int seconds);

/// Why a code is not a lock's, by a clue that it does not fit.
std::string describeMisfit(const Language& tr, const fermi::locks::Lock& lock, const Code& code,
                           std::size_t clue);

/// What is to be found, in one sentence.
std::string introduceLock(const Language& tr, const FermiRules& rules);

/// How locks are read and graded, in a few paragraphs.
std::string explainLocks(const Language& tr, const FermiRules& rules);

} // namespace parlor::text
