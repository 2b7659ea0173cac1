/// @file
/// One deduction that a player has yet to make use of.
#pragma once

#include <parlor/fermi/locks/lock.hpp>

/// The coach as a teacher: nudges, mistakes and skill.
namespace parlor::fermi::tutor {

/// A step whose clues are turns and whose one link finds one thing, if any is left. What the last
/// guess went against comes first, and what the board shows outright comes last. `noticed` is what
/// the player has marked or been told already, and no premise lies beyond that and the board.
/// A plain link `uses` the turns behind its premises.
std::optional<locks::Step> nudgeFor(const FermiRules& rules, const std::vector<Turn>& turns,
                                    const locks::Facts& noticed);

} // namespace parlor::fermi::tutor
