#include <parlor/records/stakes.hpp>

#include <parlor/records/history.hpp>
#include <parlor/records/statistics.hpp>

namespace parlor::records {

Stakes stakesOf(Store& store, const GameRecord& game, Step step, Date today) {
    Stakes stakes;
    bool counts = !game.assisted;
    store.read([&] {
        if (step == Step::Guess && game.plays == 0) {
            const auto left = store.findOpen(
                GameKind::Fermi, [&game](const GameRecord& open) { return overtakes(game, open); });
            stakes.unfinished = left ? left->id : 0;
        }
        // A second try learns that it is one only when it is first saved.
        counts =
            counts && !(game.id == 0 && game.daily && store.hasDaily(*game.daily, game.variant));
    });
    const bool wins = stakes.unfinished != 0 ||
                      (step == Step::GiveUp && counts && game.plays > 0 && !game.overtaken);
    const bool days = step != Step::Guess && counts && game.daily;

    // Counting takes a pass over every game, so most steps must go without.
    if (wins || days) {
        const FermiRecord record = gatherFermi(store, today).ruleSets[game.variant];
        stakes.wins = wins ? record.streak.current : 0;
        stakes.days = days ? record.dailyStreak.current : 0;
    }
    return stakes;
}

} // namespace parlor::records
