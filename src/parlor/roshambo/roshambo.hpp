/// @file
/// The score and the money of a game of rock-paper-scissors.
#pragma once

#include <parlor/core/errors.hpp>
#include <parlor/core/money.hpp>
#include <parlor/core/random.hpp>
#include <parlor/roshambo/move.hpp>

namespace parlor {

/// Keeps the tallies and the money, not the moves. It never talks to the user.
class RoShamBo {
public:
    /// The greatest stake.
    static constexpr Money maxBet = Money::fromDollars(1'000'000);

    /// Starts without a bet, seeded by the operating system.
    RoShamBo() : RoShamBo(Random::fromSystem()) {}

    /// Starts without a bet.
    /// @param random Draws the computer's moves.
    explicit RoShamBo(Random random) : random_(random) {}

    /// @return A move, all three being equally likely.
    Move generateComputerPlay();

    /// Scores a match: updates its tally and, when betting, the balance.
    /// @param userMove What the user played.
    /// @param computerMove What the computer played.
    /// @return Who won.
    Outcome findWinner(Move userMove, Move computerMove);

    /// @return The matches that the user has won.
    [[nodiscard]] int userWins() const { return userWins_; }
    /// @return The matches that the computer has won.
    [[nodiscard]] int computerWins() const { return computerWins_; }
    /// @return The matches tied.
    [[nodiscard]] int ties() const { return ties_; }
    /// @return The stake on every match; zero when not betting.
    [[nodiscard]] Money betAmount() const { return betAmount_; }
    /// @return Stakes won less stakes lost; it may be negative.
    [[nodiscard]] Money balance() const { return balance_; }
    /// @return Whether there is a stake.
    [[nodiscard]] bool isBetting() const { return betAmount_ != Money(); }

    /// @return The game's source of chance, for an opponent that chooses its moves another way.
    Random& random() { return random_; }

    /// @param wins The user's tally; a negative one is refused.
    void setUserWins(int wins);
    /// @param wins The computer's tally; a negative one is refused.
    void setComputerWins(int wins);
    /// @param ties The tally of ties; a negative one is refused.
    void setTies(int ties);
    /// @param amount The stake, up to #maxBet; zero stops the betting.
    void setBetAmount(Money amount);
    /// @param balance The balance, of either sign.
    void setBalance(Money balance) { balance_ = balance; }

private:
    Random random_;
    int userWins_ = 0;
    int computerWins_ = 0;
    int ties_ = 0;
    Money betAmount_;
    Money balance_;
};

/// @param text An amount above zero and at most RoShamBo::maxBet.
/// @return The stake.
Money readBet(std::string_view text);

} // namespace parlor
