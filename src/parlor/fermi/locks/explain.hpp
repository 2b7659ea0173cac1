/// @file
/// The way from some clues to their secret, in steps that a person can follow.
#pragma once

#include <parlor/fermi/locks/secret_set.hpp>

namespace parlor::fermi::locks {

/// The fewest clues that must be taken together to find the secret; nothing if three will not do.
std::optional<Level> levelOf(const Space& space, const std::vector<ClueSet>& clues);

/// How many suppositions lead to the secret, using as few clues at a time as will do; nothing if
/// one takes a search of the codes. Which lock a seed makes depends on this, so it must not change.
std::optional<int> countSuppositions(const Space& space, const std::vector<ClueSet>& clues);

/// Steps from some true facts to all that clues which agree can tell, each with as few clues as
/// will do. The first uses no clue if those facts lead somewhere by themselves.
std::vector<Step> explain(const Space& space, const std::vector<ClueSet>& clues,
                          const Facts& known = {});

/// The same for the clues of a lock.
std::vector<Step> explain(const Lock& lock, const Facts& known = {});

} // namespace parlor::fermi::locks
