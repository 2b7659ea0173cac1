/// @file
/// Refereeing games, and summing them up.
#include <parlor/arena/tournament.hpp>

#include <parlor/arena/bot.hpp>
#include <parlor/arena/protocol.hpp>
#include <parlor/arena/reaper.hpp>
#include <parlor/core/message.hpp>

#include <cmath>

namespace parlor::arena {
namespace {

/// A bot at the table, and the standing in which its forfeits are noted.
struct Side {
    std::unique_ptr<Bot> bot;
    Standing& standing;

    /// The bot's move, or none if it broke the protocol, which is noted as a forfeit if `counts`.
    [[nodiscard]] std::optional<Move> answer(bool counts) const {
        try {
            return bot->receive();
        } catch (const Forfeit& forfeit) {
            if (counts) {
                ++standing.forfeits[forfeit.what()];
            }
            return std::nullopt;
        }
    }
};

/// Plays one game, seeding each bot from `seeds`, and gives the first bot's wins less its losses.
int playGame(const Side& first, const Side& second, int throws, Random& seeds) {
    for (const Side* side : {&first, &second}) {
        // One output alone could be run backwards to find the rival's seed; two mixed cannot.
        const std::uint64_t half = seeds.next();
        side->bot->send("start " + std::to_string(throws) + ' ' +
                        std::to_string(half ^ seeds.next()));
    }
    int score = 0;
    for (int left = throws;; --left) {
        const auto one = first.answer(left > 0);
        const auto other = second.answer(left > 0);
        if (left == 0 || !one || !other) {
            return score + (one ? left : 0) - (other ? left : 0);
        }
        score += std::array{0, 1, -1}.at(roshambo::opponents::stepsBetween(*other, *one));
        first.bot->send({letterOf(*one), letterOf(*other)});
        second.bot->send({letterOf(*other), letterOf(*one)});
    }
}

/// Fills in a standing's overall estimates from its results against each rival.
void sumUp(Standing& standing) {
    const auto rivals = static_cast<double>(standing.against.size() - 1);
    double mean = 0;
    double variance = 0;
    Estimate worst{INFINITY, 0};
    for (const auto& result : standing.against) {
        if (result) {
            mean += result->mean / rivals;
            variance += std::pow(result->error / rivals, 2);
            worst = result->mean < worst.mean ? *result : worst;
        }
    }
    standing.meanReturn = {mean, std::sqrt(variance)};
    standing.exploitability = {0 - worst.mean, worst.error};
    // The worst result is in both terms, so their errors are not independent.
    standing.aggregate = {mean + worst.mean,
                          std::sqrt(variance + (1 + 2 / rivals) * worst.error * worst.error)};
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
            const Reaper reaper;
            const Side first{makeBot(plan.bots[one], plan.timeout), standings[one]};
            const Side second{makeBot(plan.bots[other], plan.timeout), standings[other]};
            double sum = 0;
            double squares = 0;
            for (int game = 0; game < plan.games; ++game) {
                progress(done++, plan.games * static_cast<std::int64_t>(count * (count - 1) / 2));
                const double score = playGame(first, second, plan.throws, seeds);
                sum += score;
                squares += score * score;
            }
            const double mean = sum / plan.games;
            const double error = plan.games < 2 ? NAN
                                                : std::sqrt(std::max(squares - sum * mean, 0.0) /
                                                            (plan.games - 1) / plan.games);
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
