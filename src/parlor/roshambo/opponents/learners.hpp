/// @file
/// Two ways of learning which of many beliefs to trust.
#pragma once

#include <parlor/roshambo/opponents/predictors.hpp>

namespace parlor::roshambo::opponents {

/// Trusts the few beliefs that have lately agreed best with the moves, turned as they need to be.
/// It finds a rival who follows one rule within a few throws.
class Leaders {
public:
    /// Weighs `size` beliefs; `memory`, below 1, is how much of its record survives each match.
    Leaders(std::size_t size, float memory, const Tuning::Leading& tuning)
        : memory_(memory), sharpness_(tuning.sharpness), doubt_(tuning.doubt), records_(size),
          energies_(size), merits_(size) {}

    /// The predictors' beliefs as one, weighted by their records.
    [[nodiscard]] Belief predict(const Beliefs& beliefs) const;

    /// Scores what each predictor believed against the move that was played.
    void learn(const Beliefs& beliefs, Belief move);

private:
    float memory_;
    float sharpness_;
    float doubt_;
    Beliefs records_;             ///< Each belief's correlation with the moves.
    std::vector<float> energies_; ///< Each belief's squared length, summed.
    std::vector<float> merits_;   ///< How much of the moves each belief explains.
    float bestMerit_ = 0;
};

/// Logistic regression over all the beliefs, learned one match at a time. It finds a rival who
/// mixes many rules, or follows one only loosely.
class Regression {
public:
    /// Weighs `size` beliefs, none of which counts at first; `curve` is Tuning::boostCurve.
    Regression(std::size_t size, const Tuning::Regressing& tuning, float curve)
        : tuning_(tuning), curve_(curve), weights_(size) {}

    /// The mean of the distribution that the weights give to the predictors' beliefs.
    Belief predict(const Beliefs& beliefs);

    /// Moves the weights towards the move played; `beliefs` must be what predict() was last given.
    void learn(const Beliefs& beliefs, Belief move);

private:
    Tuning::Regressing tuning_;
    float curve_;
    Beliefs weights_;
    Belief predicted_;
};

} // namespace parlor::roshambo::opponents
