/// @file
/// Wording a month and its days.
#include <parlor/app/home/days.hpp>

namespace parlor::app {

MonthView monthOf(const text::Language& tr, const records::Dailies& dailies, const Daily& daily,
                  Date month, Date today) {
    const std::array names{msg("January"),   msg("February"), msg("March"),    msg("April"),
                           msg("May"),       msg("June"),     msg("July"),     msg("August"),
                           msg("September"), msg("October"),  msg("November"), msg("December")};
    const Date first = month.firstOfMonth();
    const std::string name = tr(names.at(static_cast<std::size_t>(first.parts()[1] - 1)));
    MonthView view{tr("{month} {year}", {{"month", name}, {"year", first.parts()[0]}}),
                   weekdayNames(tr),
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
