#include <parlor/fermi/tutor/score.hpp>

#include <algorithm>
#include <cmath>

namespace parlor::fermi::tutor {

int skillOf(const std::vector<solver::TurnReview>& turns) {
    double wasted = 0;
    for (const solver::TurnReview& turn : turns) {
        wasted += turn.cost;
    }
    return wasted == 0 ? 100
                       : std::min(static_cast<int>(std::lround(100 * std::exp2(-wasted))), 99);
}

int parFor(const FermiRules& rules, const Code& secret, std::optional<int> maxGuesses,
           const std::stop_token& stop) {
    std::vector<Turn> turns;
    while (turns.empty() || turns.back().guess != secret) {
        const int left = maxGuesses.value_or(0) - static_cast<int>(turns.size());
        const Code guess =
            solver::hintFor(rules, turns, left > 0 ? std::optional(left) : std::nullopt, {}, stop)
                .guess;
        turns.push_back({guess, rules.answer(secret, guess)});
    }
    return static_cast<int>(turns.size());
}

} // namespace parlor::fermi::tutor
