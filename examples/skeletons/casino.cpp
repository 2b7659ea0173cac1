/// @file
/// Casino Royale. The handout has the dialogue that this program must hold.
///
/// Check it:  parlor class check casino-dialogue casino.cpp
#include <iostream>
#include <string>

/// Greets the player.
void welcome() {
    std::cout << "Welcome to Casino Royale\n"
                 "++++++++++++++++++++++++\n"
                 "\n"
                 "Enter the player's data.\n";
}

/// Plays until there are no more players.
int main() {
    welcome();
    std::cout << "Enter a player’s name: ";
    std::string name;
    std::getline(std::cin, name); // Always read whole lines.
    // Go on from here, with a short function for each step.
    std::cout << "How much money is " << name << " willing to put on the table?\n";
}
