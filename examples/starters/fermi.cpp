/// @file
/// A bot to start from, for standard Fermi: it guesses the first secret that fits every clue.
///
///     g++ -std=c++20 -O2 fermi.cpp -o mybot && parlor fermi grade ./mybot
#include <iostream>
#include <string>
#include <vector>

/// What the referee would say to a guess, such as FPN.
std::string answer(const std::string& secret, const std::string& guess) {
    std::string clues;
    for (std::size_t place = 0; place < guess.size(); ++place) {
        const std::size_t found = secret.find(guess[place]);
        clues += found == place ? 'F' : found != std::string::npos ? 'P' : 'N';
    }
    return clues;
}

/// Answers each line from the referee.
int main() {
    std::vector<std::string> secrets, possible;
    for (int number = 123; number <= 987; ++number) {
        const std::string code = std::to_string(number);
        // Only a code of three different digits earns FFF from itself.
        if (code.find('0') == std::string::npos && answer(code, code) == "FFF") {
            secrets.push_back(code);
        }
    }
    for (std::string line, guess; std::getline(std::cin, line);) {
        if (line.starts_with("start")) { // "start fermi 3 9": a new secret.
            possible = secrets;
        } else { // The answer to our last guess.
            std::erase_if(possible, [&](const auto& each) { return answer(each, guess) != line; });
        }
        guess = possible.at(0); // Change this.
        std::cout << guess << '\n' << std::flush;
    }
}
