/// @file
/// A bot to start from, for standard Fermi: it guesses the first secret that fits every clue.
#include <unistd.h>

#include <cstdlib>
#include <iostream>
#include <map>
#include <string>
#include <vector>

using Codes = std::vector<std::string>;

/// Every code that could be a secret, in ascending order.
Codes secrets;

/// What the referee would say to a guess, such as FPN.
std::string answer(const std::string& secret, const std::string& guess) {
    std::string clues;
    for (std::size_t place = 0; place < guess.size(); ++place) {
        const std::size_t found = secret.find(guess[place]);
        clues += found == place ? 'F' : found != std::string::npos ? 'P' : 'N';
    }
    return clues;
}

/// Gives the next guess, from the secrets that still fit. Change this.
std::string think(const Codes& possible) { return possible.at(0); }

/// Gives the next guess, from the guesses at this secret and their answers.
std::string choose(const Codes& guesses, const Codes& answers) {
    // Thinking about each position only once keeps the bot fast.
    static std::map<std::pair<Codes, Codes>, std::string> planned;
    std::string& guess = planned[{guesses, answers}];
    if (guess.empty()) {
        Codes possible = secrets;
        for (std::size_t turn = 0; turn < guesses.size(); ++turn) {
            std::erase_if(possible, [&](const std::string& secret) {
                return answer(secret, guesses[turn]) != answers[turn];
            });
        }
        guess = think(possible);
    }
    return guess;
}

/// Answers each line from the referee.
int main() {
    if (std::getenv("PARLOR_SEED") == nullptr) { // Parlor did not start this program.
        std::cerr << "This is a bot: it answers the lines that Parlor sends it.\n"
                     "To see what to fix:  parlor fermi check fermi.cpp\n"
                     "To get a score:      parlor fermi grade fermi.cpp\n";
        if (isatty(0) != 0) {
            return 0;
        }
    }
    for (int number = 123; number <= 987; ++number) {
        const std::string code = std::to_string(number);
        // Only a code of three different digits earns FFF from itself.
        if (code.find('0') == std::string::npos && answer(code, code) == "FFF") {
            secrets.push_back(code);
        }
    }
    Codes guesses;
    Codes answers;
    for (std::string line; std::getline(std::cin, line);) {
        if (line.starts_with("start")) { // "start fermi 3 9": a new secret.
            guesses.clear();
            answers.clear();
        } else { // The answer to our last guess.
            answers.push_back(line);
        }
        guesses.push_back(choose(guesses, answers));
        // Without the flush, the answer could sit in a buffer while the referee waits.
        std::cout << guesses.back() << '\n' << std::flush;
    }
}
