/// @file
/// The three moves, and which beats which.
#pragma once

#include <parlor/core/random.hpp>

#include <array>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

namespace parlor {

/// What a player throws. Each move beats the one before it, and rock beats scissors.
enum class Move : std::uint8_t { Rock, Paper, Scissors };

/// How a match ended.
enum class Outcome : std::uint8_t { UserWin, ComputerWin, Tie };

/// Every move, in order.
inline constexpr std::array<Move, 3> allMoves{Move::Rock, Move::Paper, Move::Scissors};

/// One exchange of moves.
struct Match {
    Move user;
    Move computer;

    /// @param other The match to compare with.
    /// @return Whether both sides played the same in each.
    bool operator==(const Match& other) const = default;
};

/// @param move Any move.
/// @return The move that beats it.
constexpr Move counterTo(Move move) {
    return allMoves.at((static_cast<std::size_t>(move) + 1) % allMoves.size());
}

/// @param match The two moves.
/// @return Who won.
constexpr Outcome outcomeOf(Match match) {
    if (match.user == match.computer) {
        return Outcome::Tie;
    }
    return match.user == counterTo(match.computer) ? Outcome::UserWin : Outcome::ComputerWin;
}

/// @param random The source of chance.
/// @return A move, all three being equally likely.
inline Move randomMove(Random& random) { return static_cast<Move>(random.below(allMoves.size())); }

/// @param move Any move.
/// @return `rock`, `paper` or `scissors`.
std::string_view nameOf(Move move);

/// @param match The two moves.
/// @return Why it ended as it did, such as `Paper covers rock.`
std::string_view reasonFor(Match match);

/// @param outcome How a match ended.
/// @return `You win.`, `You lose.` or `It's a tie.`
std::string_view verdictOn(Outcome outcome);

/// @param text A move's name or first letter, in any letter case.
/// @return The move.
Move readMove(std::string_view text);

/// Writes nameOf(). As a template, it gives way to a program's own operator.
/// @param out Any stream of `char`.
/// @param move Any move.
/// @return The stream.
template <typename Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, Move move) {
    return out << nameOf(move);
}

/// Writes verdictOn(), and likewise gives way.
/// @param out Any stream of `char`.
/// @param outcome How a match ended.
/// @return The stream.
template <typename Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             Outcome outcome) {
    return out << verdictOn(outcome);
}

} // namespace parlor
