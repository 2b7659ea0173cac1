/// @file
/// A tree of guesses, built before the first game.
#pragma once
#include <vector>

struct Plan {
    explicit Plan(const std::vector<int>& possible);

    int guess = 0;
    std::vector<Plan> next; ///< By the answer in base 3, where N is 0, P is 1 and F is 2.
};
