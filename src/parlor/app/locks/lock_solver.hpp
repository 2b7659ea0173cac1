/// @file
/// Locks that come from elsewhere, and may have any number of answers.
#pragma once

#include <parlor/app/locks/pasted.hpp>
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
    bool needsRepeats = false;                             ///< As in PastedLock.
};

/// Lists up to a number of secrets, and refuses a lock with no clue.
Solution solveLock(const PastedLock& lock, std::size_t mostListed);

/// The outcome in a sentence or two.
Message verdictOf(const Solution& solution);

} // namespace parlor::app
