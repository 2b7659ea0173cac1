/// @file
/// A state is a balance and the stake that the system wants next. States are kept by stake, in
/// order of balance. A higher balance never leads to a lower one on the same result, so a spin
/// only has to merge sorted lists.
#include <parlor/casino/odds/forecast.hpp>

#include <parlor/casino/table.hpp>
#include <parlor/core/message.hpp>

#include <algorithm>
#include <map>
#include <span>
#include <utility>

namespace parlor::casino::odds {
namespace {

/// Takes a plan through one spin after another.
class Forecaster {
public:
    /// Starts at the bankroll of a plan, which must outlive the forecaster.
    explicit Forecaster(const Plan& plan)
        : plan_(plan), player_(makePlayer(plan.type, "Player", plan.bankroll)) {
        (reachesGoal(plan.bankroll) ? finished_ : playing_[plan.wager])
            .push_back({plan.bankroll, 1});
    }

    /// Plays every spin, and sums up how the plan can end.
    Forecast run(const std::stop_token& stop) {
        // Kept a little under 1e-12, so that rounding cannot carry the total over.
        constexpr double mayDrop = 0.99e-12;
        for (int left = plan_.spins; left > 0 && !playing_.empty(); --left) {
            throwIfStopped(stop);
            spin((mayDrop - result_.dropped) / left);
        }
        for (const auto& [stake, balances] : playing_) {
            merge(finished_, balances);
        }
        if (result_.broke > 0) {
            merge(finished_, {{Money(), result_.broke}});
        }
        double goal = 0;
        for (const auto& [balance, probability] : finished_) {
            result_.ahead += balance > plan_.bankroll ? probability : 0;
            goal += reachesGoal(balance) ? probability : 0;
        }
        result_.ahead = std::min(result_.ahead, 1.0);
        result_.goal = plan_.goal ? std::optional(std::min(goal, 1.0)) : std::nullopt;
        // Each stake loses the edge on average, whatever chose it. That is why no system helps.
        result_.expectedNetCents = 0 - houseEdge(plan_.rules) * stakedCents_;
        result_.outcomes = std::move(finished_);
        return std::move(result_);
    }

private:
    /// Whether play stops at a balance, having succeeded; never without a goal.
    [[nodiscard]] bool reachesGoal(Money balance) const {
        return plan_.goal && balance >= *plan_.goal;
    }

    /// The stake within the player's limit: `wanted`, or in bold play enough to reach the goal.
    Money stakeAt(Money balance, Money wanted) {
        if (plan_.system == System::Bold) {
            const int payout = plan_.rules.payout();
            wanted = Money::fromCents(((*plan_.goal - balance).cents() + payout - 1) / payout);
        }
        player_->setMoney(balance);
        return std::min(wanted, player_->wagerLimit());
    }

    /// Plays one spin from every state, leaving out at most `mayDrop` of probability.
    void spin(double mayDrop) {
        std::size_t states = 0;
        for (const auto& [stake, balances] : playing_) {
            states += balances.size();
        }
        // Merging counts as work too, and most of all where many stakes feed one long list.
        work_ += static_cast<std::int64_t>(states / 3 + 10 * playing_.size());
        if (work_ > maxWork) {
            throw InvalidArgumentException(
                msg("This needs more than the limit of {millions} million states, summed over the "
                    "spins. Reduce the spins or the bankroll, or set a nearer goal.",
                    {{"millions", maxWork / 1'000'000}}));
        }
        for (auto& [wanted, balances] : std::exchange(playing_, {})) {
            play(wanted, balances, mayDrop / static_cast<double>(states));
        }
    }

    /// Plays a spin from the states that want one stake, less any rarer than `negligible`.
    void play(Money wanted, const Distribution& balances, double negligible) {
        const double hit = hitChance(plan_.rules);
        winners_.clear();
        losers_.clear();
        arrived_.clear();
        Money afterLoss = plan_.wager;
        for (const auto& [balance, probability] : balances) {
            if (probability < negligible) {
                result_.dropped += probability;
                continue;
            }
            const Money stake = stakeAt(balance, wanted);
            stakedCents_ += probability * static_cast<double>(stake.cents());
            const Money higher = balance + plan_.rules.gain(stake, true);
            (reachesGoal(higher) ? arrived_ : winners_).push_back({higher, probability * hit});
            if (const Money lower = balance + plan_.rules.gain(stake, false); lower == Money()) {
                result_.broke += probability * (1 - hit);
            } else {
                losers_.push_back({lower, probability * (1 - hit)});
                // The same for all who survive: only a stake of everything depends on the balance.
                afterLoss = plan_.system == System::Martingale ? stake * 2 : afterLoss;
            }
        }
        // Bold play overshoots the goal by a varying few cents, so these alone may be out of order.
        std::ranges::sort(arrived_, {}, &Chance::balance);
        merge(finished_, arrived_);
        if (!winners_.empty()) {
            merge(playing_[plan_.wager], winners_);
        }
        if (!losers_.empty()) {
            merge(playing_[afterLoss], losers_);
        }
    }

    /// Adds chances to a distribution, summing those of equal balance; both are in ascending order.
    void merge(Distribution& into, const Distribution& more) {
        if (more.empty()) {
            return;
        }
        merged_.resize(into.size() + more.size());
        work_ += std::ssize(merged_) / 3 + std::ssize(into) / 6;
        std::ranges::merge(into, more, merged_.begin(), {}, &Chance::balance, &Chance::balance);
        std::size_t kept = 0;
        for (const Chance& chance : std::span(merged_).subspan(1)) {
            if (chance.balance == merged_[kept].balance) {
                merged_[kept].probability += chance.probability;
            } else {
                merged_[++kept] = chance;
            }
        }
        into.assign(merged_.begin(), merged_.begin() + static_cast<std::ptrdiff_t>(kept + 1));
    }

    const Plan& plan_;
    std::unique_ptr<Player> player_;
    std::map<Money, Distribution> playing_;
    Distribution finished_;
    Forecast result_;
    double stakedCents_ = 0;
    std::int64_t work_ = 0;
    Distribution winners_;
    Distribution losers_;
    Distribution arrived_;
    Distribution merged_;
};

} // namespace

Forecast forecast(const Plan& plan, const std::stop_token& stop) {
    if (plan.system == System::Bold && !plan.goal) {
        throw InvalidArgumentException(msg("The bold system needs a goal."));
    }
    try {
        return Forecaster(plan).run(stop);
    } catch (const std::overflow_error&) {
        throw InvalidArgumentException(
            msg("The balance could pass the limit of {limit}. Reduce the spins, or set a goal.",
                {{"limit", Money::fromCents(INT64_MAX)}}));
    }
}

} // namespace parlor::casino::odds
