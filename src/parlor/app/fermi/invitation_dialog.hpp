/// @file
/// The form that makes an invitation, or takes a friend's.
#pragma once

#include <parlor/app/kit/presenter.hpp>
#include <parlor/fermi/invitation.hpp>

namespace parlor::app {

/// Takes a friend's invitation, and any limit on guesses that came with it.
using AcceptInvitation = std::function<void(const fermi::Invitation&, std::optional<int>)>;

/// Gives `make` any secret that was typed for some rules, or else gives `play` a friend's
/// invitation.
Dialog invitationDialog(const text::Language& tr, const FermiRules& rules,
                        const std::function<void(const std::optional<Code>&)>& make,
                        const AcceptInvitation& play);

} // namespace parlor::app
