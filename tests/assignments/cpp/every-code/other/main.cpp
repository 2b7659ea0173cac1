/// @file
/// A Fermi bot that walks down a tree of guesses.
#include "plan.h"

#include <cstdio>

int main() {
    std::vector<int> secrets;
    for (int code = 123; code <= 987; ++code) {
        const int a = code / 100, b = code / 10 % 10, c = code % 10;
        if (b != 0 && c != 0 && a != b && b != c && a != c) {
            secrets.push_back(code);
        }
    }
    const Plan root(secrets);
    const Plan* at = &root;
    const auto clue = [](char letter) { return letter == 'F' ? 2 : letter == 'P' ? 1 : 0; };
    for (char line[100]; std::fgets(line, sizeof line, stdin) != nullptr; std::fflush(stdout)) {
        at = line[0] == 's' ? &root
                            : &at->next.at(clue(line[0]) * 9 + clue(line[1]) * 3 + clue(line[2]));
        std::printf("%d\n", at->guess);
    }
}
