/// @file
/// Which try at a daily is its result, and which days count.
#include <parlor/records/dailies.hpp>

#include <parlor/records/copies.hpp>

namespace parlor::records {
namespace {

/// The date of a try's last move. An older game does not have it: if that is unassisted, it was
/// made on its day, and otherwise the date in UTC has to do.
Date dateOf(const GameRecord& game) {
    constexpr std::int64_t millisecondsInDay = 86'400'000;
    const Date inUtc{static_cast<int>(
        std::clamp<std::int64_t>(game.played / millisecondsInDay, 0, INT32_MAX / 2))};
    return game.playedOn.value_or(game.assisted ? inUtc : game.daily.value_or(inUtc));
}

} // namespace

Streak streakOf(const std::set<Date>& days, Date today) {
    Streak streak;
    for (const Date day : days) {
        streak.current = days.contains({day.days - 1}) ? streak.current + 1 : 1;
        streak.longest = std::max(streak.longest, streak.current);
    }
    if (!days.contains(today) && !days.contains({today.days - 1})) {
        streak.current = 0;
    }
    return streak;
}

bool inTime(const GameRecord& game) { return game.daily && inTime(*game.daily, dateOf(game)); }

Dailies::Dailies(Store& store, Date today) : today_(today) {
    store.forEachDaily([this](const GameRecord& game) {
        std::vector<GameRecord>& tries = tries_[game.daily.value()][game.variant];
        tries.insert(
            std::ranges::find_if(
                tries, [&game](const GameRecord& other) { return finishedBefore(game, other); }),
            game);
    });
}

const std::vector<GameRecord>& Dailies::triesAt(const std::string& variant, Date day) const {
    static const std::vector<GameRecord> none;
    return tries_.contains(day) && tries_.at(day).contains(variant) ? tries_.at(day).at(variant)
                                                                    : none;
}

const GameRecord* Dailies::result(const std::string& variant, Date day) const {
    const std::vector<GameRecord>& tries = triesAt(variant, day);
    const auto counted = std::ranges::find_if(tries, [](const GameRecord& game) {
        return game.status != GameStatus::Open && inTime(game);
    });
    if (counted != tries.end()) {
        return &*counted;
    }
    return seen(variant, day) && !inTime(day, today_) ? &tries.front() : nullptr;
}

const GameRecord* Dailies::unfinished(const std::string& variant, Date day) const {
    const GameRecord* best = nullptr;
    for (const GameRecord& game : triesAt(variant, day)) {
        if (game.status == GameStatus::Open &&
            (best == nullptr || (isBegun(game) && !isBegun(*best)))) {
            best = &game;
        }
    }
    return best != nullptr && (isBegun(*best) || result(variant, day) == nullptr) ? best : nullptr;
}

const GameRecord* Dailies::standing(const std::string& variant, Date day) const {
    const GameRecord* finished = result(variant, day);
    return finished != nullptr ? finished : unfinished(variant, day);
}

bool Dailies::seen(const std::string& variant, Date day) const {
    const std::vector<GameRecord>& tries = triesAt(variant, day);
    return !tries.empty() && tries.front().status != GameStatus::Open;
}

std::vector<const GameRecord*> Dailies::on(Date day) const {
    std::vector<const GameRecord*> games;
    if (tries_.contains(day)) {
        for (const auto& [variant, tries] : tries_.at(day)) {
            if (const GameRecord* game = standing(variant, day)) {
                games.push_back(game);
            }
        }
    }
    return games;
}

std::vector<const GameRecord*> Dailies::solvedOn(Date day) const {
    std::vector<const GameRecord*> games = on(day);
    std::erase_if(games, [&](const GameRecord* game) {
        return day > today_ || game->status != GameStatus::Won || !inTime(*game);
    });
    return games;
}

Days Dailies::days() const {
    Days days;
    std::set<Date> solved;
    for (const auto& [day, variants] : tries_) {
        for (const GameRecord* game : solvedOn(day)) {
            solved.insert(day);
            days.stars += earnsStar(*game) ? 1 : 0;
        }
    }
    days.streak = streakOf(solved, today_);
    return days;
}

} // namespace parlor::records
