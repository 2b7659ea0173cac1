/// @file
/// RoShamBo: the first to three wins, with fifty cents on every match.
///
/// Build it with `g++ -std=c++20 roshambo.cpp -lparlor`.
#include <parlor/roshambo/roshambo.hpp>

#include <iostream>

/// Plays one game, or until the input ends.
int main() {
    parlor::RoShamBo game;
    game.setBetAmount(parlor::Money::fromDollars(0.50));

    std::cout << "Type rock, paper or scissors.\n";
    std::string line;
    while (game.userWins() < 3 && game.computerWins() < 3 && std::getline(std::cin, line)) {
        try {
            const parlor::Move yours = parlor::readMove(line);
            const parlor::Move mine = game.generateComputerPlay();
            // This also counts the match, and settles the bet.
            const parlor::Outcome outcome = game.findWinner(yours, mine);
            std::cout << "I play " << mine << ". " << outcome << '\n';
        } catch (const parlor::InvalidArgumentException& refusal) {
            std::cout << refusal.what() << '\n';
        }
    }
    std::cout << "You won " << game.userWins() << " and lost " << game.computerWins()
              << ". Your balance is " << game.balance() << ".\n";
}
