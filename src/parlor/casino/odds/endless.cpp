/// @file
/// The balances form a Markov chain, from which they are removed one by one, lowest first. Each
/// gets a Climb, to the first higher balance that play comes to. Nothing is ever subtracted, so
/// even a chance of 1e-100 keeps its digits.
#include <parlor/casino/odds/endless.hpp>

namespace parlor::casino::odds {
namespace {

constexpr std::int64_t mostBalances = 2'000'000;
constexpr std::int64_t mostWork = 60'000'000;
constexpr std::int64_t mostExitsKept = 8'000'000;

/// Smaller chances are left out, since arithmetic near the smallest numbers is slow.
constexpr double leastChance = 1e-150;

/// A martingale's run of losses is followed until it is this unlikely.
constexpr double leastRun = 1e-25;

/// The play from one balance until it comes to one of some others, or to zero.
using Climb = Endings;

/// Thrown out of a chain that has grown too dense.
struct TooMuch {};

/// The chain of one plan.
class Chain {
public:
    /// Makes room for a number of balances, which are the multiples of a unit.
    Chain(const Plan& plan, const Bettor& bettor, Money unit, std::int64_t balances)
        : plan_(plan), bettor_(bettor), unit_(unit), hit_(hitChance(plan.rules)),
          climbs_(static_cast<std::size_t>(balances)) {}

    /// The climb from the bankroll to the goal.
    Endings solve(const std::stop_token& stop) {
        const std::vector<bool> reached = explore(stop);
        for (std::size_t index = 1; index < climbs_.size(); ++index) {
            if (reached[index]) {
                throwIfStopped(stop);
                remove(unit_ * static_cast<std::int64_t>(index));
            }
        }
        raise(plan_.bankroll, *plan_.goal);
        return std::move(climbFrom(plan_.bankroll));
    }

private:
    /// Where a balance below the goal is kept.
    [[nodiscard]] std::size_t indexOf(Money balance) const {
        return static_cast<std::size_t>(balance.cents() / unit_.cents());
    }

    /// A balance's climb, as far as it has been worked out.
    Climb& climbFrom(Money balance) { return climbs_[indexOf(balance)]; }

    /// Gives its first climb to each balance that the bankroll can come to, and marks those.
    std::vector<bool> explore(const std::stop_token& stop) {
        std::vector<bool> reached(climbs_.size());
        reached[indexOf(plan_.bankroll)] = true;
        for (std::vector<Money> waiting{plan_.bankroll}; !waiting.empty();) {
            throwIfStopped(stop);
            const Money balance = waiting.back();
            waiting.pop_back();
            beginClimb(balance);
            for (const Chance& exit : climbFrom(balance).outcomes) {
                if (!plan_.arrives(exit.balance) && !reached[indexOf(exit.balance)]) {
                    reached[indexOf(exit.balance)] = true;
                    waiting.push_back(exit.balance);
                }
            }
        }
        return reached;
    }

    /// Plays from a balance until the system has forgotten the past: for one spin or, in a
    /// martingale, to the first hit.
    void beginClimb(Money start) {
        Climb& first = climbFrom(start);
        merged_.clear();
        Money balance = start;
        Money wanted = plan_.wager;
        double chance = 1;
        do {
            const Money stake = bettor_.stake(balance, wanted, {});
            first.spins += chance;
            first.stakedCents += chance * static_cast<double>(stake.cents());
            add({balance + plan_.rules.gain(stake, true), chance * hit_});
            chance *= 1 - hit_;
            balance -= stake;
            wanted = bettor_.afterLoss(stake);
            spend(1);
        } while (plan_.system == System::Martingale && balance > Money() && chance > leastRun);
        if (balance == Money()) {
            first.broke = chance;
        } else if (plan_.system == System::Martingale) {
            first.dropped = chance;
        } else {
            add({balance, chance});
        }
        std::ranges::sort(merged_, {}, &Chance::balance);
        keep(first);
    }

    /// Makes a balance's climb lead only upwards, by playing on from each return to it.
    void remove(Money balance) {
        raise(balance, balance);
        Climb& climb = climbFrom(balance);
        kept_ -= static_cast<std::int64_t>(std::erase_if(
            climb.outcomes, [balance](const Chance& exit) { return exit.balance == balance; }));
        double leaving = climb.broke + climb.dropped;
        for (const Chance& exit : climb.outcomes) {
            leaving += exit.probability;
        }
        for (Chance& exit : climb.outcomes) {
            exit.probability /= leaving;
        }
        for (double* each : {&climb.broke, &climb.dropped, &climb.spins, &climb.stakedCents}) {
            *each /= leaving;
        }
    }

    /// Extends a balance's climb until it has no exit below a floor. Those on the way are extended
    /// first, and stay so, which spares the next climb that passes through them.
    void raise(Money balance, Money floor) {
        const auto lowExit = [&](Money from) {
            const Distribution& exits = climbFrom(from).outcomes;
            return !exits.empty() && exits.front().balance < floor ? exits.front().balance
                                                                   : Money();
        };
        for (path_ = {balance}; !path_.empty();) {
            const Money next = lowExit(path_.back());
            if (next == Money()) {
                path_.pop_back();
            } else if (lowExit(next) != Money()) {
                path_.push_back(next);
            } else {
                playOn(climbFrom(path_.back()), climbFrom(next));
            }
        }
    }

    /// Puts in place of a climb's lowest exit the climb from there.
    void playOn(Climb& climb, const Climb& onward) {
        const double chance = climb.outcomes.front().probability;
        climb.broke += chance * onward.broke;
        climb.dropped += chance * onward.dropped;
        climb.spins += chance * onward.spins;
        climb.stakedCents += chance * onward.stakedCents;
        merged_.clear();
        auto own = climb.outcomes.begin() + 1;
        for (const Chance& exit : onward.outcomes) {
            for (; own != climb.outcomes.end() && own->balance <= exit.balance; ++own) {
                add(*own);
            }
            add({exit.balance, chance * exit.probability});
        }
        merged_.insert(merged_.end(), own, climb.outcomes.end());
        spend(4 + std::ssize(merged_));
        keep(climb);
    }

    /// Adds an exit to those being gathered.
    void add(Chance exit) {
        if (!merged_.empty() && merged_.back().balance == exit.balance) {
            merged_.back().probability += exit.probability;
        } else {
            merged_.push_back(exit);
        }
    }

    /// Gives a climb the exits that have been gathered, but for the negligible.
    void keep(Climb& climb) {
        if (std::erase_if(merged_,
                          [](const Chance& exit) { return exit.probability < leastChance; }) > 0) {
            climb.dropped = std::max(climb.dropped, leastChance);
        }
        climb.broke = climb.broke > 0 ? std::max(climb.broke, leastChance) : 0;
        kept_ += std::ssize(merged_) - std::ssize(climb.outcomes);
        climb.outcomes = merged_;
    }

    /// Counts work, and gives up on too much.
    void spend(std::int64_t work) {
        work_ += work;
        if (work_ > mostWork || kept_ > mostExitsKept) {
            throw TooMuch();
        }
    }

    const Plan& plan_;
    const Bettor& bettor_;
    Money unit_;
    double hit_;
    std::vector<Climb> climbs_;
    Distribution merged_;
    std::vector<Money> path_;
    std::int64_t work_ = 0;
    std::int64_t kept_ = 0;
};

} // namespace

std::optional<Endings> solveEndless(const Plan& plan, const Bettor& bettor,
                                    const std::stop_token& stop) {
    const std::int64_t goal = plan.goal.value().cents();
    const std::int64_t unit = unitOf(plan).cents();
    const std::int64_t balances = (goal + unit - 1) / unit;
    if (balances > mostBalances) {
        return {};
    }
    try {
        return Chain(plan, bettor, Money::fromCents(unit), balances).solve(stop);
    } catch (const TooMuch&) {
        return {};
    }
}

} // namespace parlor::casino::odds
