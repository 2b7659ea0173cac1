/// @file
/// The form that makes a challenge, or takes a friend's.
#pragma once

#include <parlor/app/kit/presenter.hpp>

namespace parlor::app {

/// Takes a friend's challenge, and any limit on guesses that came with it.
using PlayChallenge = std::function<void(const fermi::Challenge&, std::optional<int>)>;

/// Gives `make` any secret that was typed for some rules, or else gives `play` a friend's
/// challenge.
Dialog challengeDialog(const text::Language& tr, const FermiRules& rules,
                       const std::function<void(const std::optional<Code>&)>& make,
                       const PlayChallenge& play);

} // namespace parlor::app
