#include <parlor/classroom/assignments/gain.hpp>

#include <parlor/classroom/csv.hpp>

#include <functional>

namespace parlor::classroom {

Estimate gainOver(const Scores& earlier, const Scores& later, bool lowerIsBetter) {
    const std::vector<std::vector<int>>& either = later.games.empty() ? earlier.games : later.games;
    std::vector<Estimate> groups;
    for (std::size_t group = 0; group < either.size(); ++group) {
        std::vector<int> differences = either[group];
        if (!earlier.games.empty() && !later.games.empty()) {
            std::ranges::transform(later.games[group], earlier.games[group], differences.begin(),
                                   std::minus());
        }
        groups.push_back(estimateOf(differences));
    }
    return {(lowerIsBetter ? -1 : 1) * (later.score - earlier.score) + 0.0, meanOf(groups).error};
}

std::string_view verdictOn(const Estimate& gain) {
    return !isReal(gain)   ? "That could be luck."
           : gain.mean < 0 ? "The change really hurt."
                           : "The change really helped.";
}

std::string describeGain(const Estimate& gain) {
    const auto [mean, error] = gain;
    if (mean == 0 && error == 0) {
        return "The change made no difference: both versions scored the same in every game.";
    }
    return fmt::format("On the same games, this version is {} {}. {}",
                       error > 0 ? withError({std::abs(mean), error}) : figureOf(std::abs(mean)),
                       mean < 0 ? "worse" : "better", verdictOn(gain));
}

} // namespace parlor::classroom
