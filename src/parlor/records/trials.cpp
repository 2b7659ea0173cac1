#include <parlor/records/trials.hpp>

namespace parlor::records {

Standings gatherStandings(Store& store) {
    Standings standings;
    std::map<Trial, std::int64_t> latest;
    store.read([&] {
        store.forEachTrial([&](const GameRecord& game) {
            const Trial trial{game.series.value(), game.variant};
            Standing& standing = standings[trial];
            standing.failures += game.status == GameStatus::Lost ? 1 : 0;
            if (!game.assisted) {
                if (game.played >= latest[trial]) {
                    latest[trial] = game.played;
                    standing.unfinished = game.status == GameStatus::Open ? game.id : 0;
                }
                if (game.status == GameStatus::Won &&
                    (!standing.won || game.plays < standing.fewestPlays)) {
                    standing.best = game.id;
                    standing.fewestPlays = game.plays;
                }
                standing.won = standing.won || game.status == GameStatus::Won;
                standing.bestSkill = std::max(standing.bestSkill, game.skill);
            }
        });
    });
    return standings;
}

} // namespace parlor::records
