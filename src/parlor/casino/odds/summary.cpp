/// @file
/// Percentiles, bins and wording.
#include <parlor/casino/odds/summary.hpp>

#include <parlor/casino/table.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace parlor::casino::odds {
namespace {

/// @param outcomes Part of a distribution.
/// @return Its probability.
double totalOf(const Distribution& outcomes) {
    return std::accumulate(outcomes.begin(), outcomes.end(), 0.0,
                           [](double sum, const Chance& each) { return sum + each.probability; });
}

/// @param outcomes Part of a distribution.
/// @return A bin for each outcome if there are few, or else up to twelve of equal width.
std::vector<Bin> evenBins(const Distribution& outcomes) {
    constexpr std::int64_t mostBins = 12;
    if (std::ssize(outcomes) <= mostBins) {
        std::vector<Bin> bins;
        for (const auto& [balance, probability] : outcomes) {
            bins.push_back({balance, balance, probability, balance.toString()});
        }
        return bins;
    }
    const Money low = quantile(outcomes, 0.002 * totalOf(outcomes));
    const Money high = quantile(outcomes, 0.99 * totalOf(outcomes));
    // Bins are whole multiples of the gap between outcomes, or some would catch more than others.
    std::int64_t step = 0;
    for (const Chance& outcome : outcomes) {
        step = std::gcd(step, (outcome.balance - low).cents());
    }
    step = std::max<std::int64_t>(step, 1);
    const std::int64_t width = ((high - low).cents() / step / mostBins + 1) * step;
    std::vector<Bin> bins(static_cast<std::size_t>((high - low).cents() / width + 1));
    for (std::size_t index = 0; index < bins.size(); ++index) {
        bins[index].from = low + Money::fromCents(width) * static_cast<std::int64_t>(index);
        bins[index].to = bins[index].from + std::min(Money::fromCents(width - step),
                                                     outcomes.back().balance - bins[index].from);
    }
    for (const auto& [balance, probability] : outcomes) {
        bins[static_cast<std::size_t>((std::clamp(balance, low, high) - low).cents() / width)]
            .probability += probability;
    }
    for (Bin& bin : bins) {
        bin.label = bin.from == bin.to ? bin.from.toString()
                                       : bin.from.toString() + " to " + bin.to.toString();
    }
    if (Bin& first = bins.front(); outcomes.front().balance < first.from) {
        first.from = outcomes.front().balance;
        first.label = first.to.toString() + " or less";
    }
    if (Bin& last = bins.back(); outcomes.back().balance > last.to) {
        last.to = outcomes.back().balance;
        last.label = last.from.toString() + " or more";
    }
    return bins;
}

} // namespace

Money quantile(const Distribution& outcomes, double share) {
    double below = 0;
    for (const auto& [balance, probability] : outcomes) {
        below += probability;
        // Without the allowance, rounding could pass over a share that is met exactly.
        if (below >= share * (1 - 1e-11)) {
            return balance;
        }
    }
    return outcomes.back().balance;
}

std::vector<Bin> histogram(const Distribution& outcomes, std::optional<Money> goal) {
    const auto first = outcomes.begin() + (outcomes.front().balance == Money() ? 1 : 0);
    const auto last = std::find_if(first, outcomes.end(), [goal](const Chance& each) {
        return goal && each.balance >= *goal;
    });
    std::vector<Bin> bins = evenBins({first, last});
    if (first != outcomes.begin()) {
        bins.insert(bins.begin(),
                    {Money(), Money(), outcomes.front().probability, Money().toString()});
    }
    if (last != outcomes.end()) {
        const Money most = outcomes.back().balance;
        bins.push_back({last->balance, most, totalOf({last, outcomes.end()}),
                        last->balance.toString() + (most > last->balance ? " or more" : "")});
    }
    return bins;
}

std::string percent(const Forecast& forecast, double probability) {
    return percent(std::max(probability, forecast.dropped));
}

std::vector<std::string> caveats(const Plan& plan, const Forecast& forecast) {
    std::vector<std::string> sentences;
    const Money limit = makePlayer(plan.type, "Player", plan.bankroll)->wagerLimit();
    if (plan.goal && *plan.goal <= plan.bankroll) {
        sentences.emplace_back("The bankroll meets the goal already, so no spin is played.");
    } else if (plan.wager > limit || plan.system != System::Flat) {
        sentences.push_back("Every stake is cut to the player's limit, which at first is " +
                            limit.toString() + ".");
    }
    if (forecast.dropped > 0) {
        sentences.push_back(fmt::format("Paths with a total probability of {:.2g} were left out.",
                                        forecast.dropped));
    }
    return sentences;
}

std::string percent(double probability) {
    if (probability > 0 && probability < 0.0001) {
        return "<0.01%";
    }
    if (probability > 0.9999 && probability < 1 - 1e-14) {
        return ">99.99%";
    }
    return fmt::format("{:g}%", std::round(probability * 10'000) / 100);
}

std::string average(double cents) {
    if (cents != 0 && std::abs(cents) < 1) {
        return fmt::format("{}${:.4f}", cents < 0 ? "-" : "", std::abs(cents) / 100);
    }
    return Money::fromCents(std::llround(std::clamp(cents, -9e18, 9e18))).toString();
}

std::string describeWager(const HouseRules& rules, Money wager) {
    return fmt::format("Chance: {} in {} ({}). A hit wins {}. Expected result: {}.", rules.draws(),
                       rules.pockets(), percent(hitChance(rules)),
                       rules.gain(wager, true).toString(),
                       average(-houseEdge(rules) * static_cast<double>(wager.cents())));
}

} // namespace parlor::casino::odds
