/// @file
/// The champion's choice of move.
#include <parlor/roshambo/opponents/champion.hpp>

#include <algorithm>

namespace parlor::roshambo::opponents {

namespace {

/// The sureness that it owns to rests on about its last twenty verdicts. It moves no throw.
constexpr double recordMemory = 0.95;

} // namespace

Champion::Champion(const Tuning& tuning)
    : tuning_(tuning.weighing), predictors_(tuning.predicting), guard_(tuning.guarding) {
    const std::size_t size = predictors_.beliefs().re.size();
    for (const float memory : tuning.leading.memories) {
        leaders_.emplace_back(size, memory, tuning.leading);
    }
    for (const Tuning::Regressing& each : tuning.regressions) {
        regressions_.emplace_back(size, each, tuning.boostCurve);
    }
    for (const Tuning::Regressing& each : tuning.blends) {
        blends_.emplace_back(firstOpinions_.re.size(), each, tuning.boostCurve);
    }
    opinions_.resize(1 + leaders_.size() + regressions_.size() + blends_.size());
    // The intuition leads until a learner has shown that it knows better.
    opinions_.front().overallPay = tuning_.headStart;
    think();
}

Move Champion::favourite() const { return allMoves.at(bestReply(verdict_)); }

Move Champion::choose(Random& random) {
    return guard_.follows(random) ? favourite() : randomMove(random);
}

std::optional<Expectation> Champion::expectation() const {
    if (trust() == 0) {
        return {};
    }
    // The verdict's length overstates it, so it goes by its record, from a start of one in three.
    return Expectation{advanced(favourite(), 2), (hits_ + 1) / (tries_ + 3)};
}

void Champion::observe(Match match) {
    const auto played = static_cast<std::size_t>(match.user);
    const Belief move = certainty(played);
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
        const float pay = payOf(bestReply(opinion.belief), played);
        const float odds = 1 + 2 * (opinion.belief * std::conj(move)).real();
        opinion.recentPay = tuning_.recentMemory * opinion.recentPay + pay;
        opinion.overallPay = tuning_.overallMemory * opinion.overallPay + pay;
        opinion.likelihood = tuning_.likelihoodMemory * opinion.likelihood +
                             std::log(std::max(odds, tuning_.leastOdds));
    }
    const float pay = payOf(bestReply(verdict_), played);
    guard_.observe(pay);
    hits_ = recordMemory * hits_ + (pay > 0 ? 1 : 0);
    tries_ = recordMemory * tries_ + 1;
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

    const auto standing = [this](const Opinion& opinion) {
        return tuning_.recentWeight * opinion.recentPay +
               tuning_.overallWeight * opinion.overallPay +
               tuning_.likelihoodWeight * opinion.likelihood;
    };
    const float best = standing(std::ranges::max(opinions_, {}, standing));
    verdict_ = 0;
    for (const Opinion& opinion : opinions_) {
        // Dividing by its length keeps an overconfident opinion from drowning the rest.
        verdict_ += std::exp(standing(opinion) - best) * opinion.belief /
                    (std::sqrt(std::norm(opinion.belief)) + tuning_.shyness);
    }
}

} // namespace parlor::roshambo::opponents
