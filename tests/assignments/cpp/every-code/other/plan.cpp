/// @file
/// Picks the guess that splits the secrets into the most groups.
#include "plan.h"

#include <bit>

static unsigned answer(int secret, int guess) {
    unsigned clues = 0;
    for (int place = 100; place > 0; place /= 10) {
        const int digit = guess / place % 10;
        const bool present =
            digit == secret / 100 || digit == secret / 10 % 10 || digit == secret % 10;
        clues = clues * 3 + present + (digit == secret / place % 10);
    }
    return clues;
}

Plan::Plan(const std::vector<int>& possible) {
    if (possible.empty()) {
        return;
    }
    for (int code = 111, most = 0; code <= 999; ++code) {
        unsigned seen = 0;
        for (const int secret : possible) {
            seen |= 1U << answer(secret, code);
        }
        const int worth = 2 * std::popcount(seen) + (seen >> 26);
        if (worth > most && code % 10 != 0 && code / 10 % 10 != 0) {
            most = worth;
            guess = code;
        }
    }
    std::vector<int> groups[27];
    for (const int secret : possible) {
        groups[answer(secret, guess)].push_back(secret);
    }
    next = std::vector<Plan>(groups, groups + 26);
}
