/// @file
/// The constants that the tuner may turn.
#pragma once

#include <parlor/roshambo/opponents/tuning.hpp>

#include <cmath>
#include <string>
#include <vector>

namespace parlor::bench {

/// One constant inside a Tuning.
struct Knob {
    std::string name;
    float* value;
    bool memory = false; ///< It must stay below 1, so what it forgets is scaled instead.

    /// Scales it by e to the power of `amount`, which keeps its sign.
    void turn(double amount) const {
        const auto factor = static_cast<float>(std::exp(amount));
        *value = memory ? std::pow(*value, factor) : *value * factor;
    }
};

/// The knobs of a Tuning, which must outlive them. The guard's stake, trickle, ceiling and
/// suspicion are left out: they are a promise about every rival, and no score against a few should
/// move them.
inline std::vector<Knob> knobsOf(roshambo::opponents::Tuning& tuning) {
    auto& [predicting, leading, regressions, blends, boostCurve, weighing, guarding] = tuning;
    std::vector<Knob> knobs{
        {"predicting.slowMemory", &predicting.slowMemory, true},
        {"predicting.fastMemory", &predicting.fastMemory, true},
        {"predicting.doubt", &predicting.doubt},
        {"predicting.meanScale", &predicting.meanScale},
        {"predicting.avoidsLast", &predicting.avoidsLast},
        {"predicting.repeatsShift", &predicting.repeatsShift},
        {"predicting.staysOnWin", &predicting.staysOnWin},
        {"predicting.keepsMoves", &predicting.keepsMoves},
        {"predicting.keepsShifts", &predicting.keepsShifts},
        {"predicting.rivalMemory", &predicting.rivalMemory, true},
        {"leading.sharpness", &leading.sharpness},
        {"leading.doubt", &leading.doubt},
        {"boostCurve", &boostCurve},
        {"weighing.recentMemory", &weighing.recentMemory, true},
        {"weighing.overallMemory", &weighing.overallMemory, true},
        {"weighing.likelihoodMemory", &weighing.likelihoodMemory, true},
        {"weighing.recentWeight", &weighing.recentWeight},
        {"weighing.overallWeight", &weighing.overallWeight},
        {"weighing.likelihoodWeight", &weighing.likelihoodWeight},
        {"weighing.leastOdds", &weighing.leastOdds},
        {"weighing.headStart", &weighing.headStart},
        {"weighing.shyness", &weighing.shyness},
        {"guarding.reserve", &guarding.reserve},
        {"guarding.grace", &guarding.grace},
        {"guarding.recentMemory", &guarding.recentMemory, true},
        {"guarding.overallMemory", &guarding.overallMemory, true},
        {"guarding.recentBar", &guarding.recentBar},
        {"guarding.overallBar", &guarding.overallBar},
    };
    const auto item = [](const std::string& array, std::size_t index) {
        return array + "[" + std::to_string(index) + "]";
    };
    for (std::size_t index = 0; index < leading.memories.size(); ++index) {
        knobs.push_back({item("leading.memories", index), &leading.memories[index], true});
    }
    for (std::size_t index = 0; index < regressions.size(); ++index) {
        knobs.push_back({item("regressions", index) + ".rate", &regressions[index].rate});
        knobs.push_back({item("regressions", index) + ".memory", &regressions[index].memory, true});
        knobs.push_back({item("regressions", index) + ".boost", &regressions[index].boost});
    }
    for (std::size_t index = 0; index < blends.size(); ++index) {
        knobs.push_back({item("blends", index) + ".rate", &blends[index].rate});
        knobs.push_back({item("blends", index) + ".memory", &blends[index].memory, true});
    }
    return knobs;
}

} // namespace parlor::bench
