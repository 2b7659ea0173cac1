/// @file
/// With no spins left, only the goal has any chance. With one more, a balance has the chance of its
/// best stake, which is the average of what a hit and a miss would leave.
#include <parlor/casino/odds/policy.hpp>

#include <parlor/core/message.hpp>

#include <algorithm>
#include <numeric>

namespace parlor::casino::odds {
namespace {

constexpr std::int64_t mostStakesTried = 120'000'000;
constexpr std::int64_t mostChancesKept = 8'000'000;

/// Chances that differ by less than this share are taken to be equal.
constexpr double rounding = 1e-13;

/// Refuses work that has passed a limit.
void limitWork(std::int64_t stakes, std::int64_t chances) {
    if (stakes > mostStakesTried || chances > mostChancesKept) {
        throw InvalidArgumentException(
            msg("Optimal play has too many stakes to try. Raise the wager, reduce the spins, or "
                "set a table limit or a nearer goal."));
    }
}

} // namespace

Money unitOf(const Plan& plan) {
    const Money most = plan.mostStake();
    std::int64_t unit = std::gcd(plan.bankroll.cents(), plan.wager.cents());
    if (most < plan.goal) {
        unit = std::gcd(unit, most.cents());
    }
    if (plan.system >= System::Bold) {
        // At even money and to the cent, the bold stake is just what the goal lacks.
        const bool exact = plan.rules.payout() == 1 && plan.chip.cents() == 1;
        unit = std::gcd(unit, (exact ? plan.goal.value() : plan.chip).cents());
    }
    return Money::fromCents(unit);
}

Policy::Policy(const Plan& plan, const std::stop_token& stop)
    : unit_(unitOf(plan).cents()), goal_((plan.goal.value().cents() + unit_ - 1) / unit_),
      wager_(plan.wager.cents() / unit_), chip_((plan.chip.cents() + unit_ - 1) / unit_),
      mostStake_(plan.mostStake().cents() / unit_), payout_(plan.rules.payout()),
      hit_(hitChance(plan.rules)) {
    limitWork(0, 2 * goal_);
    std::int64_t stakes = 0;
    for (std::int64_t balance = 1; balance < goal_; ++balance) {
        stakes += 2 + topStake(balance) / wager_;
    }
    layers_.emplace_back(static_cast<std::size_t>(goal_), 0.0);
    bool changed = true;
    for (int spins = 1; changed && spins <= plan.spins.value_or(spins); ++spins) {
        throwIfStopped(stop);
        limitWork(stakes * spins, goal_ * (1 + std::ssize(layers_)));
        // With no last spin, one layer is improved in place until it settles.
        if (plan.spins) {
            layers_.push_back(layers_.back());
        }
        const Layer& next = layers_[plan.spins ? layers_.size() - 2 : 0];
        changed = false;
        for (std::int64_t balance = goal_ - 1; balance > 0; --balance) {
            double& chance = layers_.back()[static_cast<std::size_t>(balance)];
            const double better = bestAfter(next, balance);
            changed = changed || better > chance * (1 + rounding / 100);
            // Arithmetic on the very smallest numbers is a hundred times slower.
            chance = better < 1e-300 ? 0 : better;
        }
    }
}

double Policy::chance(Money balance, Spins left) const {
    const std::int64_t units = balance.cents() / unit_;
    return units >= goal_ ? 1 : layerFor(left).at(static_cast<std::size_t>(units));
}

double Policy::chanceWith(Money balance, Spins left, Money stake) const {
    return after(layerFor(left ? Spins(*left - 1) : left), balance.cents() / unit_,
                 stake.cents() / unit_);
}

Money Policy::best(Money balance, Spins left) const {
    const Layer& next = layerFor(left ? Spins(*left - 1) : left);
    const std::int64_t units = balance.cents() / unit_;
    const double most = bestAfter(next, units);
    const std::int64_t top = topStake(units);
    const bool patient = most == 0 || hit_ * static_cast<double>(payout_ + 1) > 1 + rounding;
    std::int64_t chosen = top;
    for (std::int64_t multiple = wager_; multiple < top + wager_; multiple += wager_) {
        if (const std::int64_t stake = std::min(multiple, top);
            after(next, units, stake) >= most * (1 - rounding)) {
            chosen = stake;
            if (patient) {
                break;
            }
        }
    }
    return Money::fromCents(chosen * unit_);
}

const Policy::Layer& Policy::layerFor(Spins left) const {
    return left && *left < std::ssize(layers_) ? layers_[static_cast<std::size_t>(*left)]
                                               : layers_.back();
}

double Policy::after(const Layer& next, std::int64_t balance, std::int64_t stake) const {
    const std::int64_t higher = balance + stake * payout_;
    return hit_ * (higher >= goal_ ? 1 : next[static_cast<std::size_t>(higher)]) +
           (1 - hit_) * next[static_cast<std::size_t>(balance - stake)];
}

std::int64_t Policy::topStake(std::int64_t balance) const {
    const std::int64_t chips = (goal_ - balance - 1) / (chip_ * payout_) + 1;
    return std::min({chips * chip_, balance, mostStake_});
}

double Policy::bestAfter(const Layer& next, std::int64_t balance) const {
    const std::int64_t top = topStake(balance);
    double most = after(next, balance, top);
    for (std::int64_t stake = wager_; stake < top; stake += wager_) {
        most = std::max(most, after(next, balance, stake));
    }
    return most;
}

} // namespace parlor::casino::odds
