/// @file
/// One game of RoShamBo between two bots.
#pragma once

#include <parlor/classroom/bot.hpp>

#include <array>

namespace parlor::classroom {

/// The seed of each of two bots.
using Seeds = std::array<std::uint64_t, 2>;

/// Draws a game's seeds, neither of which gives the other away.
Seeds drawSeeds(Random& random);

/// 1 if a move wins a throw, -1 if it loses, and 0 for a tie.
int gainOf(Move own, Move other);

/// How a game went.
struct GameResult {
    int score = 0;  ///< The first bot's wins less its losses.
    int played = 0; ///< The throws before any breach.
    std::array<std::optional<Breach>, 2> breaches = {};
};

/// Plays a game, and shows each throw to any watcher. A bot that breaks the protocol loses the
/// remaining throws, unless its rival does so at the same throw.
GameResult playGame(Bot& first, Bot& second, int throws, const Seeds& seeds,
                    const std::function<void(Move, Move)>& watcher = {});

} // namespace parlor::classroom
