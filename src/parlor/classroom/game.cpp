/// @file
/// Passing each bot's move to the other.
#include <parlor/classroom/game.hpp>

namespace parlor::classroom {
namespace {

/// A bot's move, or none if it broke the protocol, in which case the breach is kept.
std::optional<Move> answerOf(Bot& bot, std::optional<Breach>& kept) {
    try {
        return bot.receive();
    } catch (const Breach& breach) {
        kept = breach;
        return {};
    }
}

} // namespace

Seeds drawSeeds(Random& random) {
    Seeds seeds{};
    for (std::uint64_t& seed : seeds) {
        // One output alone could be run backwards to find the rival's seed; two mixed cannot.
        seed = random.next();
        seed ^= random.next();
    }
    return seeds;
}

int gainOf(Move own, Move other) {
    return std::array{0, 1, -1}.at(roshambo::opponents::shiftBetween(other, own));
}

GameResult playGame(Bot& first, Bot& second, int throws, const Seeds& seeds,
                    const std::function<void(Move, Move)>& watcher) {
    first.begin(throws, seeds[0]);
    second.begin(throws, seeds[1]);
    GameResult result;
    for (; result.played < throws; ++result.played) {
        const auto one = answerOf(first, result.breaches[0]);
        const auto other = answerOf(second, result.breaches[1]);
        if (!one || !other) {
            const int left = throws - result.played;
            result.score += (one ? left : 0) - (other ? left : 0);
            return result;
        }
        result.score += gainOf(*one, *other);
        first.tell(*one, *other);
        second.tell(*other, *one);
        if (watcher) {
            watcher(*one, *other);
        }
    }
    first.finish();
    second.finish();
    return result;
}

} // namespace parlor::classroom
