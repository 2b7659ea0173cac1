/// @file
/// Pairing the bots, and summing their games up.
#include <parlor/arena/tournament.hpp>

#include <parlor/classroom/game.hpp>

#include <parlor/core/message.hpp>

#include <cmath>

namespace parlor::arena {
namespace {

/// Fills in a standing's overall estimates from its results against each rival.
void sumUp(Standing& standing) {
    std::vector<Estimate> results;
    for (const auto& result : standing.against) {
        if (result) {
            results.push_back(*result);
        }
    }
    const auto rivals = static_cast<double>(results.size());
    const Estimate worst = std::ranges::min(results, {}, &Estimate::mean);
    const auto [mean, error] = standing.meanReturn = meanOf(results);
    standing.exploitability = {0 - worst.mean, worst.error};
    // The worst result is in both terms, so their errors are not independent.
    standing.aggregate = {mean + worst.mean,
                          std::sqrt(error * error + (1 + 2 / rivals) * worst.error * worst.error)};
}

} // namespace

std::vector<Standing>
playTournament(const Plan& plan, const std::function<void(std::int64_t, std::int64_t)>& progress) {
    const std::size_t count = plan.bots.size();
    if (count < 2) {
        throw InvalidArgumentException(msg("The arena needs at least two bots."));
    }
    std::vector<Standing> standings(count);
    for (Standing& standing : standings) {
        standing.against.resize(count);
    }
    Random seeds(plan.seed);
    std::int64_t done = 0;
    for (std::size_t one = 0; one < count; ++one) {
        for (std::size_t other = one + 1; other < count; ++other) {
            const auto first = makeBot(plan.bots[one], plan.terms);
            const auto second = makeBot(plan.bots[other], plan.terms);
            std::vector<int> scores;
            for (int game = 1; game <= plan.games; ++game) {
                progress(done++, plan.games * static_cast<std::int64_t>(count * (count - 1) / 2));
                const GameResult result = playGame(*first, *second, plan.throws, drawSeeds(seeds));
                scores.push_back(result.score);
                for (const auto& [breach, own, rival] :
                     {std::tie(result.breaches[0], one, other),
                      std::tie(result.breaches[1], other, one)}) {
                    if (breach) {
                        note(standings[own].forfeits, *breach,
                             {plan.bots[rival].name, game, result.played + 1});
                    }
                }
            }
            const auto [mean, error] = estimateOf(scores);
            standings[one].against[other] = {mean, error};
            standings[other].against[one] = {0 - mean, error};
        }
    }
    for (Standing& standing : standings) {
        sumUp(standing);
    }
    return standings;
}

} // namespace parlor::arena
