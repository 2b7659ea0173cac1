/// @file
/// The ways of thinking that people bring to RoShamBo, with the details that vary between games.
#pragma once

#include <parlor/roshambo/move.hpp>

#include <variant>
#include <vector>

namespace parlor::roshambo::opponents {

/// A fixed pattern.
struct Habit {
    /// What picks the move: the count of matches, the user's last move, or the last result.
    enum class Kind : std::uint8_t { Cycle, Reply, Result };

    Kind kind;
    std::vector<Move> moves; ///< The cycle, or the answer to each Move or each Outcome.
};

/// One move, most of the time.
struct Favourite {
    Move move;
};

/// Following the user's moves.
struct Copying {
    std::size_t lag; ///< 1 for the user's last move, or 2 for the one before.
    bool outdoes;    ///< It plays what beats that move, rather than the move itself.
};

/// Keeping a move that has won, and else making a shift, as shiftBetween() counts it.
struct StayOrShift {
    std::size_t afterLoss; ///< Never 0.
    std::size_t afterTie;
};

/// Expecting the move that the user has played most of late; the latest of any that are level.
struct Counting {
    std::size_t memory; ///< How many matches it counts.
};

/// Expecting the user to make one shift from a last move. Each time that it is beaten, it expects
/// the move that would beat it again. It takes one move played three times running at its word.
struct SecondGuessing {
    bool fromOwn;      ///< It starts from its own last move, rather than the user's.
    bool afterTies;    ///< A tie makes it think again too.
    std::size_t shift; ///< Where it begins.
};

/// Keeping to one plan until it has lost too often, and then taking up the next.
struct Fickle {
    /// One move throughout, a round of all three, or what beats the user's last move.
    enum class Plan : std::uint8_t { Stick, Circle, Counter };

    std::array<Plan, 3> plans; ///< In the order that they come round.
    Move move;                 ///< The one that it sticks to.
    std::size_t shift;         ///< Which way it circles.
    std::size_t patience;      ///< The losses that end a plan.
};

/// What an opponent hides from the user.
using Thinking =
    std::variant<Habit, Favourite, Copying, StayOrShift, Counting, SecondGuessing, Fickle>;

/// One throw in this many ignores the way of thinking, and is random.
inline int strayOneIn(const Thinking& thinking) {
    return std::holds_alternative<Favourite>(thinking) ? 3 : 10;
}

} // namespace parlor::roshambo::opponents
