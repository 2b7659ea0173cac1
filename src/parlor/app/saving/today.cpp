/// @file
/// Wording the day, the week and the streak.
#include <parlor/app/saving/today.hpp>

#include <parlor/app/saving/kind.hpp>

namespace parlor::app {
namespace {

using records::GameRecord;

/// What there is to celebrate, if a game has just made it so.
std::string milestoneOf(const text::Language& tr, const records::Dailies& dailies,
                        const GameRecord& game, const WeekView& week) {
    const std::vector<const GameRecord*> solved = dailies.solvedOn(dailies.today());
    if (std::ranges::count(solved, game.id, &GameRecord::id) == 0) {
        return {};
    }
    const auto isSooner = [&game](const GameRecord* other) {
        return std::pair(other->played, other->id) < std::pair(game.played, game.id);
    };
    const auto earlier = std::ranges::count_if(solved, isSooner);
    const auto [streak, stars] = dailies.days();
    const bool star = earnsStar(game) && earlier + 1 == std::ssize(solved);
    if (star && std::ranges::all_of(week.days, [](const WeekDay& day) { return day.stars == 2; })) {
        return tr("A perfect week: every star!");
    }
    const std::int64_t run = streak.current;
    if (earlier == 0 && (std::ranges::count(std::array{3, 7, 14, 30}, run) > 0 || run % 50 == 0 ||
                         run % 365 == 0)) {
        return tr(counted("{count} days in a row!", run));
    }
    if (star && stars == 1) {
        return tr("Your first star!");
    }
    return star && (stars == 10 || stars % 25 == 0)
               ? tr(counted("That makes {count} stars!", stars))
               : "";
}

} // namespace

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

std::vector<std::string> weekdayNames(const text::Language& tr) {
    return {tr(msgIn("weekday", "Mon")), tr(msgIn("weekday", "Tue")), tr(msgIn("weekday", "Wed")),
            tr(msgIn("weekday", "Thu")), tr(msgIn("weekday", "Fri")), tr(msgIn("weekday", "Sat")),
            tr(msgIn("weekday", "Sun"))};
}

std::string describeStreak(const text::Language& tr, const records::Streak& streak) {
    if (streak.current > 0) {
        return tr(plural("Streak: {count} day", "Streak: {count} days", streak.current));
    }
    return streak.longest > 0
               ? tr(plural("Best streak: {count} day", "Best streak: {count} days", streak.longest))
               : tr("No streak yet");
}

std::string describeWait(const text::Language& tr, int minutes) {
    return minutes < 60 ? tr(plural("New ones come in {count} minute.",
                                    "New ones come in {count} minutes.", minutes))
                        : tr("New ones come in {hours} h {minutes} min.",
                             {{"hours", minutes / 60}, {"minutes", minutes % 60}});
}

std::vector<DailyCard> todaysCards(const text::Language& tr, const records::Dailies& dailies,
                                   Date today) {
    std::vector<DailyCard> cards;
    for (const Kind& kind : kinds()) {
        if (const Daily* daily = kind.daily) {
            const GameRecord* game = daily->standing(dailies, today);
            cards.push_back(
                {kind.screen, daily->id, tr(daily->name), daily->flavourOn(tr, today),
                 progressOf(game),
                 game == nullptr ? tr("Not played yet") : describeTry(tr, *daily, game)});
        }
    }
    return cards;
}

std::optional<DailyCard> dailyLeft(const text::Language& tr, const records::Dailies& dailies,
                                   Date today) {
    for (const DailyCard& card : todaysCards(tr, dailies, today)) {
        if (card.progress == Progress::Untried || card.progress == Progress::Begun) {
            return card;
        }
    }
    return std::nullopt;
}

WeekView weekOf(const text::Language& tr, const records::Dailies& dailies, Date today) {
    WeekView week{{}, {}, describeStreak(tr, dailies.days().streak)};
    int stars = 0;
    for (Date day{today.days - today.weekday()}; const std::string& name : weekdayNames(tr)) {
        const std::vector<const GameRecord*> solved = dailies.solvedOn(day);
        const auto own =
            std::ranges::count_if(solved, [](const GameRecord* game) { return earnsStar(*game); });
        week.days.push_back(
            {name, !solved.empty(), std::min(static_cast<int>(own), 2), day == today});
        stars += static_cast<int>(own);
        ++day.days;
    }
    week.description =
        tr("This week: {solved} of 7 days solved. Stars: {stars}.",
           {{"solved", std::ranges::count(week.days, true, &WeekDay::solved)}, {"stars", stars}});
    return week;
}

std::optional<EndingView> endingOf(const text::Language& tr, const Archive& archive,
                                   const records::Dailies& dailies, const GameRecord& game) {
    const Date today = archive.today();
    if (game.daily != today || game.status == records::GameStatus::Open || game.id == 0) {
        return std::nullopt;
    }
    const WeekView week = weekOf(tr, dailies, today);
    return EndingView{week, milestoneOf(tr, dailies, game, week),
                      dailyLeft(tr, dailies, today) ? "" : describeWait(tr, archive.minutesLeft())};
}

} // namespace parlor::app
