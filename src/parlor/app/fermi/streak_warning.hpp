/// @file
/// Telling the player before a streak is broken.
#pragma once

#include <parlor/app/archive.hpp>
#include <parlor/records/stakes.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// What a step would cost.
struct StreakWarning {
    std::string text;
    std::int64_t unfinished = 0; ///< The id of a game that could be finished instead.
};

/// The warning for a step in a game, if the step would break a streak.
std::optional<StreakWarning> streakWarning(const text::Language& tr, Archive& archive,
                                           const records::GameRecord& game, records::Step step);

} // namespace parlor::app
