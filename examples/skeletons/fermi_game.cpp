/// @file
/// The game of Fermi. The handout says what each member must do.
///
/// Check it:  parlor class check fermi-game fermi_game.cpp
#include <array>
#include <iostream>
#include <stdexcept>
#include <string>

/// Hides a secret of three digits, and answers guesses at it.
class FermiGame {
public:
    /// Uses the words Fermi, Pico and Nano.
    FermiGame() : FermiGame("Fermi", "Pico", "Nano") {}

    /// Checks and stores the three words, and starts a game.
    FermiGame(std::string fermi, std::string pico, std::string nano) {}

    /// Throws an exception if two words are the same, ignoring capitals.
    static void validateParameters(std::string fermi, std::string pico, std::string nano) {}

    /// Draws a new secret, and clears the win.
    void newGame() {}

    /// Gives a word for each of the three digits, and notes a win.
    std::array<std::string, 3> guess(int first, int second, int third) { return {}; }

    /// Says whether this game has been won.
    bool isWinner() const { return false; }
};

/// Try your class here. The marker does not run this part.
int main() {
    for (const std::string& word : FermiGame().guess(1, 2, 3)) {
        std::cout << word << '\n';
    }
}
