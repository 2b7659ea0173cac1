/// @file
/// The game of RoShamBo. The handout says what each member must do.
///
/// Check it:  parlor class check roshambo-game roshambo.cpp
#include <iostream>
#include <stdexcept>

/// What either side can play.
enum class Move { Rock, Paper, Scissors };

/// How a match can end.
enum class Outcome { UserWin, ComputerWin, Tie };

/// Judges matches and keeps the score. It never prints or reads.
class RoShamBo {
public:
    /// Gives a random move.
    Move generateComputerPlay() { return Move::Rock; }

    /// Adds one to the right tally, and gives the outcome.
    Outcome findWinner(Move userMove, Move computerMove) { return Outcome::Tie; }

    /// Says how many matches the user has won.
    int userWins() const { return 0; }

    /// Sets that tally, or throws an exception if the count is negative.
    void setUserWins(int count) {}

    /// Says how many matches the computer has won.
    int computerWins() const { return 0; }

    /// Sets that tally, or throws an exception if the count is negative.
    void setComputerWins(int count) {}

    /// Says how many matches were tied.
    int ties() const { return 0; }

    /// Sets that tally, or throws an exception if the count is negative.
    void setTies(int count) {}
};

/// Try your class here. The marker does not run this part.
int main() {
    RoShamBo game;
    game.findWinner(Move::Rock, Move::Paper);
    std::cout << "The computer has won " << game.computerWins() << ".\n";
}
