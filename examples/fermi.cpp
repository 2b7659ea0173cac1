/// @file
/// Fermi: you guess, and the program counts the secrets that still fit your clues.
///
/// Build it with `g++ -std=c++20 fermi.cpp -lparlor`.
#include <parlor/fermi/fermi_game.hpp>

#include <iostream>

/// Plays one game, or until the input ends.
int main() {
    parlor::FermiGame game; // It has hidden a secret already.
    const parlor::FermiRules rules = game.rules();
    const parlor::ClueWords words;
    std::vector<parlor::Code> possible = rules.secrets();

    std::cout << "Guess three different digits from 1 to 9, such as 123.\n";
    std::string line;
    while (!game.isWinner() && std::getline(std::cin, line)) {
        try {
            const parlor::Code guess = parlor::readCode(line);
            const parlor::Answer answer = game.judge(guess);
            for (const parlor::Clue clue : answer) {
                std::cout << words[clue] << ' ';
            }
            // A secret is still possible only if it would have given the same answer.
            std::erase_if(possible, [&](const parlor::Code& secret) {
                return rules.answer(secret, guess) != answer;
            });
            std::cout << "- secrets left: " << possible.size() << '\n';
        } catch (const parlor::InvalidArgumentException& refusal) {
            // A refused guess changes nothing, so the game can go on.
            std::cout << refusal.what() << '\n';
        }
    }
    std::cout << "The secret was " << parlor::toString(game.secret()) << ".\n";
}
