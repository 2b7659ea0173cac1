/// @file
/// The stake that each system chooses.
#pragma once

#include <parlor/casino/odds/policy.hpp>

#include <algorithm>

namespace parlor::casino::odds {

/// Follows a plan's system.
class Bettor {
public:
    /// Works out any policy for a plan, which must outlive the bettor.
    Bettor(const Plan& plan, const std::stop_token& stop) : plan_(plan), most_(plan.mostStake()) {
        if (plan.system == System::Optimal && !plan.arrives(plan.bankroll)) {
            policy_.emplace(plan, stop);
        }
    }

    /// The stake at a balance below the goal; `wanted` is the wager, or what afterLoss() gave.
    [[nodiscard]] Money stake(Money balance, Money wanted, Policy::Spins left) const {
        if (policy_) {
            return policy_->best(balance, left);
        }
        if (plan_.system == System::Bold) {
            const std::int64_t prize = plan_.rules.gain(plan_.chip, true).cents();
            wanted = plan_.chip * (((*plan_.goal - balance).cents() + prize - 1) / prize);
        }
        return std::min({wanted, balance, most_});
    }

    /// What it wants to stake after losing a stake.
    [[nodiscard]] Money afterLoss(Money stake) const {
        return plan_.system == System::Martingale ? stake * 2 : plan_.wager;
    }

private:
    const Plan& plan_;
    Money most_;
    std::optional<Policy> policy_;
};

} // namespace parlor::casino::odds
