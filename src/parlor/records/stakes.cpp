/// @file
/// The streaks are counted with and without the step. That takes passes over every game, so most
/// steps must be ruled out first.
#include <parlor/records/stakes.hpp>

#include <parlor/records/history.hpp>
#include <parlor/records/statistics.hpp>

#include <algorithm>

namespace parlor::records {
namespace {

/// The streak of wins, if changing one game would shorten it; else zero.
std::int64_t winsCut(Store& store, const GameRecord& game, const GameRecord& changed, Date today) {
    const std::int64_t wins = recordIf(store, game, today).streak.current;
    return wins > 0 && recordIf(store, changed, today).streak.current < wins ? wins : 0;
}

/// The days in a row that lead up to a daily, if winning it would keep them in the streak.
std::int64_t daysBefore(Store& store, GameRecord daily, Date today) {
    daily.plays = 1;
    daily.status = GameStatus::Won;
    const std::int64_t ifWon = recordIf(store, daily, today).dailyStreak.current;
    daily.status = GameStatus::Lost;
    return std::max<std::int64_t>(ifWon - recordIf(store, daily, today).dailyStreak.current - 1, 0);
}

} // namespace

Stakes stakesOf(Store& store, const GameRecord& game, Step step, Date today) {
    Stakes stakes;
    std::optional<GameRecord> left;
    if (step == Step::Guess && game.plays == 0) {
        store.read([&] {
            left = store.findOpen(
                GameKind::Fermi, [&game](const GameRecord& open) { return overtakes(game, open); });
        });
    }
    GameRecord changed = left.value_or(game);
    if (left) {
        changed.overtaken = true;
        stakes.wins = winsCut(store, *left, changed, today);
        stakes.unfinished = left->id;
    } else if (step == Step::GiveUp && game.kind == GameKind::Fermi && !game.assisted &&
               game.plays > 0) {
        changed.status = GameStatus::GaveUp;
        stakes.wins = winsCut(store, game, changed, today);
    }
    if (step != Step::Guess && !game.assisted && game.daily) {
        stakes.days = daysBefore(store, game, today);
    }
    return stakes;
}

} // namespace parlor::records
