/// @file
/// Wording days, streaks and months.
#include <parlor/app/fermi/days.hpp>

#include <parlor/app/fermi/lock_session.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/locks.hpp>

namespace parlor::app {
namespace {

using records::GameStatus;

/// The name under which a screen's usual dailies are kept.
std::string usualVariant(Screen screen) {
    return screen == Screen::Lock ? variantOf(RuleChoice().lockRules())
                                  : fermi::nameOf(FermiRules());
}

/// How a first try stands, as a kind and in a few words.
std::pair<Progress, std::string> stateOf(const text::Language& tr,
                                         const std::optional<records::GameRecord>& first) {
    if (!first) {
        return {Progress::Untried, tr("Not played")};
    }
    if (first->status == GameStatus::Open) {
        return {Progress::Begun, tr("In progress")};
    }
    if (first->status != GameStatus::Won) {
        return {Progress::Lost, tr("Not solved")};
    }
    return {Progress::Won,
            first->kind == records::GameKind::Lock
                ? tr(plural("Opened in {count} try", "Opened in {count} tries", first->plays))
                : tr(plural("Solved in {count} guess", "Solved in {count} guesses", first->plays))};
}

/// Such as `Streak: 3 days`.
std::string describeStreak(const text::Language& tr, std::int64_t days) {
    return days == 0 ? tr("No streak yet")
                     : tr(plural("Streak: {count} day", "Streak: {count} days", days));
}

} // namespace

std::vector<DailyCard> todaysCards(const text::Language& tr, const records::Dailies& dailies,
                                   Date today) {
    const auto card = [&](Screen screen, const char* id, const std::string& name,
                          const std::string& invitation) {
        const auto [progress, state] = stateOf(tr, dailies.firstTry(usualVariant(screen), today));
        const std::string& shown = progress == Progress::Untried ? invitation : state;
        const std::string streak =
            describeStreak(tr, dailies.streak(usualVariant(screen), today).current);
        return DailyCard{
            screen, id, name, progress, shown, streak, text::joined({shown, streak}, ". ")};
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
        const auto [progress, state] = stateOf(tr, dailies.firstTry(usualVariant(screen), day));
        const int number = day.days - first.days + 1;
        const std::string date = tr("{day} {month}", {{"day", number}, {"month", name}});
        view.days.push_back({number, progress, day > today ? date : tr.labelled(date, state),
                             day <= today, day == today});
        won += progress == Progress::Won ? 1 : 0;
    }
    view.summary =
        text::joined({tr(plural("{count} solved this month", "{count} solved this month", won)),
                      describeStreak(tr, dailies.streak(usualVariant(screen), today).current)},
                     " · ");
    return view;
}

} // namespace parlor::app
