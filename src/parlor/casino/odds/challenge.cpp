/// @file
/// The list of challenges, and the score.
#include <parlor/casino/odds/challenge.hpp>

#include <parlor/core/reader.hpp>

#include <algorithm>

namespace parlor::casino::odds {
namespace {

constexpr Money dollar = Money::fromDollars(1);

/// Is held to the table's limit, and gets no credit.
class Challenger : public Player {
public:
    /// Brings a plan's bankroll.
    Challenger(std::string_view name, const Plan& plan)
        : Player(name, plan.bankroll), limit_(plan.mostStake()) {}

    [[nodiscard]] Money wagerLimit() const override { return std::min(limit_, money()); }

private:
    Money limit_;
};

/// The plan of a challenge, in dollars; a limit of 0 is none.
Plan task(int from, int to, int spins, const HouseRules& rules, int limit = 0) {
    return {dollar * from, dollar,
            spins,         System::Optimal,
            dollar * to,   PlayerInterface::PREMIUM,
            rules,         limit == 0 ? std::nullopt : std::optional(dollar * limit),
            dollar};
}

} // namespace

const std::vector<Challenge>& challenges() {
    static const std::vector<Challenge> all{
        {"double", task(20, 40, 10, {})},           {"enough", task(35, 40, 6, {1, 4, 2})},
        {"longshot", task(20, 60, 12, {8, 11, 1})}, {"fair", task(20, 40, 10, {3, 3, 1})},
        {"limit", task(15, 60, 8, {6, 7, 1}, 7)},   {"martingale", task(60, 64, 12, {1, 4, 2}, 8)},
        {"patience", task(25, 75, 30, {1, 2, 2})},  {"clock", task(20, 70, 6, {1, 2, 2})},
        {"rare", task(20, 100, 30, {4, 3, 1})}};
    return all;
}

int readChallenge(std::string_view text) {
    std::string names;
    int number = 0;
    for (const Challenge& each : challenges()) {
        if (isWord(text, std::to_string(++number)) || isWord(text, each.name)) {
            return number;
        }
        names.append(names.empty() ? "" : ", ").append(each.name);
    }
    throw UnreadableText(msg("The challenges are 1 to {last}, or by name: {names}.",
                             {{"last", number}, {"names", names}}));
}

Money wholeWager(Money amount) {
    return std::max(dollar * (amount.cents() / dollar.cents()), dollar);
}

Attempt::Attempt(int number) : number_(number) {}

std::unique_ptr<Player> Attempt::makePlayer(std::string_view name) const {
    return std::make_unique<Challenger>(name, plan());
}

void Attempt::checkWager(Money wager) const {
    if (over()) {
        throw InvalidArgumentException(msg("This game is over."));
    }
    if (wager != wholeWager(wager)) {
        throw InvalidArgumentException(msg("In a challenge, wager whole dollars, from $1."));
    }
}

void Attempt::note(const Spin& spin) {
    decisions_.push_back({balance_, spin.wager, policy_.best(balance_, spinsLeft_),
                          policy_.chance(balance_, spinsLeft_),
                          policy_.chanceWith(balance_, spinsLeft_, spin.wager)});
    balance_ = spin.balance;
    --spinsLeft_;
}

int Attempt::score() const {
    double lost = 0;
    for (const Decision& each : decisions_) {
        lost += each.cost();
    }
    // Rounded down, so that 100 is perfect play.
    return static_cast<int>(std::max(100 * (1 - lost / bestChance()), 0.0) + 1e-9);
}

} // namespace parlor::casino::odds
