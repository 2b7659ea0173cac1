/// @file
/// Telling the player before a deed that cannot be taken back.
#pragma once

#include <parlor/app/saving/archive.hpp>
#include <parlor/records/stakes.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// What a deed would cost.
struct Warning {
    std::string title;
    std::string text;
    std::int64_t unfinished = 0; ///< The id of a game that could be finished instead.
};

/// The warning for a first guess in Fermi, if it would end a run of wins.
std::optional<Warning> warnOfGuess(const text::Language& tr, Archive& archive,
                                   const records::GameRecord& game);

/// The warning for giving up, if that would end a run of wins, or spend the only try at a daily or
/// a friend's invitation that can still count.
std::optional<Warning> warnOfGivingUp(const text::Language& tr, Archive& archive,
                                      const records::GameRecord& game, bool invitation = false);

} // namespace parlor::app
