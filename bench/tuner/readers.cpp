/// @file
/// `parlor-readers`: plays the champion against each kind of reader, and prints a line for each
/// with its name and then its expected gain in each of 200 games. `bench/champion.py` runs it.
#include "readers.hpp"

#include <iostream>

/// Takes no arguments.
int main() {
    parlor::Random random(20261225);
    for (const auto& reader : parlor::bench::readers) {
        std::cout << reader.name;
        for (int game = 0; game < 200; ++game) {
            std::cout << ' ' << parlor::bench::gainOf(reader, 1000, random);
        }
        std::cout << '\n';
    }
}
