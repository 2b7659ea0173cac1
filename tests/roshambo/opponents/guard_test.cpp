#include "../../../bench/tuner/readers.hpp"

#include <gtest/gtest.h>

namespace parlor::test {

using namespace roshambo::opponents;

namespace {

/// Shows a guard the same pay some number of times, and gives what it can expect to have won.
double pay(Guard& guard, float each, int times) {
    double won = 0;
    for (int match = 0; match < times; ++match) {
        won += guard.trust() * each;
        guard.observe(each);
    }
    return won;
}

} // namespace

TEST(Champion, GivesNoReaderTenInAThousand) {
    Random random(1);
    for (const bench::Reader& reader : bench::readers) {
        const double gain = bench::gainOf(reader, 1000, random);
        EXPECT_LE(gain, 10) << reader.name;
        EXPECT_GT(gain, 1) << reader.name << " does not read it";
    }
}

TEST(Champion, NoticesACopyOnAnotherSeedWithinFiveThrows) {
    Champion champion;
    Champion copy;
    Random ours(1);
    Random theirs(2);
    for (int played = 0; played < 5; ++played) {
        const Match match{counterTo(copy.choose(theirs)), champion.choose(ours)};
        EXPECT_TRUE(outcomeOf(match) == Outcome::UserWin || champion.trust() == 0);
        champion.observe(match);
        copy.observe(match);
    }
    EXPECT_EQ(champion.trust(), 0);
    EXPECT_FALSE(champion.expectation());
}

TEST(Champion, IsAboutAsSureAsItIsRight) {
    Random random(1);
    double claims = 0;
    double sureness = 0;
    double right = 0;
    for (int game = 0; game < 20; ++game) {
        Champion champion;
        for (int played = 0; played < 50; ++played) {
            const Move move = randomMove(random);
            if (const auto expected = champion.expectation()) {
                ++claims;
                sureness += expected->sureness;
                right += expected->move == move ? 1 : 0;
            }
            champion.observe({move, champion.choose(random)});
        }
    }
    EXPECT_NEAR(sureness / claims, right / claims, 0.06);
}

TEST(Guard, LosesNoMoreThanItsStakeHoweverItIsPaid) {
    Random random(1);
    for (int game = 0; game < 100; ++game) {
        Guard guard({});
        const int greed = 1 + random.below(10);
        double won = 0;
        for (int match = 0; match < 1000; ++match) {
            const bool strikes = guard.trust() > 0 && random.below(10) < greed;
            won += pay(guard, strikes ? -1.0F : static_cast<float>(random.below(2)), 1);
            ASSERT_GE(won, -10) << game << ", " << match;
        }
    }
}

TEST(Guard, KeepsItsWinningsWhenItIsReadLate) {
    Guard guard({});
    EXPECT_EQ(pay(guard, 1, 500), 499);
    double won = 0;
    for (int match = 0; match < 1000; ++match) {
        won += pay(guard, guard.trust() > 0 ? -1 : 1, 1);
    }
    EXPECT_GT(won, -45);
}

TEST(Guard, TrustsAgainAfterLosingEverything) {
    Guard guard({});
    for (int match = 0; match < 500; ++match) {
        pay(guard, guard.trust() > 0 ? -1 : 1, 1);
    }
    EXPECT_LT(guard.trust(), 0.1);
    pay(guard, 1, 30);
    EXPECT_EQ(guard.trust(), 1);
}

TEST(Guard, FollowsAsOftenAsItTrusts) {
    Guard guard({.stake = 1, .trickle = 0, .reserve = 4});
    guard.observe(0);
    ASSERT_EQ(guard.trust(), 0.25);
    Random random(1);
    int followed = 0;
    for (int draw = 0; draw < 4000; ++draw) {
        followed += guard.follows(random) ? 1 : 0;
    }
    EXPECT_NEAR(followed, 1000, 100);
}

} // namespace parlor::test
