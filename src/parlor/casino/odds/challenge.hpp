/// @file
/// Set tasks at the wheel, in which each wager is judged against perfect play.
#pragma once

#include <parlor/casino/odds/policy.hpp>
#include <parlor/casino/table.hpp>

namespace parlor::casino::odds {

/// Turning one amount into another within some spins, in whole dollars and with no credit.
struct Challenge {
    std::string_view name;
    Plan plan; ///< Its system is the optimal one.
};

/// Every challenge, in the order of their lessons. Saved games hold only the name, so a released
/// one must never change.
const std::vector<Challenge>& challenges();

/// Reads a challenge's name or number as its number, from 1.
int readChallenge(std::string_view text);

/// An amount as a challenge takes it: rounded down to whole dollars, but at least one.
Money wholeWager(Money amount);

/// One wager, beside the best.
struct Decision {
    Money balance;
    Money wager;
    Money best;
    double before; ///< The best chance of the goal, before the wager was chosen.
    double after;  ///< The same once it was chosen, and before the spin.

    /// Whether no wager was better.
    [[nodiscard]] bool perfect() const { return after >= before * (1 - 1e-9); }

    /// The chance of the goal that it gave away.
    [[nodiscard]] double cost() const { return perfect() ? 0 : before - after; }
};

/// One try at a challenge.
class Attempt {
public:
    /// The score from which a challenge counts as mastered.
    static constexpr int mastery = 95;

    /// Starts on the challenge with a number, from 1.
    explicit Attempt(int number);

    /// A player with the bankroll, the table's limit and no credit.
    [[nodiscard]] std::unique_ptr<Player> makePlayer(std::string_view name) const;

    /// Refuses a wager that is not whole dollars, or that comes after the end.
    void checkWager(Money wager) const;

    /// Judges a spin's wager, and goes on from its result.
    void note(const Spin& spin);

    /// Whether the goal has been reached.
    [[nodiscard]] bool won() const { return plan().arrives(balance_); }
    /// Whether it has been reached, or no longer can be.
    [[nodiscard]] bool over() const { return won() || policy_.chance(balance_, spinsLeft_) == 0; }

    /// From 0 to 100: the share of the best chance that is left once every wager's cost is taken
    /// off.
    [[nodiscard]] int score() const;

    /// Whether that score is enough.
    [[nodiscard]] bool mastered() const { return score() >= mastery; }

    /// Whether no challenge follows this one.
    [[nodiscard]] bool last() const { return number_ == std::ssize(challenges()); }

    /// The chance that perfect play had at the start.
    [[nodiscard]] double bestChance() const {
        return policy_.chance(plan().bankroll, plan().spins);
    }

    /// The challenge's place in challenges(), from 1.
    [[nodiscard]] int number() const { return number_; }
    /// What is being tried.
    [[nodiscard]] const Challenge& challenge() const {
        return challenges().at(static_cast<std::size_t>(number_ - 1));
    }
    /// Its money, spins and wheel.
    [[nodiscard]] const Plan& plan() const { return challenge().plan; }
    /// How many more spins are allowed.
    [[nodiscard]] int spinsLeft() const { return spinsLeft_; }
    /// The wagers so far, in order.
    [[nodiscard]] const std::vector<Decision>& decisions() const { return decisions_; }

private:
    int number_;
    Policy policy_{plan()};
    Money balance_ = plan().bankroll;
    int spinsLeft_ = plan().spins.value_or(0);
    std::vector<Decision> decisions_;
};

} // namespace parlor::casino::odds
