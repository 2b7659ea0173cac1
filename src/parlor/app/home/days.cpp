/// @file
/// Wording days, streaks and months.
#include <parlor/app/home/days.hpp>

#include <parlor/text/locks.hpp>

namespace parlor::app {
namespace {

/// How a try stands, in a few words.
std::string describeTry(const text::Language& tr, const Daily& daily,
                        const records::GameRecord* game) {
    switch (progressOf(game)) {
    case Progress::Untried:
        return tr("Not played");
    case Progress::Begun:
        return tr("In progress");
    case Progress::Lost:
        return tr("Not solved");
    case Progress::Practised:
        return tr("Solved on another day");
    case Progress::Won:
        break;
    }
    return tr(daily.describeWin(game->plays));
}

} // namespace

std::string describeStreak(const text::Language& tr, const records::Streak& streak) {
    if (streak.current > 0) {
        return tr(plural("Streak: {count} day", "Streak: {count} days", streak.current));
    }
    return streak.longest > 0
               ? tr(plural("Best streak: {count} day", "Best streak: {count} days", streak.longest))
               : tr("No streak yet");
}

std::vector<DailyCard> todaysCards(const text::Language& tr, const records::Dailies& dailies,
                                   Date today) {
    const auto card = [&](const Daily& daily, const char* id, const std::string& name,
                          const std::string& untried) {
        const records::GameRecord* shown = daily.shown(dailies, today);
        return DailyCard{entryFor(daily.kind).screen, id, name, progressOf(shown),
                         shown == nullptr ? untried : describeTry(tr, daily, shown)};
    };
    return {
        card(dailyPuzzle(), "puzzle", tr("Today's puzzle"), tr("Not played yet")),
        card(dailyLock(), "lock", tr("Today's lock"),
             tr("{level}, not tried yet", {{"level", text::levelName(tr, dailyLevel(today))}}))};
}

std::string describeWait(const text::Language& tr, int minutes) {
    return minutes < 60 ? tr(plural("New ones come in {count} minute.",
                                    "New ones come in {count} minutes.", minutes))
                        : tr("New ones come in {hours} h {minutes} min.",
                             {{"hours", minutes / 60}, {"minutes", minutes % 60}});
}

MonthView monthOf(const text::Language& tr, const records::Dailies& dailies, const Daily& daily,
                  Date month, Date today) {
    const std::array names{msg("January"),   msg("February"), msg("March"),    msg("April"),
                           msg("May"),       msg("June"),     msg("July"),     msg("August"),
                           msg("September"), msg("October"),  msg("November"), msg("December")};
    const Date first = month.firstOfMonth();
    const std::string name = tr(names.at(static_cast<std::size_t>(first.parts()[1] - 1)));
    MonthView view{tr("{month} {year}", {{"month", name}, {"year", first.parts()[0]}}),
                   {tr(msgIn("weekday", "Mon")), tr(msgIn("weekday", "Tue")),
                    tr(msgIn("weekday", "Wed")), tr(msgIn("weekday", "Thu")),
                    tr(msgIn("weekday", "Fri")), tr(msgIn("weekday", "Sat")),
                    tr(msgIn("weekday", "Sun"))},
                   first.weekday(),
                   {},
                   {}};
    int won = 0;
    for (Date day = first; day.firstOfMonth() == first; ++day.days) {
        const records::GameRecord* shown = daily.shown(dailies, day);
        const Progress progress = progressOf(shown);
        const int number = day.days - first.days + 1;
        const std::string date = tr("{day} {month}", {{"day", number}, {"month", name}});
        const bool open = day <= today || shown != nullptr;
        view.days.push_back({number, progress,
                             open ? tr.labelled(date, describeTry(tr, daily, shown)) : date, open,
                             day == today});
        won += progress == Progress::Won || progress == Progress::Practised ? 1 : 0;
    }
    view.summary = tr(plural("{count} solved this month", "{count} solved this month", won));
    return view;
}

} // namespace parlor::app
