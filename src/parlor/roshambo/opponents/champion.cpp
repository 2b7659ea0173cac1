/// @file
/// The champion's choice of move. Its constants were tuned by an evolution strategy.
#include <parlor/roshambo/opponents/champion.hpp>

#include <algorithm>

namespace parlor::roshambo::opponents {
namespace {

/// 1, 0 or -1, as the best reply to a belief won, tied or lost against the user's move.
float payOf(Belief belief, Move move) {
    return std::array{0.0F, 1.0F, -1.0F}.at(stepsBetween(move, allMoves.at(bestReply(belief))));
}

} // namespace

Champion::Champion() {
    const std::size_t size = predictors_.beliefs().re.size();
    for (const float memory : {0.72F, 0.87F, 0.979F, 0.9934F, 0.9986F}) {
        leaders_.emplace_back(size, memory);
    }
    regressions_ = {{size, 0.00076F, 0.99978F, 1400.0F},
                    {size, 0.0084F, 0.9985F, 42.0F},
                    {size, 0.047F, 0.87F, 8.9F}};
    blends_ = {{firstOpinions_.re.size(), 0.08F, 0.9988F},
               {firstOpinions_.re.size(), 0.39F, 0.945F}};
    opinions_.resize(1 + leaders_.size() + regressions_.size() + blends_.size());
    // The intuition leads until a learner has shown that it knows better.
    opinions_.front().overallPay = 9.7F;
    think();
}

bool Champion::trustsVerdict() const {
    const bool paying = verdict_.recentPay >= 5.0F || verdict_.overallPay >= 10.0F;
    return played_ > 0 && (played_ <= 30 || paying);
}

Move Champion::choose(Random& random) {
    return trustsVerdict() ? allMoves.at(bestReply(verdict_.belief)) : randomMove(random);
}

std::optional<Expectation> Champion::expectation() const {
    if (!trustsVerdict()) {
        return {};
    }
    const auto chance = [this](Move move) {
        const Belief certain = certainty(static_cast<std::size_t>(move));
        return (1 + 2 * (verdict_.belief * std::conj(certain)).real()) / 3;
    };
    const Move likeliest = std::ranges::max(allMoves, {}, chance);
    return Expectation{likeliest, std::min(chance(likeliest), 1.0F)};
}

void Champion::observe(Match match) {
    const Belief move = certainty(static_cast<std::size_t>(match.user));
    for (Leaders& learner : leaders_) {
        learner.learn(predictors_.beliefs(), move);
    }
    for (Regression& learner : regressions_) {
        learner.learn(predictors_.beliefs(), move);
    }
    for (Regression& learner : blends_) {
        learner.learn(firstOpinions_, move);
    }
    for (Opinion& opinion : opinions_) {
        const float pay = payOf(opinion.belief, match.user);
        const float odds = 1 + 2 * (opinion.belief * std::conj(move)).real();
        opinion.recentPay = 0.87F * opinion.recentPay + pay;
        opinion.overallPay = 0.9982F * opinion.overallPay + pay;
        opinion.likelihood = 0.99F * opinion.likelihood + std::log(std::max(odds, 0.05F));
    }
    // The verdict is scored even while it is not followed, to tell when it is worth following.
    const float pay = payOf(verdict_.belief, match.user);
    verdict_.recentPay = 0.97F * verdict_.recentPay + pay;
    verdict_.overallPay = 0.995F * verdict_.overallPay + pay;
    ++played_;
    predictors_.observe(match);
    think();
}

void Champion::think() {
    std::size_t count = 0;
    const auto hear = [&](Belief belief) {
        firstOpinions_.set(count, belief);
        opinions_[count++].belief = belief;
    };
    hear(predictors_.intuition());
    for (const Leaders& learner : leaders_) {
        hear(learner.predict(predictors_.beliefs()));
    }
    for (Regression& learner : regressions_) {
        hear(learner.predict(predictors_.beliefs()));
    }
    for (Regression& learner : blends_) {
        opinions_[count++].belief = learner.predict(firstOpinions_);
    }

    const auto standing = [](const Opinion& opinion) {
        return 0.14F * opinion.recentPay + 0.099F * opinion.overallPay +
               0.097F * opinion.likelihood;
    };
    const float best = standing(std::ranges::max(opinions_, {}, standing));
    verdict_.belief = 0;
    for (const Opinion& opinion : opinions_) {
        // Dividing by its length keeps an overconfident opinion from drowning the rest.
        verdict_.belief += std::exp(standing(opinion) - best) * opinion.belief /
                           (std::sqrt(std::norm(opinion.belief)) + 0.14F);
    }
}

} // namespace parlor::roshambo::opponents
