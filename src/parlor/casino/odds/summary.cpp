/// @file
/// Choosing bins that neither hide nor invent a shape.
#include <parlor/casino/odds/summary.hpp>

#include <algorithm>
#include <numeric>
#include <set>

namespace parlor::casino::odds {
namespace {

/// The probability of part of a distribution.
double totalOf(const Distribution& outcomes) {
    return std::accumulate(outcomes.begin(), outcomes.end(), 0.0,
                           [](double sum, const Chance& each) { return sum + each.probability; });
}

/// The remainder of a division, which is never negative.
std::int64_t remainderOf(std::int64_t value, std::int64_t divisor) {
    return (value % divisor + divisor) % divisor;
}

/// The bin of the outcomes within a range, which shrinks to the outcome if there is only one.
Bin binOf(const Distribution& outcomes, Money from, Money to) {
    const Distribution held(std::ranges::lower_bound(outcomes, from, {}, &Chance::balance),
                            std::ranges::upper_bound(outcomes, to, {}, &Chance::balance));
    return held.size() == 1 ? Bin{held[0].balance, held[0].balance, held[0].probability}
                            : Bin{from, to, totalOf(held)};
}

/// A bin for each outcome if there are few, or else bins of equal width, laid out so that one
/// starts just above the bankroll.
std::vector<Bin> evenBins(const Distribution& outcomes, Money bankroll) {
    constexpr std::int64_t usualBins = 12;
    std::vector<Bin> bins;
    if (std::ssize(outcomes) <= usualBins) {
        for (const auto& [balance, probability] : outcomes) {
            bins.push_back({balance, balance, probability});
        }
        return bins;
    }
    const std::int64_t least = outcomes.front().balance.cents();
    const std::int64_t most = outcomes.back().balance.cents();
    const std::int64_t low = quantile(outcomes, 0.002 * totalOf(outcomes)).cents();
    const std::int64_t high = quantile(outcomes, 0.99 * totalOf(outcomes)).cents();
    // Bins are whole multiples of the gap between outcomes, or some would catch more than others.
    std::int64_t unit = 0;
    for (const Chance& outcome : outcomes) {
        unit = std::gcd(unit, outcome.balance.cents() - least);
    }
    unit = std::max<std::int64_t>(unit, 1);
    const std::int64_t width = ((high - low) / unit / usualBins + 1) * unit;
    const std::int64_t ahead =
        bankroll.cents() + 1 + remainderOf(least - bankroll.cents() - 1, unit);

    std::set starts{least};
    for (std::int64_t start = high - remainderOf(high - ahead, width); start > low;
         start -= width) {
        starts.insert(start);
    }
    if (least < ahead && ahead <= most) {
        starts.insert(ahead);
    }
    for (auto next = starts.begin(); next != starts.end();) {
        const std::int64_t from = *next++;
        const std::int64_t to = next == starts.end() ? most : *next - unit;
        bins.push_back(binOf(outcomes, Money::fromCents(from), Money::fromCents(to)));
    }
    Bin& last = bins.back();
    last.open = last.from > bankroll && (last.to - last.from).cents() >= width;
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

std::vector<Bin> histogram(const Distribution& outcomes, const Plan& plan) {
    const auto first = outcomes.begin() + (outcomes.front().balance == Money() ? 1 : 0);
    const auto last = std::find_if(
        first, outcomes.end(), [&plan](const Chance& each) { return plan.arrives(each.balance); });
    std::vector<Bin> bins = evenBins({first, last}, plan.bankroll);
    if (first != last && last != outcomes.end()) {
        // "Or more" would take in the goal's bin.
        bins.back().open = false;
    }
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
