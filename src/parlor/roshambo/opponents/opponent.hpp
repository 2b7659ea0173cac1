/// @file
/// Computer players of RoShamBo.
#pragma once

#include <parlor/core/random.hpp>
#include <parlor/roshambo/move.hpp>

#include <memory>
#include <optional>
#include <span>

/// RoShamBo's computer players, and the patterns that they could use.
namespace parlor::roshambo::opponents {

/// A pattern that an opponent follows, and strays from now and then.
struct Habit {
    /// What picks the move: the count of matches, the user's last move, or the last result.
    enum class Kind : std::uint8_t { Cycle, Reply, Result };

    static constexpr int strayOneIn = 10;

    Kind kind;
    std::vector<Move> moves; ///< The cycle, or the answer to each Move or each Outcome.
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

    /// What it has been hiding, if anything, to be told at the end.
    [[nodiscard]] virtual std::optional<Habit> reveal() const { return {}; }
};

/// One of the built-in opponents.
struct OpponentKind {
    std::string_view name;

    std::unique_ptr<Opponent> (*make)(Random&); ///< Makes one for a new game.
};

/// The built-in opponents; the first is the default.
std::span<const OpponentKind> opponentKinds();

/// Reads an opponent's name, in any letter case; an unknown one is refused, so this is never null.
const OpponentKind* readOpponent(std::string_view text);

/// The move reached by going round some steps, each to the move that beats the last.
constexpr Move advanced(Move move, std::size_t steps) {
    return allMoves.at((static_cast<std::size_t>(move) + steps) % 3);
}

/// The steps from one move to another: 0 to stay, 1 to what beats it, 2 to what it beats.
constexpr std::size_t stepsBetween(Move from, Move to) {
    return (3 + static_cast<std::size_t>(to) - static_cast<std::size_t>(from)) % 3;
}

} // namespace parlor::roshambo::opponents
