/// @file
/// Computer players of RoShamBo.
#pragma once

#include <parlor/core/random.hpp>
#include <parlor/roshambo/move.hpp>

#include <memory>
#include <span>

/// RoShamBo's computer players, and the patterns that they could use.
namespace parlor::roshambo::opponents {

/// Plays the computer's side of one game. It is told of a match only when both moves are in, so
/// it cannot see the user's move before choosing its own.
class Opponent {
public:
    /// Lets an opponent be destroyed through this interface.
    virtual ~Opponent() = default;

    /// @param random The source of chance.
    /// @return Its move in the next match.
    virtual Move choose(Random& random) = 0;

    /// @param match A finished match. Its own move there may differ from the one that it chose.
    virtual void observe(Match match) = 0;

    /// @return What it has been hiding, to be told at the end; empty if nothing.
    [[nodiscard]] virtual std::string reveal() const { return {}; }
};

/// One of the built-in opponents.
struct OpponentKind {
    std::string_view name;
    std::string_view summary;
    std::unique_ptr<Opponent> (*make)(Random&); ///< Makes one for a new game.
};

/// @return The built-in opponents; the first is the default.
std::span<const OpponentKind> opponentKinds();

/// @param text An opponent's name, in any letter case.
/// @return That opponent.
const OpponentKind* readOpponent(std::string_view text);

/// @param move Any move.
/// @param steps How far to go round; each step leads to the move that beats the last.
/// @return The move reached.
constexpr Move advanced(Move move, std::size_t steps) {
    return allMoves.at((static_cast<std::size_t>(move) + steps) % 3);
}

/// @param from Any move.
/// @param to Any move.
/// @return The steps from one to the other: 0 to stay, 1 to what beats it, 2 to what it beats.
constexpr std::size_t stepsBetween(Move from, Move to) {
    return (3 + static_cast<std::size_t>(to) - static_cast<std::size_t>(from)) % 3;
}

} // namespace parlor::roshambo::opponents
