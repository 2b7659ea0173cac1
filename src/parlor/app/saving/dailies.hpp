/// @file
/// What every daily has in common.
#pragma once

#include <parlor/core/random.hpp>
#include <parlor/records/dailies.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// How far a daily has come.
enum class Progress : std::uint8_t {
    Untried,
    Begun,
    Won,
    Lost,
    Practised, ///< Solved, but too late or too early to count.
};

/// Where a day's chance begins.
Random dailyRandom(Date date);

/// Says whether a day's puzzle or lock will count for the streak; empty for today's, which does.
std::string describeTiming(const text::Language& tr, std::optional<Date> daily, Date today);

/// How far a try has come; null stands for none.
Progress progressOf(const records::GameRecord* game);

/// The try that stands for a day in one kind of game, if any does. It is that of the usual variant,
/// unless the player has come further in another. A loss in another does not stand, since it would
/// hide a daily that can still be won.
const records::GameRecord* shownOn(const records::Dailies& dailies, records::GameKind kind,
                                   const std::string& usual, Date day);

} // namespace parlor::app
