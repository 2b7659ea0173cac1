/// @file
/// The wins are counted with and without the deed. That takes a pass over every game, so most
/// deeds must be ruled out first.
#include <parlor/app/fermi/stakes.hpp>

#include <parlor/app/fermi/statistics.hpp>
#include <parlor/records/history.hpp>

namespace parlor::app {
namespace {

/// The wins in a row, if a stored game's being lost would cut them short; else zero.
std::int64_t winsCut(records::Store& store, const records::GameRecord& game, Date today) {
    records::Timeline timeline(store, today);
    const std::int64_t wins = winsInARow(timeline, game.variant);
    for (records::Entry& entry : timeline.entries) {
        entry.status = entry.id == game.id ? records::GameStatus::GaveUp : entry.status;
    }
    return winsInARow(timeline, game.variant) < wins ? wins : 0;
}

} // namespace

Stakes stakesOf(records::Store& store, const records::GameRecord& game, Deed deed, Date today) {
    Stakes stakes;
    if (deed == Deed::Guess && game.plays == 0) {
        store.read([&] {
            const auto left =
                store.findOpen(records::GameKind::Fermi, [&game](const records::GameRecord& open) {
                    return overtakes(game, open);
                });
            stakes = left ? Stakes{winsCut(store, *left, today), left->id} : Stakes();
        });
    } else if (deed == Deed::GiveUp && !game.assisted && game.plays > 0) {
        store.read([&] { stakes.wins = winsCut(store, game, today); });
    }
    return stakes;
}

} // namespace parlor::app
