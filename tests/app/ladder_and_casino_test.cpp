#include "device.hpp"
#include "playthrough.hpp"

#include <parlor/casino/odds/crowd.hpp>
#include <parlor/casino/odds/forecast.hpp>

#include "support/checks.hpp"

namespace parlor::test {

using namespace app;

TEST(ARung, CanBeClaimedAtALeadOfTwelveOnAnyDevice) {
    World world;
    Device phone(world);
    RoShamBoSession session(phone.archive);
    session.openRung(1);
    for (int throws = 0; throws < 12; ++throws) {
        EXPECT_THROW(session.endEarly(Outcome::UserWin), InvalidArgumentException);
        outwit(session, *phone.store, true);
    }
    session.endEarly(Outcome::UserWin);
    EXPECT_EQ(shareRung({}, session, {}),
              "Parlor Ladder #1 · mule · ★★★ · 12 throws\nparlor roshambo --ladder 1");
    Device laptop(world);
    laptop.import(phone.exported());
    EXPECT_EQ(laptop.figures(), phone.figures());

    Playthrough play;
    play.store = laptop.store;
    play.start(Screen::Ladder);
    EXPECT_EQ(play.presenter<ListPresenter>().view().items.at(0).stars, 3);
    play.presenter<ListPresenter>().play(1);
    const RoShamBoView result = play.presenter<RoShamBoPresenter>().view();
    EXPECT_HAS(result.revealed.text, "I had a favourite") << "it can be read again";
    EXPECT_EQ(result.reason, "Lead after 12 throws: 12");
    EXPECT_EQ(play.navigator->takeCues().focus, "screen");
    play.run("retry");
    EXPECT_EQ(play.presenter().game()->plays, 0);
}

TEST(ARung, CanBeConcededOnceItsTargetIsOutOfReach) {
    World world;
    Device phone(world);
    RoShamBoSession session(phone.archive);
    session.openRung(6);
    for (int throws = 0; throws < 16; ++throws) {
        EXPECT_FALSE(session.earlyEnd()) << "25 wins would still undo 15 losses";
        outwit(session, *phone.store, false);
    }
    EXPECT_EQ(viewOf({}, session).reason, "The target is out of reach now.");
    EXPECT_GE(std::ranges::count_if(viewOf({}, session).recent.matches,
                                    [](const MatchView& match) { return !match.expected.empty(); }),
              6);
    session.endEarly(Outcome::ComputerWin);
    EXPECT_EQ(session.failures(), 1);
    EXPECT_EQ(revelationOf({}, session).heading, "A clue");
}

TEST(ARung, EarnsStarsForFewThrows) {
    const auto rung = roshambo::opponents::rungOf(1);
    EXPECT_EQ(
        (std::array{rung.starsFor(24), rung.starsFor(25), rung.starsFor(32), rung.starsFor(33)}),
        (std::array{3, 2, 2, 1}));
}

/// A player who sits down without typing anything.
class AtTheTable : public testing::Test {
protected:
    AtTheTable() {
        play.settings.casino.seed = 54;
        play.start(Screen::Casino);
    }

    CasinoView view() { return play.presenter<CasinoPresenter>().view(); }

    Playthrough play;
};

TEST_F(AtTheTable, TheSeatIsFilledInAndSpeaksPlainly) {
    play.edit("money", "1000");
    play.run("sit");
    EXPECT_EQ(view().seat.fields.at(1).error, "Bring less than $1,000.");
    EXPECT_EQ(view().seat.fields.at(1).keyboard, Keyboard::Decimal);
    play.start(Screen::Casino);
    play.run("sit");
    EXPECT_EQ(view().table.balance, "Play money: $20.00");
    for (int taps = 0; taps < 12; ++taps) {
        play.run("smaller");
    }
    EXPECT_EQ(view().wager.text, "$0.10");
}

TEST_F(AtTheTable, AChallengeStartsAtADollarPraisesPerfectPlayAndLeadsBack) {
    play.choose("type", 1);
    play.run("sit");
    play.edit("wager", "7");
    play.navigator->open({.screen = Screen::Casino, .bookmark = {.trial = 1}});
    EXPECT_EQ(view().wager.text, "$1.00");
    play.run("max");
    play.presenter<CasinoPresenter>().spin();
    play.presenter<CasinoPresenter>().stopWheel();
    EXPECT_EQ(view().review.value().verdict, "Perfect play! Only luck was missing.");
    play.run("retry");
    play.run("leave");
    EXPECT_EQ(play.navigator->view().screen, Screen::Challenges);
    play.presenter<ListPresenter>().play(2);
    play.run("table");
    EXPECT_FALSE(view().seated);
}

TEST_F(AtTheTable, TheOddsStartFromThePlayerAndCanBeSent) {
    play.edit("money", "35");
    play.run("sit");
    play.edit("wager", "0.50");
    play.run("odds");
    play.finishJob();
    play.run("link");
    EXPECT_EQ(play.presenter().frame().dialog.value().parcel.value().text,
              "parlor casino odds --bankroll 35.0 --wager 0.5 --type BASIC");
    play.dismiss();
    play.run("crowd");
    play.finishJob();
    const Card spread = play.presenter<OddsPresenter>().view().results.cards.at(0);
    double players = 0;
    for (const Bar& bar : std::get<BarChart>(spread.parts.at(1)).bars) {
        players += 1000 * bar.observed.value();
    }
    EXPECT_NEAR(players, 1000, 1e-6);
}

TEST(ACrowd, EndsAsTheExactChancesSayUnderEverySystem) {
    using namespace casino::odds;
    for (const System system : allSystems) {
        const Plan plan{
            .spins = 30, .system = system, .goal = Money::fromDollars(26), .rules = {2, 4, 2}};
        const std::vector<Money> crowd = playCrowd(plan, 10'000, Random(30));
        const auto arrived =
            std::ranges::count_if(crowd, [&plan](Money end) { return plan.arrives(end); });
        EXPECT_NEAR(static_cast<double>(arrived) / 10'000, forecast(plan).goal.value(), 0.015)
            << nameOf(system);
    }
}

} // namespace parlor::test
