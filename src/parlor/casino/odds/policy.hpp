/// @file
/// Perfect play for a goal, by dynamic programming.
#pragma once

#include <parlor/casino/odds/plan.hpp>
#include <parlor/core/job.hpp>

namespace parlor::casino::odds {

/// The best chance of a plan's goal from each balance, with each number of spins left. A stake is a
/// multiple of the plan's wager, or the one that bold play would make.
class Policy {
public:
    /// How many spins are left; none for no end.
    using Spins = std::optional<int>;

    /// Works backwards from the last spin of a plan with a goal, and refuses too much work.
    explicit Policy(const Plan& plan, const std::stop_token& stop = {});

    /// The best chance from a balance that the plan can come to.
    [[nodiscard]] double chance(Money balance, Spins left) const;

    /// The best chance after staking an amount on the next spin.
    [[nodiscard]] double chanceWith(Money balance, Spins left, Money stake) const;

    /// The best stake. Of equals it is the largest, which ends soonest; but the smallest without
    /// hope, or on a favourable wheel, where it is safer by less than can be counted.
    [[nodiscard]] Money best(Money balance, Spins left) const;

private:
    /// The chance from each balance below the goal. Here all amounts are in units.
    using Layer = std::vector<double>;

    /// The layer for some spins left.
    [[nodiscard]] const Layer& layerFor(Spins left) const;

    /// The chance with a stake, given the layer that follows the spin.
    [[nodiscard]] double after(const Layer& next, std::int64_t balance, std::int64_t stake) const;

    /// Bold play's stake, which is the largest worth trying: any more can only lose more.
    [[nodiscard]] std::int64_t topStake(std::int64_t balance) const;

    /// The best chance of any stake.
    [[nodiscard]] double bestAfter(const Layer& next, std::int64_t balance) const;

    std::int64_t unit_; ///< In cents; every balance is a multiple of it.
    std::int64_t goal_;
    std::int64_t wager_;
    std::int64_t chip_;
    std::int64_t mostStake_;
    std::int64_t payout_;
    double hit_;
    std::vector<Layer> layers_; ///< By spins left, until more spins would change nothing.
};

/// An amount of which every stake and every balance of a plan is a multiple.
Money unitOf(const Plan& plan);

} // namespace parlor::casino::odds
