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

const records::GameRecord* shownOn(const records::Dailies& dailies, records::GameKind kind,
                                   const std::string& usual, Date day) {
    constexpr std::array worth{0, 2, 4, 1, 3}; // Of each Progress.
    const auto worthOf = [&](const records::GameRecord* game) {
        return worth.at(static_cast<std::size_t>(progressOf(game)));
    };
    const records::GameRecord* shown = dailies.standing(usual, day);
    for (const records::GameRecord* game : dailies.on(day)) {
        if (game->kind == kind && progressOf(game) != Progress::Lost &&
            worthOf(game) > worthOf(shown)) {
            shown = game;
        }
    }
    return shown;
}

} // namespace parlor::app
