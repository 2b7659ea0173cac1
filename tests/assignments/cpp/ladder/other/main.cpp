/// @file
/// A RoShamBo bot that follows its best predictor, and talks through C's standard streams.
#include "predictor.h"

#include <cstdio>
#include <random>

static unsigned number(char move) { return move == 'R' ? 0 : move == 'P' ? 1 : 2; }

int main() {
    std::vector<bot::Predictor> predictors;
    std::vector<bot::Throw> history;
    std::minstd_rand engine;
    for (char line[100]; std::fgets(line, sizeof line, stdin) != nullptr; std::fflush(stdout)) {
        if (unsigned long seed; std::sscanf(line, "start %*d %lu", &seed) == 1) {
            engine.seed(seed);
            history.clear();
            predictors = {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 0},
                          {0, 2}, {2, 1}, {2, 2}, {0, 3}, {0, 4}};
        } else {
            history.push_back({number(line[0]), number(line[1])});
            for (auto& each : predictors) {
                each.update(history);
            }
        }
        unsigned move = engine() % 3;
        for (float best = 0; const auto& each : predictors) {
            if (each.score > best) {
                best = each.score;
                move = each.reply;
            }
        }
        std::printf("%c\n", "RPS"[move]);
    }
}
