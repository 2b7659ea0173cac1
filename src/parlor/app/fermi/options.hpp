/// @file
/// The form that sets up a game of Fermi.
#pragma once

#include <parlor/app/fermi/settings.hpp>
#include <parlor/app/kit/presenter.hpp>

namespace parlor::app {

/// Starts from the present settings, and gives `apply` the new ones. Only the player, and not the
/// computer as guesser, can be given a limit.
Dialog fermiOptions(const text::Language& tr, const FermiSettings& now, bool withLimit,
                    const std::function<void(const FermiSettings&)>& apply);

} // namespace parlor::app
