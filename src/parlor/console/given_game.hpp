/// @file
/// A game of Fermi that was played elsewhere, and is given on the command line.
#pragma once

#include <parlor/app/fermi/fermi_session.hpp>

namespace parlor::console {

/// The flags that describe such a game. `valueName` stands for its guesses in the help.
app::Flags gameFlags(app::FermiSettings& settings, std::vector<Code>& guesses,
                     const char* valueName);

/// Plays some guesses at the secret of some settings, or refuses the first that cannot be played.
fermi::Puzzle replay(const text::Language& tr, const app::FermiSettings& settings,
                     const std::vector<Code>& guesses);

} // namespace parlor::console
