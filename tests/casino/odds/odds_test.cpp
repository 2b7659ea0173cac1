#include "support/checks.hpp"
#include "support/shell.hpp"

#include <parlor/casino/odds/ledger.hpp>
#include <parlor/casino/odds/summary.hpp>
#include <parlor/text/casino.hpp>

#include <algorithm>

namespace parlor::test {

using namespace casino::odds;

namespace {

/// The stake that a system asks for, written from its definition.
Money wanted(const Plan& plan, Money balance, std::optional<Money> lostLast) {
    if (plan.system == System::Bold) {
        Money stake = cents((*plan.goal - balance).cents() / plan.rules.payout());
        return balance + stake * plan.rules.payout() < *plan.goal ? stake + cents(1) : stake;
    }
    return plan.system == System::Martingale && lostLast ? *lostLast * 2 : plan.wager;
}

bool stops(const Plan& plan, Money balance) {
    return balance == Money() || (plan.goal && balance >= *plan.goal);
}

void enumerate(const Plan& plan, int spins, Money balance, std::optional<Money> lostLast,
               double chance, std::map<Money, double>& ends) {
    if (spins == 0 || stops(plan, balance)) {
        ends[balance] += chance;
        return;
    }
    const Money stake =
        std::min({wanted(plan, balance, lostLast), balance, plan.limit.value_or(balance),
                  plan.type == Player::BASIC ? cents(100) : balance});
    const double hit = plan.rules.draws() / (plan.rules.highest() + 1.0);
    enumerate(plan, spins - 1, balance + stake * plan.rules.payout(), {}, chance * hit, ends);
    enumerate(plan, spins - 1, balance - stake, stake, chance * (1 - hit), ends);
}

std::vector<Plan> everyKindOfPlan(int spins) {
    std::vector<Plan> plans;
    for (const System system : {System::Flat, System::Martingale, System::Bold}) {
        for (const std::string_view type : {Player::BASIC, Player::PREMIUM}) {
            plans.push_back({cents(537), cents(30), spins, system, cents(900), type, {}});
            plans.push_back({cents(410),
                             cents(150),
                             spins,
                             system,
                             system == System::Bold ? std::optional(cents(2001)) : std::nullopt,
                             type,
                             {3, 6, 2}});
            plans.push_back(
                {cents(700), cents(50), spins, system, cents(1300), type, {1, 4, 2}, cents(175)});
        }
    }
    return plans;
}

} // namespace

TEST(Odds, AgreeWithTheBinomialFormula) {
    const Forecast result = forecast({.bankroll = cents(99900), .spins = 200});
    std::map<Money, double> found;
    for (const auto& [balance, probability] : result.outcomes) {
        found[balance] = probability;
    }
    for (int hits = 0; hits <= 200; ++hits) {
        const double expected =
            std::exp(std::lgamma(201) - std::lgamma(hits + 1) - std::lgamma(201 - hits)) *
            std::pow(0.25, hits) * std::pow(0.75, 200 - hits);
        EXPECT_NEAR(found[Money::fromDollars(999 + hits - (200 - hits))], expected, 1e-9);
    }
    EXPECT_NEAR(result.expectedNetCents, -10000, 1e-7);
    EXPECT_LT(result.dropped, 1e-12);
}

TEST(Odds, AgreeWithTheGamblersRuin) {
    const Forecast uphill =
        forecast({.bankroll = cents(700), .spins = 100'000, .goal = cents(1000)});
    const double reach = (std::pow(3, 7) - 1) / (std::pow(3, 10) - 1);
    EXPECT_NEAR(*uphill.goal, reach, 1e-9);
    EXPECT_NEAR(uphill.broke, 1 - reach, 1e-9);
    EXPECT_NEAR(
        *forecast(
             {.bankroll = cents(700), .spins = 100'000, .goal = cents(1000), .rules = {1, 1, 1}})
             .goal,
        0.7, 1e-9);
}

TEST(Odds, AgreeWithFullEnumeration) {
    for (const Plan& plan : everyKindOfPlan(12)) {
        std::map<Money, double> ends;
        enumerate(plan, *plan.spins, plan.bankroll, {}, 1, ends);
        const Forecast result = forecast(plan);
        ASSERT_EQ(result.outcomes.size(), ends.size()) << nameOf(plan.system) << plan.type;
        double net = 0;
        double ahead = 0;
        for (const auto& [balance, probability] : result.outcomes) {
            EXPECT_NEAR(probability, ends.at(balance), 1e-9);
            net += ends.at(balance) * static_cast<double>((balance - plan.bankroll).cents());
            ahead += balance > plan.bankroll ? ends.at(balance) : 0;
        }
        EXPECT_NEAR(result.expectedNetCents, net, 1e-9);
        EXPECT_NEAR(result.ahead, ahead, 1e-9);
        EXPECT_NEAR(result.broke, ends[Money()], 1e-9);
    }
}

TEST(Odds, AgreeWithSeededPlayAtTheRealTable) {
    constexpr int games = 3000;
    for (const Plan& plan : everyKindOfPlan(30)) {
        Table table(plan.rules, Random(1));
        double broke = 0;
        double ahead = 0;
        for (int game = 0; game < games; ++game) {
            table.seat(makePlayer(plan.type, "Al", plan.bankroll));
            Spin spin{.hit = true, .balance = plan.bankroll};
            for (int count = 0; count < plan.spins && !stops(plan, spin.balance); ++count) {
                spin = table.spin(
                    0, std::min(wanted(plan, spin.balance,
                                       spin.hit ? std::nullopt : std::optional(spin.wager)),
                                std::min(table.player().wagerLimit(),
                                         plan.limit.value_or(spin.balance))));
            }
            broke += spin.balance == Money() ? 1.0 / games : 0;
            ahead += spin.balance > plan.bankroll ? 1.0 / games : 0;
        }
        const Forecast result = forecast(plan);
        const auto fourErrors = [](double chance) {
            return 4 * std::sqrt(chance * (1 - chance) / games);
        };
        EXPECT_NEAR(broke, result.broke, fourErrors(result.broke));
        EXPECT_NEAR(ahead, result.ahead, fourErrors(result.ahead));
    }
}

TEST(Odds, AreEvenOnAFairWheelUnderEverySystem) {
    for (Plan plan : everyKindOfPlan(40)) {
        plan.rules = {3, 3, 1};
        const Forecast result = forecast(plan);
        double mean = 0;
        double all = result.dropped;
        for (const auto& [balance, probability] : result.outcomes) {
            mean += probability * static_cast<double>(balance.cents());
        }
        for (const Bin& bin : histogram(result.outcomes, plan)) {
            all += bin.probability;
        }
        EXPECT_EQ(result.expectedNetCents, 0);
        EXPECT_NEAR(mean, static_cast<double>(plan.bankroll.cents()), 1e-5);
        EXPECT_NEAR(all, 1, 1e-13);
    }
}

TEST(Odds, AreSummedUpHonestly) {
    const Distribution outcomes{{cents(0), 0.25}, {cents(100), 0.5}, {cents(300), 0.25}};
    EXPECT_EQ(quantile(outcomes, 0.25), cents(0));
    EXPECT_EQ(quantile(outcomes, 0.5), cents(100));
    EXPECT_EQ(quantile(outcomes, 0.95), cents(300));
    EXPECT_EQ(text::describeChance({}, 0.25), "25%");
    EXPECT_EQ(text::describeChance({}, 1 - 1e-9), ">99.99%");
    EXPECT_EQ(text::average(-0.5), "-$0.0050");
    EXPECT_HAS(run("parlor casino odds --bankroll 999 --spins 500").out,
               "Ending ahead:       under 1 in 10 billion");
    EXPECT_HAS(run("parlor casino odds --wager 30").out, "limit, which at first is $20.00");
    const auto bins = histogram(forecast({.rules = {3, 3, 1}}).outcomes, {});
    EXPECT_EQ(text::describeBin({}, bins.front()), "$0.00");
    EXPECT_EQ((bins[3].from - bins[2].from).cents() % 400, 0) << "outcomes are $4 apart";
}

TEST(Odds, GiveATinyChanceAsOneInSoMany) {
    EXPECT_EQ(text::describeChance({}, 0), "0%");
    EXPECT_EQ(text::describeChance({}, 0.0001), "0.01%");
    EXPECT_EQ(text::describeChance({}, 1.0 / 10'002), "1 in 10,002");
    EXPECT_EQ(text::describeChance({}, 1.0 / 3'486'784'402), "1 in 3,486,784,402");
    EXPECT_EQ(text::describeChance({}, 1.0 / 3'486'784'402, 1e-12), "1 in 3,500,000,000");
    EXPECT_EQ(text::describeChance({}, 1e-300), "under 1 in 10 billion");
    // Three hits in a row, at 1 in 38 each.
    const std::string out = run("parlor casino odds --preset american-number --spins 3").out;
    EXPECT_HAS(out, " 1 in 54,872\n");
    EXPECT_LACKS(out, "<0.01%");
}

TEST(Odds, HaveBinsAboveTheBankrollThatAddUpToEndingAhead) {
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        const int highest = 1 + random.below(5);
        Plan plan{.bankroll = cents(1 + random.below(400)),
                  .wager = cents(1 + random.below(9)),
                  .spins = random.below(40),
                  .system = trial % 3 == 0 ? System::Martingale : System::Flat,
                  .rules = {1 + random.below(3), highest, 1 + random.below(highest)}};
        plan.goal = trial % 2 == 0 ? std::optional(cents(random.below(800))) : std::nullopt;
        const Forecast result = forecast(plan);
        double ahead = 0;
        double all = result.dropped;
        Money covered = cents(-1);
        for (const Bin& bin : histogram(result.outcomes, plan)) {
            ASSERT_GT(bin.from, covered) << trial;
            ASSERT_EQ(bin.from > plan.bankroll, bin.open || bin.to > plan.bankroll) << trial;
            covered = bin.open ? cents(INT64_MAX) : bin.to;
            ahead += bin.from > plan.bankroll ? bin.probability : 0;
            all += bin.probability;
        }
        EXPECT_NEAR(ahead, result.ahead, 1e-13) << trial;
        EXPECT_NEAR(all, 1, 1e-13) << trial;
    }
}

TEST(Odds, StopWhenCalledOff) {
    std::stop_source source;
    source.request_stop();
    EXPECT_THROW(forecast({}, source.get_token()), Cancelled);
}

TEST(Ledger, StaysSmallAndCurrentInALongGame) {
    Table table({}, Random(1));
    table.seat(makePlayer(Player::PREMIUM, "Al", cents(100)));
    Ledger ledger;
    for (int spin = 0; spin < 5001; ++spin) {
        table.spin(0, cents(10));
        ledger.note(table);
    }
    EXPECT_LE(ledger.entries().size(), 501U);
    EXPECT_EQ(text::describeLedger({}, ledger),
              "Result after 5001 spins: " + table.net().toString() + ". Expected: -$250.05.");
}

TEST(OddsCommand, HasItsDefaultsAndKeys) {
    EXPECT_EQ(run("parlor casino odds --json | jq -c '[.house_edge, .bankroll_cents, .wager_cents, "
                  ".spins, .p_goal]'")
                  .out,
              "[0.5,2000,100,50,null]\n");
    EXPECT_EQ(run("parlor casino odds --json --system bold --goal 40 | jq -c '[.p_goal, .p_ahead, "
                  ".p_broke, .expected_net_cents]'")
                  .out,
              "[0.25,0.25,0.75,-1000]\n");
    EXPECT_HAS(run("parlor casino odds --type basic --payout 3").out, "Expected result:    $0.00");
}

TEST(OddsCommand, RefusesWhatItCannotDo) {
    const std::map<std::string, std::string> cases{
        {"--system bold", "needs a goal"},
        {"--system optimal", "needs a goal"},
        {"--spins unlimited", "need a goal"},
        {"--spins unlimited --goal 40 --wager 0", "never reach"},
        {"--bankroll 1000000.01", "$1,000,000.00"},
        {"--limit 0", "$0.01"},
        {"--preset french", "european-red"},
        {"--bankroll 500000 --goal 1000000 --system optimal", "Raise the wager"},
        {"--wager -1", "--wager"},
        {"--spins 1000001", "1000000"},
        {"--type gold", "basic and premium"},
        {"--bankroll 999 --payout 3 --system martingale --spins 1000", "Reduce the spins"}};
    for (const auto& [flags, cause] : cases) {
        const Result result = run("parlor casino odds " + flags);
        EXPECT_EQ(result.status, 2);
        EXPECT_HAS(result.err, cause);
    }
}

TEST(CasinoDialogue, ShowsTheOddsOnlyWhenAsked) {
    const std::string answers = "Al\n5\nBASIC\n0\n1\nyes\n0\n.5\nno\nno\n";
    const std::string out = run("parlor casino --seed 54 --odds", answers).out;
    EXPECT_HAS(out, "Chance: 1 in 4 (25%). A hit wins $0.50. Expected result: -$0.25.\n");
    EXPECT_HAS(out, "Result after 2 spins: -$1.50. Expected: -$0.75.\nPlay again with brand new");
    EXPECT_LACKS(run("parlor casino --seed 54", answers).out, "Expected");
}

TEST(Odds, WithoutALastSpinAreWhatManySpinsComeTo) {
    for (Plan plan : everyKindOfPlan(20'000)) {
        for (const System system : {plan.system, System::Optimal}) {
            plan.system = system;
            plan.goal = plan.goal.value_or(cents(2001));
            Plan endless = plan;
            endless.spins.reset();
            const Forecast followed = forecast(plan);
            const Forecast solved = forecast(endless);
            EXPECT_NEAR(*solved.goal, *followed.goal, 1e-10) << nameOf(system);
            EXPECT_NEAR(solved.broke, followed.broke, 1e-10);
            EXPECT_NEAR(solved.expectedNetCents, followed.expectedNetCents, 1e-6);
            if (system != System::Optimal) { // Equally good policies differ in length.
                EXPECT_NEAR(solved.expectedSpins, followed.expectedSpins, 1e-6);
                EXPECT_EQ(quantile(solved.outcomes, 0.95), quantile(followed.outcomes, 0.95));
            }
        }
    }
}

TEST(Odds, WithoutALastSpinAgreeWithTheGamblersRuin) {
    Plan plan{.bankroll = cents(20'000), .spins = {}, .goal = cents(40'000), .rules = {1, 1, 1}};
    EXPECT_NEAR(*forecast(plan).goal, 0.5, 1e-12);
    EXPECT_NEAR(forecast(plan).expectedSpins, 40'000, 1e-6);
    plan.rules = {};
    EXPECT_NEAR(*forecast(plan).goal * (std::pow(3, 200) + 1), 1, 1e-10);
    // Odd cents make the chain dense, but play is soon over.
    plan = {cents(624), cents(233), {}, System::Flat, cents(2108), Player::PREMIUM, {4, 3, 1}};
    EXPECT_NEAR(*forecast(plan).goal + forecast(plan).broke, 1, 1e-11);
    // Too many balances to list, but bold play is soon over.
    plan = {cents(100'000'000), cents(100),      {},       System::Bold,
            cents(400'000'000), Player::PREMIUM, {3, 3, 1}};
    EXPECT_NEAR(*forecast(plan).goal, 0.25, 1e-11);
}

TEST(Odds, NameABarOfOneValueByThatValue) {
    for (Plan plan : everyKindOfPlan(50)) {
        const Distribution outcomes = forecast(plan).outcomes;
        for (const Bin& bin : histogram(outcomes, plan)) {
            const auto held = std::ranges::count_if(outcomes, [&](const Chance& each) {
                return bin.from <= each.balance && each.balance <= bin.to;
            });
            EXPECT_EQ(text::describeBin({}, bin) == bin.from.toString(),
                      held == 1 || bin.from == bin.to);
        }
    }
}

TEST(OddsCommand, SaysZeroOnlyOfWhatCannotHappen) {
    const std::string out = run("parlor casino odds --bankroll 999 --goal 2000 --spins 500").out;
    EXPECT_HAS(out, "Going broke:        0%");
    EXPECT_HAS(out, "Reaching the goal:  0%");
    EXPECT_LACKS(out, "e-1");
    EXPECT_HAS(run("parlor casino odds --system martingale --goal 100").out,
               "Reaching the goal:  0%");
}

TEST(OddsCommand, TeachesRoulette) {
    const auto edge = [](const std::string& flags) {
        return std::stod(run("parlor casino odds --json " + flags + " | jq .house_edge").out);
    };
    EXPECT_NEAR(edge("--preset european-red"), 1.0 / 37, 1e-15);
    EXPECT_NEAR(edge("--preset European-Number"), 1.0 / 37, 1e-15);
    EXPECT_NEAR(edge("--preset american-red"), 2.0 / 38, 1e-15);
    EXPECT_EQ(edge("--payout 37 --preset american-number"), 0);
    EXPECT_EQ(run("parlor casino odds --spins 2 --csv odds.csv >/dev/null; cat odds.csv").out,
              "balance,probability\r\n18.00,0.5625\r\n20.00,0.375\r\n22.00,0.0625\r\n");
    EXPECT_EQ(run("parlor casino odds --json --system optimal --goal 40 --spins unlimited | jq -c "
                  "'[.p_goal, .best_wager_cents, .spins, .expected_spins]'")
                  .out,
              "[0.25,2000,null,1]\n");
}

} // namespace parlor::test
