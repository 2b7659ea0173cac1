/// @file
/// The members of FermiGame.
#include "FermiGame.h"

#include <algorithm>
#include <cctype>
#include <set>

namespace games {

static std::vector<std::string> filled(std::string_view fermi, std::string_view pico,
                                       std::string_view nano) {
    return {std::string(fermi.empty() ? "Fermi" : fermi), std::string(pico.empty() ? "Pico" : pico),
            std::string(nano.empty() ? "Nano" : nano)};
}

FermiGame::FermiGame(std::string_view fermi, std::string_view pico, std::string_view nano)
    : words_(filled(fermi, pico, nano)) {
    validateParameters(fermi, pico, nano);
    newGame();
}

void FermiGame::validateParameters(std::string_view fermi, std::string_view pico,
                                   std::string_view nano) const {
    std::set<std::string> seen;
    for (auto word : filled(fermi, pico, nano)) {
        std::ranges::transform(word, word.begin(), [](unsigned char c) { return std::toupper(c); });
        if (!seen.insert(word).second) {
            throw Refusal{"two words are the same"};
        }
    }
}

void FermiGame::newGame() {
    secret_ = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    std::ranges::shuffle(secret_, engine_);
    secret_.resize(3);
    won_ = false;
}

std::vector<std::string> FermiGame::guess(short first, short second, short third) {
    const std::vector digits{first, second, third};
    std::vector<std::string> clues;
    for (const short digit : digits) {
        if (digit < 1 || digit > 9) {
            throw "not a digit";
        }
        const bool present = std::ranges::count(secret_, digit) > 0;
        clues.push_back(words_[digit == secret_[clues.size()] ? 0 : present ? 1 : 2]);
    }
    won_ |= digits == secret_;
    return clues;
}

} // namespace games
