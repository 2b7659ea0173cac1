/// @file
/// What a guess or giving up would cost in Fermi.
#pragma once

#include <parlor/app/fermi/stakes.hpp>
#include <parlor/app/saving/warning.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// The warning for a first guess in Fermi, if it would end a run of wins.
std::optional<Warning> warnOfGuess(const text::Language& tr, Archive& archive,
                                   const records::GameRecord& game);

/// The warning for giving up, if that would end a run of wins, or spend the only try at a daily or
/// a friend's invitation that can still count.
std::optional<Warning> warnOfGivingUp(const text::Language& tr, Archive& archive,
                                      const records::GameRecord& game, bool invitation);

} // namespace parlor::app
