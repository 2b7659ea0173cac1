#include <parlor/fermi/solver/bounds.hpp>

#include <algorithm>
#include <bitset>

namespace parlor::fermi::solver {

std::uint16_t mostFound(int guesses, int branching) {
    int most = 0;
    for (int guess = 0; guess < guesses && most < UINT16_MAX; ++guess) {
        most = 1 + most * branching;
    }
    return static_cast<std::uint16_t>(std::min(most, int{UINT16_MAX}));
}

std::optional<Choice> obviousChoice(const AnswerTable& table, Position position) {
    std::optional<Choice> best;
    if (position.size() > table.win() + 2U) {
        return best;
    }
    const int perfect = 2 * static_cast<int>(position.size()) - 1;
    for (const SecretId candidate : position) {
        const GuessId guess = table.guessOf(candidate);
        const int allowed = best ? 0 : 1;
        const auto answerOf = table.answersTo(guess);
        std::bitset<256> seen;
        int pairs = 0;
        for (auto secret = position.begin(); secret != position.end() && pairs <= allowed;
             ++secret) {
            const std::uint8_t answer = answerOf(*secret);
            pairs += seen[answer] ? 1 : 0;
            seen[answer] = true;
        }
        if (pairs <= allowed) {
            best = {guess, perfect + pairs};
        }
        if (pairs == 0) {
            break;
        }
    }
    return best;
}

} // namespace parlor::fermi::solver
