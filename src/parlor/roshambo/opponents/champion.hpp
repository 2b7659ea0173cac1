/// @file
/// The strongest opponent.
#pragma once

#include <parlor/roshambo/opponents/guard.hpp>
#include <parlor/roshambo/opponents/learners.hpp>
#include <parlor/roshambo/opponents/opponent.hpp>

namespace parlor::roshambo::opponents {

/// Has learners weigh its predictors into opinions, and those into one verdict. It
/// follows the verdict as far as its Guard allows, and otherwise plays at random.
class Champion : public Opponent {
public:
    /// Starts knowing nothing of its rival.
    explicit Champion(const Tuning& tuning = {});

    Move choose(Random& random) override;
    void observe(Match match) override;
    [[nodiscard]] std::optional<Expectation> expectation() const override;

    /// The best reply to the verdict. Any rival can work it out, since no chance goes into it.
    [[nodiscard]] Move favourite() const;

    /// The chance that it plays its favourite on purpose, rather than any move at random.
    [[nodiscard]] float trust() const { return guard_.trust(); }

private:
    /// A belief about the user's next move, and how following that source has paid.
    struct Opinion {
        Belief belief;
        float recentPay = 0;
        float overallPay = 0;
        float likelihood = 0; ///< The fading logarithm of the chance that it gave the moves.
    };

    /// Gathers the opinions, and weighs them into one belief.
    void think();

    Tuning::Weighing tuning_;
    Predictors predictors_;
    std::vector<Leaders> leaders_;
    std::vector<Regression> regressions_;
    /// Those of the learners above and the intuition, padded to whole vectors.
    Beliefs firstOpinions_{16};
    std::vector<Regression> blends_; ///< They learn from the first opinions.
    std::vector<Opinion> opinions_;
    Belief verdict_;
    double hits_ = 0;  ///< A fading count of the verdicts that were right.
    double tries_ = 0; ///< The same of all its verdicts.
    Guard guard_;
};

} // namespace parlor::roshambo::opponents
