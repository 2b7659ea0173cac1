/// @file
/// A RoShamBo bot to start from: it plays what beats its rival's favourite move.
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <random>
#include <string>

/// Use this for any chance, as in `chance() % 3`, so that marks repeat.
std::mt19937_64 chance;

/// Gives R, P or S, from your moves and the rival's so far, which start empty. Change this.
char choose([[maybe_unused]] const std::string& mine, const std::string& theirs) {
    const std::string moves = "RPS"; // Each beats the one before it.
    const auto timesPlayed = [&](char move) { return std::ranges::count(theirs, move); };
    const char favourite = std::ranges::max(moves, {}, timesPlayed);
    return moves[(moves.find(favourite) + 1) % 3];
}

/// Answers each line from the referee.
int main() {
    if (std::getenv("PARLOR_SEED") == nullptr) { // Parlor did not start this program.
        std::cerr << "This is a bot: it answers the lines that Parlor sends it.\n"
                     "To see what to fix:  parlor roshambo check roshambo.cpp\n"
                     "To get a score:      parlor roshambo grade roshambo.cpp\n";
        if (isatty(0) != 0) {
            return 0;
        }
    }
    for (std::string line, mine, theirs; std::getline(std::cin, line);) {
        if (line.starts_with("start")) { // Such as "start 1000 42": the throws, and a seed.
            chance.seed(std::stoull(line.substr(line.rfind(' '))));
            mine.clear();
            theirs.clear();
        } else { // Such as "RP": our last move, and then theirs.
            mine += line[0];
            theirs += line[1];
        }
        // Without the flush, the answer could sit in a buffer while the referee waits.
        std::cout << choose(mine, theirs) << '\n' << std::flush;
    }
}
