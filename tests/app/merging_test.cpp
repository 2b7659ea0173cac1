#include "device.hpp"

#include "support/checks.hpp"

#include <parlor/app/fermi/daily.hpp>

namespace parlor::test {

using namespace app;

/// Two devices, each with a copy of one game. The parameter makes that game today's puzzle.
class Copies : public testing::TestWithParam<bool> {
protected:
    Copies() {
        FermiSession game({}, a.archive);
        game.newGame({}, GetParam() ? std::optional(world.today()) : std::nullopt);
        game.guess({1, 1, 1});
        b.import(a.exported());
    }

    static void win(Device& device) {
        FermiSession game = device.fermi();
        game.guess(Code(game.puzzle().secret()));
        game.keep({.skill = 80});
    }

    /// Merges each way, and gives the statistics on which the two then agree.
    Statistics merged() {
        const std::string fromA = a.exported();
        last = a.import(b.exported());
        b.import(fromA);
        EXPECT_EQ(a.figures(), b.figures());
        return a.stats();
    }

    /// Checks that the history is as if A's win were all that had happened.
    void expectOnlyTheWin() {
        const std::string before = a.figures();
        const Statistics stats = merged();
        EXPECT_EQ(a.figures(), before);
        EXPECT_EQ(stats.fermi.ruleSets.at(rules).skills, std::vector{80});
        EXPECT_EQ(stats.fermi.ruleSets.at(rules).streak.current, 1);
        EXPECT_EQ(stats.days.stars, GetParam() ? 1 : 0);
    }

    const std::string rules = "fermi 3 of 9";
    World world;
    Device a{world};
    Device b{world};
    records::Merged last;
};

INSTANTIATE_TEST_SUITE_P(Merging, Copies, testing::Bool());

TEST_P(Copies, KeepAWinOverPencilMarks) {
    win(a);
    FermiSession game = b.fermi();
    for (const int digit : {2, 3}) {
        Marks marks = game.marks();
        marks.turn(digit);
        game.mark(marks);
    }
    expectOnlyTheWin();
    EXPECT_EQ(last.known, 1);
    EXPECT_EQ(b.exported(), a.exported());
}

TEST_P(Copies, KeepAWinBesideHints) {
    win(a);
    b.fermi().askHint();
    b.fermi().askHint();
    expectOnlyTheWin();
    EXPECT_EQ(last.parted, 1);
    EXPECT_HAS(a.exported(), "hint");
}

TEST_P(Copies, KeepAWinBesideALaterGivingUp) {
    win(a);
    b.fermi().giveUp();
    expectOnlyTheWin();
}

TEST_P(Copies, CountAWinAsAssistedOnceTheSecretHasBeenShown) {
    a.fermi().giveUp();
    win(b);
    const Statistics stats = merged();
    EXPECT_EQ(stats.fermi.ruleSets.at(rules).lost, 1);
    EXPECT_EQ(stats.fermi.ruleSets.at(rules).won, 0);
    EXPECT_EQ(std::pair(stats.fermi.won, stats.fermi.assisted), std::pair(1L, 1L));
    EXPECT_EQ(stats.days.streak.longest, 0);
}

TEST_P(Copies, LetNoGameThatWasLeftBehindEndARun) {
    const auto winAnother = [](Device& device) {
        FermiSession game({}, device.archive);
        game.guess(Code(game.puzzle().secret()));
    };
    win(a);
    winAnother(a);
    winAnother(b);
    EXPECT_EQ(merged().fermi.ruleSets.at(rules).streak.current, 3);
}

TEST(Merging, TakesTheFirstTryAtADailyToFinish) {
    World world;
    Device early(world);
    Device late(world);
    FermiSettings daily;
    daily.daily = world.today();
    FermiSession slow(daily, early.archive);
    slow.askHint();
    FermiSession(daily, late.archive).guess(dailySecret({}, world.today()));
    late.import(early.exported());
    EXPECT_EQ(late.stats().days.stars, 1) << "an unfinished try costs nothing";
    slow.giveUp();
    late.import(early.exported());
    EXPECT_EQ(late.stats().days.stars, 1);
    EXPECT_EQ(late.stats().fermi.ruleSets.at("fermi 3 of 9").dailyStreak.current, 1);
}

TEST(Merging, LetsNoLateTryFromAZoneAheadTakeADay) {
    World west;
    World east;
    FermiSettings daily;
    daily.daily = west.today();
    Device home(west);
    const Device away(east);
    Archive ahead(away.store,
                  {[&] { return Date{west.today().days + 1}; }, [&] { return west.now; }}, {});
    FermiSession(daily, ahead).giveUp();
    FermiSession(daily, home.archive).guess(dailySecret({}, west.today()));
    home.import(away.exported());
    EXPECT_EQ(home.stats().days.stars, 1);
}

TEST(Merging, KeepsARungClearedAndCountsSharedThrowsOnce) {
    World world;
    Device a(world);
    Device b(world);
    const auto climb = [](Device& device, int throws, bool win) {
        RoShamBoSettings settings;
        settings.rung = 1;
        RoShamBoSession game(settings, device.archive);
        while (throws-- > 0 && !game.winner()) {
            outwit(game, *device.store, win);
        }
        return game.record().plays;
    };
    climb(a, 3, true);
    b.import(a.exported());
    const std::int64_t throws = climb(a, 999, true);
    climb(b, 999, false);
    const std::string fromB = b.exported();
    EXPECT_EQ(b.import(a.exported()).parted, 1);
    a.import(fromB);
    EXPECT_EQ(a.figures(), b.figures());
    EXPECT_TRUE(b.archive.standings().begin()->second.won);
    EXPECT_EQ(b.stats().roshambo.userWins, throws);
    EXPECT_EQ(b.stats().roshambo.computerWins, throws - 3);
}

TEST(Merging, CountsSharedSpinsAndTheirMoneyOnce) {
    World world;
    Device a(world);
    Device b(world);
    CasinoSettings settings;
    settings.seed = 54; // It draws 1, and then 2.
    CasinoSession table(settings, a.archive);
    table.seat(makePlayer(Player::PREMIUM, "Al", cents(900)));
    table.spin(1, cents(100));
    b.import(a.exported());
    table.spin(2, cents(20));
    CasinoSession copy({}, b.archive);
    copy.resume();
    copy.spin(0, cents(3));
    a.import(b.exported());
    EXPECT_EQ(a.stats().casino.spins, 3);
    EXPECT_EQ(a.stats().casino.net, cents(117));
    EXPECT_EQ(a.stats().casino.balance.back().net, cents(117));
}

} // namespace parlor::test
