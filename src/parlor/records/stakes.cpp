/// @file
/// The wins are counted with and without the deed. That takes a pass over every game, so most
/// deeds must be ruled out first.
#include <parlor/records/stakes.hpp>

#include <parlor/records/history.hpp>
#include <parlor/records/statistics.hpp>

namespace parlor::records {
namespace {

/// The wins in a row, if a stored game's being lost would cut them short; else zero.
std::int64_t winsCut(Store& store, const GameRecord& game, Date today) {
    Timeline timeline(store, today);
    const std::int64_t wins = winsInARow(timeline, game.variant, today);
    for (Entry& entry : timeline.entries) {
        entry.status = entry.id == game.id ? GameStatus::GaveUp : entry.status;
    }
    return winsInARow(timeline, game.variant, today) < wins ? wins : 0;
}

} // namespace

Stakes stakesOf(Store& store, const GameRecord& game, Deed deed, Date today) {
    Stakes stakes;
    if (deed == Deed::Guess && game.plays == 0) {
        store.read([&] {
            const auto left = store.findOpen(
                GameKind::Fermi, [&game](const GameRecord& open) { return overtakes(game, open); });
            stakes = left ? Stakes{winsCut(store, *left, today), left->id} : Stakes();
        });
    } else if (deed == Deed::GiveUp && !game.assisted && game.plays > 0) {
        store.read([&] { stakes.wins = winsCut(store, game, today); });
    }
    return stakes;
}

} // namespace parlor::records
