/// @file
/// Locks that come from elsewhere, and may have any number of answers.
#pragma once

#include <parlor/fermi/clue_words.hpp>
#include <parlor/fermi/locks/lock.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// What some clues come to.
struct Solution {
    std::size_t count = 0;
    std::vector<Code> secrets;             ///< The first of those that fit.
    std::vector<fermi::locks::Step> steps; ///< None, if nothing fits.
    std::vector<std::size_t> suspects;     ///< In that case, the clues whose removal would mend it.
    fermi::locks::Level level = fermi::locks::Level::Hard; ///< Or harder.
};

/// Reads a guess and its answer, in any notation or in the words that a lock is shown with.
Turn readLockClue(const text::Language& tr, const FermiRules& rules, const ClueWords& words,
                  std::string_view line);

/// Solves at least one clue, and lists up to a number of secrets.
Solution solveLock(const FermiRules& rules, const std::vector<Turn>& clues, std::size_t mostListed);

/// The outcome in a sentence or two.
Message verdictOf(const Solution& solution);

} // namespace parlor::app
