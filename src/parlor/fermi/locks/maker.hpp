/// @file
/// Making locks. A seed gives the same lock in every release.
#pragma once

#include <parlor/core/random.hpp>
#include <parlor/fermi/locks/grades.hpp>
#include <parlor/fermi/locks/secret_set.hpp>

namespace parlor::fermi::locks {

/// A lock of exactly a level, with no spare clue and no step that takes a search; refused if the
/// rules have none to offer.
Lock makeLock(const Space& space, Level level, Random& random);

/// The same for one of the #grades, by its number.
Lock makeLock(int grade, Random& random);

} // namespace parlor::fermi::locks
