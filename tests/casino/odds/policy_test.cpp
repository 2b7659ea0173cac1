#include "support/checks.hpp"

#include <parlor/casino/odds/forecast.hpp>
#include <parlor/casino/odds/policy.hpp>
#include <parlor/core/random.hpp>
#include <parlor/text/casino.hpp>

#include <map>
#include <set>

namespace parlor::test {

using namespace casino::odds;

namespace {

Plan optimal(int from, int to, int spins, HouseRules rules, std::optional<Money> limit = {}) {
    return {.bankroll = Money::fromDollars(from),
            .spins = spins,
            .system = System::Optimal,
            .goal = Money::fromDollars(to),
            .rules = rules,
            .limit = limit};
}

/// A small plan of chance, with a wager that need not divide anything.
Plan anyPlan(Random& random, int mostSpins, int mostCents) {
    const int highest = 1 + random.below(5);
    const Money bankroll = cents(1 + random.below(mostCents));
    return {bankroll,
            cents(1 + random.below(3)),
            1 + random.below(mostSpins),
            System::Optimal,
            bankroll + cents(1 + random.below(mostCents)),
            PlayerInterface::PREMIUM,
            {1 + random.below(3), highest, 1 + random.below(highest)},
            random.below(2) == 0 ? std::optional(cents(1 + random.below(mostCents)))
                                 : std::nullopt};
}

/// The chance of the goal under every policy, even those that look at the whole past, as exact
/// numerators over the pockets to the power of the spins.
std::set<std::int64_t> underEveryPolicy(const Plan& plan, Money balance, int spins) {
    if (plan.arrives(balance)) {
        return {std::llround(std::pow(plan.rules.pockets(), spins))};
    }
    if (spins == 0 || balance == Money()) {
        return {0};
    }
    std::set<std::int64_t> chances;
    const Money most = std::min(balance, plan.limit.value_or(balance));
    std::set<Money> stakes;
    for (Money step = plan.wager; step < most + plan.wager; step += plan.wager) {
        stakes.insert(std::min(step, most));
    }
    Money bold = cents(1);
    while (bold < most && !plan.arrives(balance + bold * plan.rules.payout())) {
        bold += cents(1);
    }
    stakes.insert(bold);
    for (const Money stake : stakes) {
        const auto ifMissed = underEveryPolicy(plan, balance - stake, spins - 1);
        for (const auto hit :
             underEveryPolicy(plan, balance + stake * plan.rules.payout(), spins - 1)) {
            for (const auto missed : ifMissed) {
                chances.insert(hit * plan.rules.draws() +
                               missed * (plan.rules.pockets() - plan.rules.draws()));
            }
        }
    }
    return chances;
}

} // namespace

TEST(OptimalPlay, HasTheKnownChancesInWholeDollars) {
    const std::vector<std::tuple<Plan, double, double>> known{
        {optimal(20, 40, 10, {}), 0.25, 0.25},
        {optimal(20, 40, 10, {3, 3, 1}), 0.497504, 0.492766},
        {optimal(20, 50, 12, {1, 36, 18}, cents(700)), 0.179516, 0.167057},
        {optimal(20, 100, 30, {4, 3, 1}), 0.422346, 0.25},
        {optimal(25, 250, 100, {1, 4, 3}), 0.764269, 0.192530}};
    for (auto [plan, best, bold] : known) {
        plan.chip = cents(100);
        EXPECT_NEAR(*forecast(plan).goal, best, 5e-7);
        plan.system = System::Bold;
        EXPECT_NEAR(*forecast(plan).goal, bold, 5e-7);
    }
}

TEST(OptimalPlay, IsTheBestOfAllPoliciesInExactFractions) {
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        const Plan plan = anyPlan(random, 4, 7);
        const double best =
            static_cast<double>(*underEveryPolicy(plan, plan.bankroll, *plan.spins).rbegin()) /
            std::pow(plan.rules.pockets(), *plan.spins);
        EXPECT_NEAR(Policy(plan).chance(plan.bankroll, plan.spins), best, 1e-15) << trial;
        EXPECT_NEAR(*forecast(plan).goal, best, 1e-12) << trial;
    }
}

TEST(OptimalPlay, IsNeverBeatenByAnotherSystem) {
    Random random(2);
    for (int trial = 0; trial < 300; ++trial) {
        Plan plan = anyPlan(random, 25, 40);
        plan.spins = trial % 5 == 0 ? std::nullopt : plan.spins;
        plan.wager = cents(1 + random.below(10));
        plan.chip = trial % 4 == 0 ? plan.wager : cents(1);
        const double best = *forecast(plan).goal;
        for (const System system : allSystems) {
            plan.system = system;
            EXPECT_LE(*forecast(plan).goal, best + 1e-11) << trial << nameOf(system);
        }
    }
}

TEST(OptimalPlay, MatchesBoldPlayOnOneNumberAtRouletteWhateverTheBankroll) {
    for (const int scale : {1, 1000}) {
        Plan plan = optimal(20 * scale, 40 * scale, 50, readPreset("european-number"));
        plan.wager = Money::fromDollars(scale);
        const Forecast best = forecast(plan);
        plan.system = System::Bold;
        EXPECT_NEAR(*forecast(plan).goal, 0.488, 0.001);
        EXPECT_GE(*best.goal, *forecast(plan).goal - 1e-11);
        EXPECT_EQ(best.simplified, scale > 1);
        EXPECT_LT(best.bestWager, plan.wager);
    }
}

TEST(OptimalPlay, KeepsToSmallStepsOnAFavourableWheelWithTooManyBalances) {
    Plan plan = optimal(20'000, 100'000, 30, {4, 3, 1});
    plan.wager = Money::fromDollars(1000);
    const Forecast best = forecast(plan);
    EXPECT_NEAR(*best.goal, 0.422346, 5e-7);
    EXPECT_HAS(text::caveats({}, plan, best).back(), "the better of bold play and the best play");
}

TEST(OptimalPlay, IsTimidOnAFavourableWheelWithNoLastSpin) {
    Plan plan = optimal(100, 200, 0, {1, 2, 2});
    plan.spins.reset();
    EXPECT_EQ(forecast(plan).bestWager, cents(100));
}

} // namespace parlor::test
