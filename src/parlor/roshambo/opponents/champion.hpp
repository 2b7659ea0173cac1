/// @file
/// The strongest opponent.
#pragma once

#include <parlor/roshambo/opponents/learners.hpp>
#include <parlor/roshambo/opponents/opponent.hpp>

namespace parlor::roshambo::opponents {

/// Has learners weigh its predictors into a dozen opinions, and follows those that have been
/// paying. When none has, it plays at random, so that it cannot be led on for long.
class Champion : public Opponent {
public:
    /// Starts knowing nothing of its rival.
    explicit Champion(const Tuning& tuning = {});

    Move choose(Random& random) override;
    void observe(Match match) override;
    [[nodiscard]] std::optional<Expectation> expectation() const override;

private:
    /// A belief about the user's next move, and how following that source has paid.
    struct Opinion {
        Belief belief;
        float recentPay = 0;
        float overallPay = 0;
        float likelihood = 0; ///< The fading logarithm of the chance that it gave the moves.
    };

    /// Whether the verdict is worth following, or has yet to be tried.
    [[nodiscard]] bool trustsVerdict() const;

    /// Gathers the opinions, and weighs them into one belief.
    void think();

    Tuning::Weighing tuning_;
    Tuning::Guarding guarding_;
    Predictors predictors_;
    std::vector<Leaders> leaders_;
    std::vector<Regression> regressions_;
    Beliefs firstOpinions_{16};      ///< Those of the learners above, and the intuition.
    std::vector<Regression> blends_; ///< They learn from the first opinions.
    std::vector<Opinion> opinions_;
    Opinion verdict_;
    std::int64_t played_ = 0;
};

} // namespace parlor::roshambo::opponents
