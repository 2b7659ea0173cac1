/// @file
/// Scoring matches.
#include <parlor/roshambo/roshambo.hpp>

#include <parlor/core/message.hpp>
#include <parlor/core/reader.hpp>

#include <limits>

namespace parlor {
namespace {

constexpr int maxTally = std::numeric_limits<int>::max();

/// Passes a tally that is not negative. No player meets the refusal, so it is not translated.
int checkTally(int tally) {
    return requireWithin(tally, 0, maxTally,
                         Message{"A tally must be from {lowest} to {highest}, not {value}."});
}

/// A tally with one more match; throws `std::overflow_error` if that does not fit.
int plusOne(int tally) {
    if (tally == maxTally) {
        throw std::overflow_error("That is more matches than can be counted.");
    }
    return tally + 1;
}

/// Gives a stake back, but refuses one that is not above zero or is over the maximum.
Money checkBet(Money amount) {
    if (amount <= Money() || amount > RoShamBo::maxBet) {
        throw InvalidArgumentException(msg(
            "A bet must be from {lowest} to {highest}, not {value}.",
            {{"lowest", Money::fromCents(1)}, {"highest", RoShamBo::maxBet}, {"value", amount}}));
    }
    return amount;
}

} // namespace

Move RoShamBo::generateComputerPlay() { return randomMove(random_); }

Outcome RoShamBo::findWinner(Move userMove, Move computerMove) {
    const Outcome outcome = outcomeOf({userMove, computerMove});
    if (outcome == Outcome::Tie) {
        ties_ = plusOne(ties_);
        return outcome;
    }
    const bool won = outcome == Outcome::UserWin;
    int& tally = won ? userWins_ : computerWins_;
    // Either sum can overflow, so both are worked out before anything is stored.
    const Money balance = won ? balance_ + betAmount_ : balance_ - betAmount_;
    tally = plusOne(tally);
    balance_ = balance;
    return outcome;
}

void RoShamBo::setUserWins(int wins) { userWins_ = checkTally(wins); }

void RoShamBo::setComputerWins(int wins) { computerWins_ = checkTally(wins); }

void RoShamBo::setTies(int ties) { ties_ = checkTally(ties); }

void RoShamBo::setBetAmount(Money amount) {
    betAmount_ = amount == Money() ? amount : checkBet(amount);
}

Money readBet(std::string_view text) { return checkBet(readMoney(text)); }

} // namespace parlor
