/// @file
/// Computer players of RoShamBo.
#pragma once

#include <parlor/core/random.hpp>
#include <parlor/roshambo/opponents/thinking.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <span>

/// RoShamBo's computer players, and the patterns that they could use.
namespace parlor::roshambo::opponents {

/// The move that an opponent thinks the user will play next.
struct Expectation {
    Move move;
    double sureness; ///< From 0 to 1.
};

/// Plays the computer's side of one game. It is told of a match only when both moves are in, so
/// it cannot see the user's move before choosing its own.
class Opponent {
public:
    /// Lets an opponent be destroyed through this interface.
    virtual ~Opponent() = default;

    /// The computer's move in the next match.
    virtual Move choose(Random& random) = 0;

    /// Learns from a finished match, in which its own move may differ from the one that it chose.
    virtual void observe(Match match) = 0;

    /// What it expects of the next match, if it learns and has an opinion.
    [[nodiscard]] virtual std::optional<Expectation> expectation() const { return {}; }

    /// The move that its way of thinking points to next, if it has one. It may stray from that.
    [[nodiscard]] virtual std::optional<Move> intention() const { return {}; }

    /// What it has been hiding, if anything, to be told at the end.
    [[nodiscard]] virtual std::optional<Thinking> reveal() const { return {}; }
};

/// One of the built-in opponents.
struct OpponentKind {
    std::string_view name;

    std::unique_ptr<Opponent> (*make)(Random&); ///< Makes one for a new game.
    int rung = 0;                               ///< Its place on the ladder, from 1; 0 off it.
};

/// An opponent that is another program. Its choose() refuses when the program gives no move.
struct Guest {
    /// What a saved game has before a guest's name, in place of an opponent's.
    static constexpr std::string_view prefix = "bot ";

    std::string name; ///< All that is ever saved of it.
    /// Starts the program for a new game; empty unless the user has just named that program.
    std::function<std::unique_ptr<Opponent>(Random&)> make = {};

    /// How a saved game names it.
    [[nodiscard]] std::string id() const { return std::string(prefix) + name; }
};

/// The built-in opponents; the first is the default.
std::span<const OpponentKind> opponentKinds();

/// Every name, with commas between.
std::string opponentNames();

/// Reads an opponent's name, in any letter case; an unknown one is refused, so this is never null.
const OpponentKind* readOpponent(std::string_view text);

/// The move reached by a shift, which counts round rock, paper, scissors.
constexpr Move advanced(Move move, std::size_t shift) {
    return allMoves.at((static_cast<std::size_t>(move) + shift) % 3);
}

/// The shift from one move to another: 0 to stay, 1 to what beats it, 2 to what it beats.
constexpr std::size_t shiftBetween(Move from, Move to) {
    return (3 + static_cast<std::size_t>(to) - static_cast<std::size_t>(from)) % 3;
}

} // namespace parlor::roshambo::opponents
