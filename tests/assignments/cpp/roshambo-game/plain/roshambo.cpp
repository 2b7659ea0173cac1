/// @file
/// The game of RoShamBo in a beginner's style, without betting.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <stdexcept>
using namespace std;

enum class Move { Rock, Paper, Scissors };
enum class Outcome { UserWin, ComputerWin, Tie };

class RoShamBo {
public:
    Move generateComputerPlay() {
        int number = rand() % 3;
        if (number == 0) {
            return Move::Rock;
        } else if (number == 1) {
            return Move::Paper;
        }
        return Move::Scissors;
    }

    Outcome findWinner(Move userMove, Move computerMove) {
        if (userMove == computerMove) {
            tied++;
            return Outcome::Tie;
        }
        if ((userMove == Move::Rock && computerMove == Move::Scissors) ||
            (userMove == Move::Paper && computerMove == Move::Rock) ||
            (userMove == Move::Scissors && computerMove == Move::Paper)) {
            won++;
            return Outcome::UserWin;
        }
        lost++;
        return Outcome::ComputerWin;
    }

    int userWins() const { return won; }
    int computerWins() const { return lost; }
    int ties() const { return tied; }

    void setUserWins(int count) {
        check(count);
        won = count;
    }

    void setComputerWins(int count) {
        check(count);
        lost = count;
    }

    void setTies(int count) {
        check(count);
        tied = count;
    }

private:
    void check(int count) {
        if (count < 0) {
            throw invalid_argument("A tally cannot be negative.");
        }
    }

    int won = 0;
    int lost = 0;
    int tied = 0;
};

int main() {
    srand(time(0));
    RoShamBo game;
    game.findWinner(Move::Rock, game.generateComputerPlay());
    cout << "The computer has won " << game.computerWins() << ".\n";
}
