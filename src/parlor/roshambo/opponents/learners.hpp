/// @file
/// Two ways of learning which of many beliefs to trust.
#pragma once

#include <parlor/roshambo/opponents/predictors.hpp>

namespace parlor::roshambo::opponents {

/// Trusts the few beliefs that have lately agreed best with the moves, turned as they need to be.
/// It finds a rival who follows one rule within a few throws.
class Leaders {
public:
    /// @param size The number of beliefs.
    /// @param memory How much of its record survives each match, below 1.
    Leaders(std::size_t size, float memory)
        : memory_(memory), records_(size), energies_(size), merits_(size) {}

    /// @param beliefs What each predictor believes.
    /// @return Their weighted belief.
    [[nodiscard]] Belief predict(const Beliefs& beliefs) const;

    /// @param beliefs What each predictor believed.
    /// @param move What was played.
    void learn(const Beliefs& beliefs, Belief move);

private:
    float memory_;
    Beliefs records_;             ///< Each belief's correlation with the moves.
    std::vector<float> energies_; ///< Each belief's squared length, summed.
    std::vector<float> merits_;   ///< How much of the moves each belief explains.
    float bestMerit_ = 0;
};

/// Logistic regression over all the beliefs, learned one match at a time. It finds a rival who
/// mixes many rules, or follows one only loosely.
class Regression {
public:
    /// @param size The number of beliefs.
    /// @param rate How far each match moves the weights.
    /// @param memory How much of each weight survives each match.
    /// @param boost How much more a weight counts for being large, which favours a few beliefs.
    Regression(std::size_t size, float rate, float memory, float boost = 0)
        : rate_(rate), memory_(memory), boost_(boost), weights_(size) {}

    /// @param beliefs What each predictor believes.
    /// @return The mean of the distribution that the weights give.
    Belief predict(const Beliefs& beliefs);

    /// @param beliefs What predict() was last given.
    /// @param move What was played.
    void learn(const Beliefs& beliefs, Belief move);

private:
    float rate_;
    float memory_;
    float boost_;
    Beliefs weights_;
    Belief predicted_;
};

} // namespace parlor::roshambo::opponents
