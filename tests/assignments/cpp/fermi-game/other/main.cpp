/// @file
/// Plays one game at the keyboard.
#include "FermiGame.h"

#include <cstdio>

int main(int, char**) {
    games::FermiGame game;
    for (short a, b, c; !game.isWinner() && std::scanf("%hd %hd %hd", &a, &b, &c) == 3;) {
        for (const auto& word : game.guess(a, b, c)) {
            std::puts(word.c_str());
        }
    }
}
