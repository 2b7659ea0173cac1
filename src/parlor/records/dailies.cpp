#include <parlor/records/dailies.hpp>

namespace parlor::records {

Dailies::Dailies(Store& store) {
    store.read([&] {
        store.forEachDaily([this](const GameRecord& game) {
            // An import may bring an earlier try than the one that is here.
            const auto [first, end] = tries_.equal_range({game.variant, *game.daily});
            const auto later = std::find_if(first, end, [&game](const auto& each) {
                return each.second.started / 1000 > game.started / 1000;
            });
            tries_.emplace_hint(later, std::pair(game.variant, *game.daily), game);
        });
    });
}

std::optional<GameRecord> Dailies::firstTry(const std::string& variant, Date day) const {
    const auto [first, end] = tries_.equal_range({variant, day});
    return first == end ? std::nullopt : std::optional(first->second);
}

Streak Dailies::streak(const std::string& variant, Date today) const {
    std::vector<GameRecord> games;
    for (const auto& [key, game] : tries_) {
        if (key.first == variant) {
            games.push_back(game);
        }
    }
    return dailyStreakOf(games, today);
}

} // namespace parlor::records
