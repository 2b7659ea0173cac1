/// @file
/// Wording days, streaks and months.
#include <parlor/app/home/days.hpp>

#include <parlor/app/fermi/stored.hpp>
#include <parlor/app/locks/lock_session.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/locks.hpp>

namespace parlor::app {
namespace {

using records::GameStatus;

/// The rules of a screen's dailies that everyone has.
FermiRules usualRules(Screen screen) {
    return screen == Screen::Lock ? LockSettings().choice.rules() : FermiRules();
}

/// How far a try has come.
Progress progressOf(const records::GameRecord* game) {
    if (game == nullptr) {
        return Progress::Untried;
    }
    if (game->status == GameStatus::Won) {
        return inTime(*game) ? Progress::Won : Progress::Practised;
    }
    return game->status == GameStatus::Open ? Progress::Begun : Progress::Lost;
}

/// The try that stands for a day's puzzle or lock, if any does. A loss under other rules does not,
/// since it would hide a daily that can still be won.
const records::GameRecord* shownOn(const records::Dailies& dailies, Screen screen, Date day) {
    constexpr std::array worth{0, 2, 4, 1, 3}; // Of each Progress.
    const auto worthOf = [&](const records::GameRecord* game) {
        return worth.at(static_cast<std::size_t>(progressOf(game)));
    };
    const bool lock = screen == Screen::Lock;
    const FermiRules usual = usualRules(screen);
    const records::GameRecord* shown =
        dailies.standing(lock ? variantOf(usual) : fermi::nameOf(usual), day);
    for (const records::GameRecord* game : dailies.on(day)) {
        if ((game->kind == records::GameKind::Lock) == lock && progressOf(game) != Progress::Lost &&
            worthOf(game) > worthOf(shown)) {
            shown = game;
        }
    }
    return shown;
}

/// How a try stands, in a few words.
std::string describeTry(const text::Language& tr, const records::GameRecord* game) {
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
    return game->kind == records::GameKind::Lock
               ? tr(plural("Opened in {count} try", "Opened in {count} tries", game->plays))
               : tr(plural("Solved in {count} guess", "Solved in {count} guesses", game->plays));
}

} // namespace

FermiRules rulesOn(const records::Dailies& dailies, Screen screen, Date day) {
    const records::GameRecord* shown = shownOn(dailies, screen, day);
    return (shown == nullptr ? std::nullopt : rulesIn(shown->settings))
        .value_or(usualRules(screen));
}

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
    const auto card = [&](Screen screen, const char* id, const std::string& name,
                          const std::string& invitation) {
        const records::GameRecord* shown = shownOn(dailies, screen, today);
        return DailyCard{screen, id, name, progressOf(shown),
                         shown == nullptr ? invitation : describeTry(tr, shown)};
    };
    return {
        card(Screen::Fermi, "puzzle", tr("Today's puzzle"), tr("Not played yet")),
        card(Screen::Lock, "lock", tr("Today's lock"),
             tr("{level}, not tried yet", {{"level", text::levelName(tr, dailyLevel(today))}}))};
}

std::string describeWait(const text::Language& tr, int minutes) {
    return minutes < 60 ? tr(plural("New ones come in {count} minute.",
                                    "New ones come in {count} minutes.", minutes))
                        : tr("New ones come in {hours} h {minutes} min.",
                             {{"hours", minutes / 60}, {"minutes", minutes % 60}});
}

MonthView monthOf(const text::Language& tr, const records::Dailies& dailies, Screen screen,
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
        const records::GameRecord* shown = shownOn(dailies, screen, day);
        const Progress progress = progressOf(shown);
        const int number = day.days - first.days + 1;
        const std::string date = tr("{day} {month}", {{"day", number}, {"month", name}});
        const bool open = day <= today || shown != nullptr;
        view.days.push_back({number, progress,
                             open ? tr.labelled(date, describeTry(tr, shown)) : date, open,
                             day == today});
        won += progress == Progress::Won || progress == Progress::Practised ? 1 : 0;
    }
    view.summary = tr(plural("{count} solved this month", "{count} solved this month", won));
    return view;
}

} // namespace parlor::app
