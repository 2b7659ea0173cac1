#include <parlor/app/saving/dailies.hpp>

namespace parlor::app {

using records::GameStatus;

Random dailyRandom(Date date) {
    constexpr std::int64_t firstSeed = 0x5061726C6F720000; // "Parlor"
    return Random(static_cast<std::uint64_t>(firstSeed + date.days));
}

std::string describeTiming(const text::Language& tr, std::optional<Date> daily, Date today) {
    if (!daily || *daily == today) {
        return {};
    }
    return records::inTime(*daily, today) ? tr("It will count for your streak tomorrow.")
                                          : tr("It does not count for your streak.");
}

Progress progressOf(const records::GameRecord* game) {
    if (game == nullptr) {
        return Progress::Untried;
    }
    if (game->status == GameStatus::Won) {
        return inTime(*game) ? Progress::Won : Progress::Practised;
    }
    return game->status == GameStatus::Open ? Progress::Begun : Progress::Lost;
}

const records::GameRecord* Daily::shown(const records::Dailies& dailies, Date day) const {
    constexpr std::array worth{0, 2, 4, 1, 3}; // Of each Progress.
    const auto worthOf = [&](const records::GameRecord* game) {
        return worth.at(static_cast<std::size_t>(progressOf(game)));
    };
    const records::GameRecord* furthest = standing(dailies, day);
    for (const records::GameRecord* game : dailies.on(day)) {
        if (game->kind == kind && (progressOf(game) != Progress::Lost || day < dailies.today()) &&
            worthOf(game) > worthOf(furthest)) {
            furthest = game;
        }
    }
    return furthest;
}

std::string headlineToShare(const text::Language& tr, const std::string& name,
                            const records::GameRecord& game, std::vector<std::string> results) {
    std::string day;
    if (game.daily) {
        const int number = game.daily->days - Date::of(2026, 1, 1).days + 1;
        day = number > 0 ? '#' + std::to_string(number) : game.daily->toString();
    }
    results.insert(results.begin(), text::joined({tr("Parlor {name}", {{"name", name}}), day}));
    if (game.status == GameStatus::Won) {
        results.push_back(game.assisted ? tr("assisted") : tr("no hints"));
    }
    return text::joined(results, " · ");
}

std::string nameOfDay(const text::Language& tr, std::optional<Date> day, Date today) {
    if (day != today) {
        return day ? day->toString() : "";
    }
    const std::array weekdays{msg("Monday"), msg("Tuesday"),  msg("Wednesday"), msg("Thursday"),
                              msg("Friday"), msg("Saturday"), msg("Sunday")};
    return tr(weekdays.at(static_cast<std::size_t>(today.weekday())));
}

} // namespace parlor::app
