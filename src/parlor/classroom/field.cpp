/// @file
/// Playing the rounds, and logging them.
#include <parlor/classroom/field.hpp>

#include <parlor/classroom/game.hpp>
#include <parlor/classroom/protocol.hpp>
#include <parlor/roshambo/opponents/ladder.hpp>

namespace parlor::classroom {
namespace {

/// A bot at the table, and its record of forfeits.
struct Side {
    std::unique_ptr<Bot> bot;
    Conduct conduct = {};
};

/// Plays a game unless either side has been withdrawn, and shows each throw to a watcher.
GameResult contest(Side& own, Side& rival, int throws, const Seeds& seeds,
                   const std::function<void(Move, Move)>& watcher) {
    GameResult result{.breaches = {own.conduct.withdrawal, rival.conduct.withdrawal}};
    if (result.breaches[0] || result.breaches[1]) {
        result.score = result.breaches[0] ? -throws : throws;
        return result;
    }
    result = playGame(*own.bot, *rival.bot, throws, seeds, watcher);
    // Among extra moves, there is no telling which were meant.
    const bool flooded = result.breaches[0] && result.breaches[0]->fault == Fault::Flooded;
    result.score = flooded ? -throws : result.score;
    own.conduct.afterGame(result.breaches[0], !flooded && result.played > throws / 2);
    rival.conduct.afterGame(result.breaches[1], result.played > throws / 2);
    return result;
}

} // namespace

std::vector<Rival> ladder() {
    std::vector<Rival> rivals;
    for (int rung = 1; rung <= roshambo::opponents::topRung; ++rung) {
        const auto* opponent = roshambo::opponents::rungOf(rung).opponent;
        rivals.push_back(
            {std::string(opponent->name), [opponent] { return makeBot(*opponent); }, true});
    }
    return rivals;
}

Performance playField(const Field& field, std::uint64_t seed, Sitting& sitting) {
    Side own{makeBot(std::move(sitting.seat))};
    std::vector<Side> rivals(field.rivals.size());
    std::ranges::transform(field.rivals, rivals.begin(),
                           [](const Rival& each) { return Side{each.make()}; });
    Performance performance;
    performance.scores.resize(rivals.size());
    performance.worst.resize(rivals.size());
    Random random(seed);
    for (int game = 1; game <= field.games; ++game) {
        for (std::size_t index = 0; index < rivals.size(); ++index) {
            const std::string& rival = field.rivals[index].name;
            const Seeds seeds = drawSeeds(random);
            sitting.games.write(std::string("# game ")
                                    .append(std::to_string(game))
                                    .append(" against ")
                                    .append(rival) +
                                '\n');
            sitting.games.write(startLine(field.throws, seeds[0]) + '\n');
            std::string pairs;
            const GameResult result =
                contest(own, rivals[index], field.throws, seeds, [&](Move one, Move other) {
                    sitting.games.write(pairLine(one, other) + '\n');
                    pairs += pairLine(one, other);
                    performance.play.add(static_cast<int>(one));
                    ++performance.moves.at(static_cast<std::size_t>(one));
                    performance.ties += one == other ? 1 : 0;
                });
            performance.scores[index].push_back(result.score);
            performance.walkovers += result.breaches[1] ? 1 : 0;
            performance.finishedAGame = performance.finishedAGame || result.played == field.throws;
            if (auto& worst = performance.worst[index];
                result.played > 0 && (!worst || result.score < worst->game.score)) {
                worst = {{rival, startLine(field.throws, seeds[1]), result.score, pairs},
                         rivals[index].bot->reveal()};
            }
            if (const auto& breach = result.breaches[0]) {
                note(performance.forfeits, *breach, {rival, game, result.played + 1});
                sitting.games.write("# forfeit: " + describe(*breach).english() + '\n');
            }
            sitting.games.write("# score " + std::to_string(result.score) + '\n');
        }
    }
    return performance;
}

} // namespace parlor::classroom
