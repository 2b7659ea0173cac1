/// @file
/// Choosing bins that neither hide nor invent a shape.
#include <parlor/casino/odds/summary.hpp>

#include <algorithm>

#include <numeric>

namespace parlor::casino::odds {
namespace {

/// The probability of part of a distribution.
double totalOf(const Distribution& outcomes) {
    return std::accumulate(outcomes.begin(), outcomes.end(), 0.0,
                           [](double sum, const Chance& each) { return sum + each.probability; });
}

/// A bin for each outcome if there are few, or else up to twelve of equal width.
std::vector<Bin> evenBins(const Distribution& outcomes) {
    constexpr std::int64_t mostBins = 12;
    if (std::ssize(outcomes) <= mostBins) {
        std::vector<Bin> bins;
        for (const auto& [balance, probability] : outcomes) {
            bins.push_back({balance, balance, probability});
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
    if (Bin& first = bins.front(); outcomes.front().balance < first.from) {
        first.from = outcomes.front().balance;
    }
    if (Bin& last = bins.back(); outcomes.back().balance > last.to) {
        last = {last.from, outcomes.back().balance, last.probability, true};
    }
    for (Bin& bin : bins) {
        const auto first = std::ranges::lower_bound(outcomes, bin.from, {}, &Chance::balance);
        if (std::ranges::upper_bound(outcomes, bin.to, {}, &Chance::balance) - first == 1) {
            bin = {first->balance, first->balance, bin.probability};
        }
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
        bins.insert(bins.begin(), {Money(), Money(), outcomes.front().probability});
    }
    if (last != outcomes.end()) {
        const Money most = outcomes.back().balance;
        bins.push_back(
            {last->balance, most, totalOf({last, outcomes.end()}), most > last->balance});
    }
    return bins;
}

} // namespace parlor::casino::odds
