/// @file
/// The way from some clues to their secret, in steps that a person can follow.
#pragma once

#include <parlor/fermi/locks/secret_set.hpp>

namespace parlor::fermi::locks {

/// The fewest clues that must be taken together to find the secret; nothing if three will not do.
std::optional<Level> levelOf(const Space& space, const std::vector<ClueSet>& clues);

/// Steps to all that clues which agree can tell, each with as few clues as will do.
std::vector<Step> explain(const Space& space, const std::vector<ClueSet>& clues);

/// The same for the clues of a lock.
std::vector<Step> explain(const Lock& lock);

} // namespace parlor::fermi::locks
