/// @file
/// A state is a balance and the stake that the system wants next. States are kept by stake, in
/// order of balance. A higher balance seldom leads to a lower one on the
/// same result, so a spin is mostly a merging of sorted lists.
#include <parlor/casino/odds/forecast.hpp>

#include <parlor/casino/odds/endless.hpp>
#include <parlor/core/message.hpp>

#include <algorithm>
#include <map>

#include <utility>

namespace parlor::casino::odds {
namespace {

/// Takes a plan through one spin after another.
class Forecaster {
public:
    /// Starts at the bankroll of a plan, which must outlive the forecaster, as must its bettor.
    Forecaster(const Plan& plan, const Bettor& bettor)
        : plan_(plan), bettor_(bettor), left_(plan.spins) {
        (plan.arrives(plan.bankroll) ? finished_ : playing_[plan.wager])
            .push_back({plan.bankroll, 1});
    }

    /// Plays every spin or, if there is no last, until no path is left that matters.
    Endings run(const std::stop_token& stop) {
        // Kept a little under 1e-12, so that rounding cannot carry the total over.
        constexpr double mayDrop = 0.99e-12;
        while (left_ != 0 && !playing_.empty()) {
            throwIfStopped(stop);
            spin((mayDrop - result_.dropped) / left_.value_or(1000));
            left_ = left_ ? std::optional(*left_ - 1) : left_;
        }
        for (const auto& [stake, balances] : playing_) {
            merge(finished_, balances);
        }
        result_.outcomes = std::move(finished_);
        return std::move(result_);
    }

private:
    /// Plays one spin from every state, leaving out at most `mayDrop` of probability.
    void spin(double mayDrop) {
        std::size_t states = 0;
        for (const auto& [stake, balances] : playing_) {
            states += balances.size();
        }
        // Merging counts as work too, and most of all where many stakes feed one long list.
        work_ += static_cast<std::int64_t>(states / 3 + 10 * playing_.size());
        // Trying to solve such a plan has used some of the time already.
        if (!left_ && work_ > maxWork / 5) {
            throw InvalidArgumentException(
                msg("Unlimited spins can come to too many balances here. Raise the wager, or set a "
                    "number of spins or a nearer goal."));
        }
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
            const Money stake = bettor_.stake(balance, wanted, left_);
            result_.spins += probability;
            result_.stakedCents += probability * static_cast<double>(stake.cents());
            const Money higher = balance + plan_.rules.gain(stake, true);
            (plan_.arrives(higher) ? arrived_ : winners_).push_back({higher, probability * hit});
            if (const Money lower = balance + plan_.rules.gain(stake, false); lower == Money()) {
                result_.broke += probability * (1 - hit);
            } else {
                losers_.push_back({lower, probability * (1 - hit)});
                // The same for all who survive: only a stake of everything depends on the balance.
                afterLoss = bettor_.afterLoss(stake);
            }
        }
        // Bold play overshoots the goal by a varying amount, so these may be out of order.
        std::ranges::sort(arrived_, {}, &Chance::balance);
        if (plan_.system == System::Optimal || plan_.chip > Money::fromCents(1)) {
            work_ += std::ssize(balances) * 8;
            std::ranges::sort(winners_, {}, &Chance::balance);
            std::ranges::sort(losers_, {}, &Chance::balance);
        }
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
        work_ += (std::ssize(into) + std::ssize(more)) / 3 + std::ssize(into) / 6;
        // Working down from the top, in place, leaves all below the lowest newcomer untouched.
        std::size_t unread = into.size();
        into.resize(unread + more.size());
        std::size_t written = into.size();
        for (std::size_t index = more.size(); index-- > 0;) {
            Chance next = more[index];
            while (unread > 0 && into[unread - 1].balance > next.balance) {
                into[--written] = into[--unread];
            }
            if (unread > 0 && into[unread - 1].balance == next.balance) {
                next.probability += into[--unread].probability;
            }
            if (written < into.size() && into[written].balance == next.balance) {
                into[written].probability += next.probability;
            } else {
                into[--written] = next;
            }
        }
        into.erase(into.begin() + static_cast<std::ptrdiff_t>(unread),
                   into.begin() + static_cast<std::ptrdiff_t>(written));
    }

    const Plan& plan_;
    const Bettor& bettor_;
    Policy::Spins left_;
    std::map<Money, Distribution> playing_;
    Distribution finished_;
    Endings result_;
    std::int64_t work_ = 0;
    Distribution winners_;
    Distribution losers_;
    Distribution arrived_;
};

/// Refuses a plan that lacks what its system or its spins need.
void requireComplete(const Plan& plan) {
    if (plan.needsGoal() && !plan.goal) {
        throw InvalidArgumentException(plan.system == System::Bold
                                           ? msg("The bold system needs a goal.")
                                       : plan.spins ? msg("The optimal system needs a goal.")
                                                    : msg("Unlimited spins need a goal."));
    }
    if (plan.needsGoal() && plan.system != System::Bold && plan.wager == Money()) {
        throw InvalidArgumentException(msg("A wager of nothing can never reach the goal."));
    }
}

/// Adds up the chances of a plan's endings.
Forecast sumUp(const Plan& plan, Endings endings) {
    Forecast result{.outcomes = std::move(endings.outcomes),
                    // Each stake loses the edge on average, whatever chose it, so no system helps.
                    .expectedNetCents = 0 - houseEdge(plan.rules) * endings.stakedCents,
                    .broke = std::min(endings.broke, 1.0),
                    .goal = {},
                    .dropped = endings.dropped,
                    .expectedSpins = endings.spins,
                    .bestWager = {}};
    if (result.broke > 0) {
        result.outcomes.insert(result.outcomes.begin(), {Money(), result.broke});
    }
    double goal = 0;
    for (const auto& [balance, probability] : result.outcomes) {
        result.ahead += balance > plan.bankroll ? probability : 0;
        goal += plan.arrives(balance) ? probability : 0;
    }
    result.ahead = std::min(result.ahead, 1.0);
    result.goal = plan.goal ? std::optional(std::min(goal, 1.0)) : std::nullopt;
    return result;
}

/// The forecast of a complete plan, with its first stake if that is asked for.
Forecast follow(const Plan& plan, bool nameWager, const std::stop_token& stop) {
    const Bettor bettor(plan, stop);
    const bool plays = plan.spins != 0 && !plan.arrives(plan.bankroll);
    auto endings = plays && !plan.spins ? solveEndless(plan, bettor, stop) : std::nullopt;
    Forecast result =
        sumUp(plan, endings ? std::move(*endings) : Forecaster(plan, bettor).run(stop));
    if (plays && nameWager) {
        result.bestWager = bettor.stake(plan.bankroll, plan.wager, plan.spins);
    }
    return result;
}

/// The forecast of optimal play.
///
/// A bold stake that misses can leave any number of cents, so a goal of $20,000 has two million
/// balances, where wagers of $100 alone have two hundred. When those are too many, the two kinds
/// of stake are tried apart. Flat play and the martingale stake multiples of the wager too, so
/// still no system does better.
Forecast followOptimal(const Plan& plan, const std::stop_token& stop) {
    Plan inWagers = plan;
    inWagers.chip = plan.wager;
    try {
        return follow(plan, true, stop);
    } catch (const InvalidArgumentException&) {
        if (unitOf(inWagers) <= unitOf(plan)) {
            throw;
        }
    }
    Plan bold = plan;
    bold.system = System::Bold;
    Forecast better = std::ranges::max({follow(inWagers, true, stop), follow(bold, true, stop)}, {},
                                       &Forecast::goal);
    better.simplified = true;
    return better;
}

} // namespace

Forecast forecast(const Plan& plan, const std::stop_token& stop) {
    requireComplete(plan);
    try {
        return plan.system == System::Optimal ? followOptimal(plan, stop)
                                              : follow(plan, false, stop);
    } catch (const std::overflow_error&) {
        throw InvalidArgumentException(
            msg("The balance could pass the limit of {limit}. Reduce the spins, or set a goal.",
                {{"limit", Money::fromCents(INT64_MAX)}}));
    }
}

} // namespace parlor::casino::odds
