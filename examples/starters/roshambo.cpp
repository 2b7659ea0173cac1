/// @file
/// A RoShamBo bot to start from: it plays what beats its rival's favourite move.
///
///     g++ -std=c++20 -O2 roshambo.cpp -o mybot && parlor roshambo check ./mybot
#include <algorithm>
#include <iostream>
#include <random>
#include <string>

/// Gives R, P or S, from the rival's moves so far. Change this.
char choose(const std::string& theirs, std::mt19937_64& random) {
    const std::string moves = "RPS"; // Each beats the one before it.
    if (theirs.empty()) {
        return moves[random() % 3];
    }
    const auto timesPlayed = [&](char move) { return std::ranges::count(theirs, move); };
    const char favourite = std::ranges::max(moves, {}, timesPlayed);
    return moves[(moves.find(favourite) + 1) % 3];
}

/// Answers each line from the referee.
int main() {
    std::mt19937_64 random;
    std::string theirs;
    for (std::string line; std::getline(std::cin, line);) {
        if (line.starts_with("start")) { // Such as "start 1000 42": the throws, and a seed.
            random.seed(std::stoull(line.substr(line.rfind(' '))));
            theirs.clear();
        } else { // Such as "RP": our last move, and then theirs.
            theirs += line[1];
        }
        // Without the flush, the answer would sit in a buffer while the referee waits.
        std::cout << choose(theirs, random) << '\n' << std::flush;
    }
}
