/// @file
/// Playing the rounds, and logging them.
#include <parlor/arena/field.hpp>

#include <parlor/classroom/game.hpp>
#include <parlor/classroom/protocol.hpp>
#include <parlor/roshambo/opponents/ladder.hpp>

namespace parlor::arena {
namespace {

/// A bot at the table, and its record of forfeits.
struct Seat {
    Bot& bot;
    Conduct& conduct;
};

/// Plays a game unless either side has been withdrawn, and writes its throws to a log.
GameResult contest(Seat own, Seat rival, int throws, const Seeds& seeds, Log& log) {
    GameResult result{.breaches = {own.conduct.withdrawal, rival.conduct.withdrawal}};
    if (result.breaches[0] || result.breaches[1]) {
        result.score = result.breaches[0] ? -throws : throws;
        return result;
    }
    result = playGame(own.bot, rival.bot, throws, seeds,
                      [&log](Move one, Move other) { log.write(pairLine(one, other) + '\n'); });
    // Among extra moves, there is no telling which were meant.
    const bool flooded = result.breaches[0] && result.breaches[0]->fault == Fault::Flooded;
    result.score = flooded ? -throws : result.score;
    own.conduct.afterGame(result.breaches[0], !flooded && result.played > throws / 2);
    rival.conduct.afterGame(result.breaches[1], result.played > throws / 2);
    return result;
}

} // namespace

std::vector<Entry> ladder() {
    std::vector<Entry> rivals;
    for (int rung = 1; rung <= roshambo::opponents::topRung; ++rung) {
        const auto* opponent = roshambo::opponents::rungOf(rung).opponent;
        rivals.push_back({std::string(opponent->name), {}, opponent});
    }
    return rivals;
}

Performance playField(const Field& field, const Marking& marking, Sitting& sitting) {
    const auto bot = makeBot(sitting.bot, marking.terms, sitting.errorSink());
    const std::size_t count = field.rivals.size();
    std::vector<std::unique_ptr<Bot>> rivals(count);
    std::ranges::transform(field.rivals, rivals.begin(),
                           [&](const Entry& each) { return makeBot(each, marking.terms); });
    std::vector<Conduct> conducts(count);
    Performance performance;
    performance.scores.resize(count);
    Random random(marking.seed);
    for (int game = 1; game <= field.games; ++game) {
        for (std::size_t index = 0; index < count; ++index) {
            const std::string& rival = field.rivals[index].name;
            const Seeds seeds = drawSeeds(random);
            sitting.games.write(std::string("# game ")
                                    .append(std::to_string(game))
                                    .append(" against ")
                                    .append(rival) +
                                '\n');
            sitting.games.write(startLine(field.throws, seeds[0]) + '\n');
            const GameResult result =
                contest({*bot, sitting.conduct}, {*rivals[index], conducts[index]}, field.throws,
                        seeds, sitting.games);
            performance.scores[index].push_back(result.score);
            performance.walkovers += result.breaches[1] ? 1 : 0;
            if (const auto& breach = result.breaches[0]) {
                note(performance.forfeits, *breach, {rival, game, result.played + 1});
                sitting.games.write("# forfeit: " + describe(*breach).english() + '\n');
            }
            sitting.games.write("# score " + std::to_string(result.score) + '\n');
        }
    }
    return performance;
}

} // namespace parlor::arena
