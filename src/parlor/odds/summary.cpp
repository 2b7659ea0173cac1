#include <parlor/odds/summary.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace parlor::odds {

Money quantile(const Distribution& outcomes, double share) {
    double below = 0;
    for (const auto& [balance, probability] : outcomes) {
        below += probability;
        // Without the allowance, rounding could pass over a share that is met exactly.
        if (below >= share - 1e-11) {
            return balance;
        }
    }
    return outcomes.back().balance;
}

std::vector<Bin> histogram(const Distribution& outcomes) {
    constexpr std::int64_t mostBins = 12;
    if (std::ssize(outcomes) <= mostBins) {
        std::vector<Bin> bins;
        for (const auto& [balance, probability] : outcomes) {
            bins.push_back({balance, balance, probability, balance.toString()});
        }
        return bins;
    }
    const Money low = quantile(outcomes, 0.002);
    // Measured among the games that end above the lowest balance, which is often nearly all.
    const Money high = quantile(outcomes, 1 - 0.01 * (1 - outcomes.front().probability));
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

} // namespace parlor::odds
