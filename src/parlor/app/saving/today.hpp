/// @file
/// How the player stands with today's dailies and this week's, in words.
#pragma once

#include <parlor/app/links/screen.hpp>
#include <parlor/app/saving/archive.hpp>
#include <parlor/app/saving/dailies.hpp>

namespace parlor::app {

/// Today's puzzle or today's lock.
struct DailyCard {
    Screen screen;
    std::string id;
    std::string name;
    std::string flavour; ///< Its rules, or its level.
    Progress progress;
    std::string state;
};

/// One day of this week.
struct WeekDay {
    std::string name;
    bool solved = false; ///< It counts for the streak.
    int stars = 0;       ///< No more than two are drawn.
    bool today = false;
};

/// This week from Monday, and the streak.
struct WeekView {
    std::vector<WeekDay> days;
    std::string description; ///< Of those days.
    std::string streak;
};

/// What follows the result of one of today's dailies.
struct EndingView {
    WeekView week;
    std::string milestone; ///< Something to celebrate; usually empty.
    std::string wait;      ///< When the next dailies come; empty while one of today's is left.
};

/// How a try stands, in a few words; null stands for none.
std::string describeTry(const text::Language& tr, const Daily& daily,
                        const records::GameRecord* game);

/// The short names of the days, from Monday.
std::vector<std::string> weekdayNames(const text::Language& tr);

/// The streak or, once it has ended, the best there has been.
std::string describeStreak(const text::Language& tr, const records::Streak& streak);

/// Says when the next day's dailies come.
std::string describeWait(const text::Language& tr, int minutes);

/// A card for each of today's dailies.
std::vector<DailyCard> todaysCards(const text::Language& tr, const records::Dailies& dailies,
                                   Date today);

/// The first of those that has not been finished, if any.
std::optional<DailyCard> dailyLeft(const text::Language& tr, const records::Dailies& dailies,
                                   Date today);

/// The week that holds today.
WeekView weekOf(const text::Language& tr, const records::Dailies& dailies, Date today);

/// The ending of a game, if it is the saved result of one of today's dailies.
std::optional<EndingView> endingOf(const text::Language& tr, const Archive& archive,
                                   const records::Dailies& dailies,
                                   const records::GameRecord& game);

} // namespace parlor::app
