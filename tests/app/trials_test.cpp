#include "playthrough.hpp"
#include "support/checks.hpp"

#include <parlor/app/saving/import.hpp>

#include <parlor/casino/odds/forecast.hpp>
#include <parlor/text/opponents.hpp>

namespace parlor::test {

using namespace app;
using namespace casino::odds;

/// Plays rungs and challenges through the presenters.
class Trials : public testing::Test {
protected:
    void choose(Screen series, int number) {
        play.start(series);
        play.presenter<TrialsPresenter>().play(number);
    }

    RoShamBoView roshambo() { return play.presenter<RoShamBoPresenter>().view(); }
    CasinoView casino() { return play.presenter<CasinoPresenter>().view(); }

    /// Plays a rung to its end with a set lead, by peeking at the saved seed after the first throw.
    void finishRung(int lead) {
        auto& screen = play.presenter<RoShamBoPresenter>();
        screen.play(Move::Rock);
        while (!roshambo().over) {
            Archive nowhere(nullptr, {}, {});
            RoShamBoSession copy({}, nowhere);
            const std::int64_t id = screen.bookmark().game;
            copy.restart(play.store->find(id).value());
            play.store->forEachMove(id, [&](const records::SavedMove& move) { copy.replay(move); });
            const int ahead = copy.game().userWins() - copy.game().computerWins();
            const Move next = copy.play(Move::Rock).computer;
            screen.play(roshambo::opponents::advanced(
                next, ahead == lead ? 0 : 1 + (ahead > lead ? 1U : 0U)));
        }
    }

    void wager(const std::string& amount) {
        play.edit("wager", amount);
        play.presenter<CasinoPresenter>().spin();
        play.presenter<CasinoPresenter>().stopWheel();
    }

    std::string onHome(std::size_t card) {
        play.start(Screen::Home);
        return play.presenter<HomePresenter>().view().series.at(card).line;
    }

    Playthrough play;
};

TEST_F(Trials, ARungTakesALeadOfTenAndEachFailureEarnsAClue) {
    choose(Screen::Ladder, 3);
    for (const int failures : {1, 2}) {
        finishRung(9);
        EXPECT_EQ(roshambo().tallies[0], "Throws: 40 of 40");
        EXPECT_EQ(roshambo().revealed.text, text::clueTo({}, 3, failures));
        play.run("retry");
    }
    finishRung(10);
    EXPECT_EQ(roshambo().verdict, "Rung 3 cleared!");
    EXPECT_HAS(roshambo().revealed.text, "One throw in 10 was random.");
    play.run("next");
    EXPECT_EQ(roshambo().face, "hound");
    EXPECT_EQ(onHome(1), "Rivals: 1/8");
}

TEST_F(Trials, TheChampionNeedOnlyBeHeldLevel) {
    choose(Screen::Ladder, 8);
    finishRung(0);
    EXPECT_EQ(roshambo().tallies[0], "Throws: 100 of 100");
    EXPECT_EQ(roshambo().verdict, "Rung 8 cleared!");
    EXPECT_HAS(roshambo().revealed.text, "nobody does better than chance");
}

TEST_F(Trials, ASeededRungEarnsNothingAndALeftOneGivesNothingAway) {
    play.settings.roshambo.seed = 1;
    choose(Screen::Ladder, 1);
    play.presenter<RoShamBoPresenter>().play(Move::Rock);
    play.run("new");
    play.accept();
    EXPECT_FALSE(play.presenter().frame().dialog);
    finishRung(20);
    EXPECT_HAS(roshambo().reason, "only practice");
    EXPECT_EQ(onHome(1), "Rivals: 0/8");
}

TEST_F(Trials, TakeNoSeedOrCentsFromAnEarlierGame) {
    play.settings.roshambo.seed = play.settings.casino.seed = 1;
    choose(Screen::Ladder, 1);
    play.presenter<RoShamBoPresenter>().play(Move::Rock);
    play.open(Screen::Casino);
    play.edit("name", "Al");
    play.edit("money", "90");
    play.choose("type", 1);
    play.run("sit");
    wager("20.50");
    play.settings = {};
    play.start(Screen::Home);
    for (const Screen screen : {Screen::RoShamBo, Screen::Casino}) {
        play.navigator->open({screen, true});
    }
    play.navigator->open({.screen = Screen::Casino, .bookmark = {.trial = 1}});
    EXPECT_EQ(casino().wager.text, "$1.00");
    wager("all");
    play.navigator->open({.screen = Screen::RoShamBo, .bookmark = {.trial = 1}});
    finishRung(10);
    EXPECT_EQ(onHome(1), "Rivals: 1/8");
    EXPECT_EQ(onHome(2), "Casino: 1/9");
}

TEST_F(Trials, GoOnWhereTheyWereLeftAndEndNoOtherGame) {
    play.start(Screen::RoShamBo);
    play.dismiss();
    play.presenter<RoShamBoPresenter>().play(Move::Rock);
    play.open(Screen::Ladder);
    play.presenter<TrialsPresenter>().play(2);
    play.presenter<RoShamBoPresenter>().play(Move::Rock);
    choose(Screen::Ladder, 2);
    EXPECT_EQ(roshambo().tallies[0], "Throws: 1 of 40");
    EXPECT_EQ(play.store->find(1).value().status, records::GameStatus::Open);

    choose(Screen::Challenges, 7);
    play.presenter<CasinoPresenter>().pick(2);
    wager("3");
    choose(Screen::Challenges, 7);
    EXPECT_EQ(casino().table.goal, "Goal: $75, 29 spins left");
    EXPECT_EQ(casino().number.text, "2");
    play.run("new");
    EXPECT_FALSE(casino().seated);
    play.run("rules");
    EXPECT_EQ(play.presenter().frame().dialog.value().fields[0].text, "3")
        << "the house's own wheel";
    choose(Screen::Challenges, 7);
    EXPECT_HAS(casino().table.goal, "29 spins left");
    play.run("odds");
    EXPECT_EQ(play.presenter<OddsPresenter>().view().fields[2].text, "$75.00");
}

TEST_F(Trials, AChallengeTakesWholeDollarsWithinItsLimitAndGivesNoCredit) {
    choose(Screen::Challenges, 5);
    for (const char* refused : {"0", "1.50", "8"}) {
        wager(refused);
        EXPECT_NE(casino().wager.error, "") << refused;
    }
    EXPECT_HAS(casino().table.goal, "8 spins left");
    for (int game = 0; game < 20; ++game) {
        choose(Screen::Challenges, 1);
        wager("all");
        ASSERT_TRUE(casino().review);
        EXPECT_EQ(casino().table.credit, "");
        EXPECT_EQ(std::get<Figures>(casino().review->report.cards[0].parts[0])[0].value, "100")
            << "hit or miss";
    }
    EXPECT_EQ(onHome(2), "Casino: 1/9");
}

TEST_F(Trials, MoveToAnotherDeviceWithScoresThatTheirWagersEarned) {
    choose(Screen::Ladder, 1);
    finishRung(10);
    choose(Screen::Challenges, 1);
    while (!casino().review) {
        wager("1");
    }
    play.open(Screen::Stats);
    std::string file = play.presenter<StatsPresenter>().exportGames().value();
    const auto score = file.find("\"skill\":") + 8;
    file.replace(score, file.find_first_of(",}", score) - score, "100");
    play.store = std::make_shared<records::MemoryStore>();
    play.start(Screen::Stats);
    play.presenter<StatsPresenter>().importGames(std::ssize(file), file);
    EXPECT_LT(play.store->find(2).value().skill.value(), Attempt::mastery);
    EXPECT_EQ(onHome(1), "Rivals: 1/8");
}

TEST(Challenges, ChargeEachWagerWhatItCostWhateverTheSpin) {
    for (const bool hit : {false, true}) {
        Attempt attempt(1);
        attempt.note({.wager = cents(1000), .hit = hit, .balance = cents(hit ? 3000 : 1000)});
        const Decision& made = attempt.decisions()[0];
        // A hit needs one more at $10 or, failing that, one at $20; a miss needs two in a row.
        EXPECT_DOUBLE_EQ(made.after, 0.25 * (0.25 + 0.75 * 0.25) + 0.75 * 0.25 * 0.25);
        EXPECT_EQ(made.best, cents(2000));
        EXPECT_EQ(attempt.score(), 62);
    }
}

TEST(Challenges, WithALimitOrAKindWheelAreNotMasteredByStakingAll) {
    for (const char* name : {"limit", "patience", "rare"}) {
        Attempt attempt(readChallenge(name));
        attempt.note({.wager = attempt.makePlayer("Al")->wagerLimit()});
        EXPECT_FALSE(attempt.mastered()) << name;
    }
}

TEST(Challenges, EachPunishSomeSystemAndNoneIsBeatenByOne) {
    int number = 0;
    for (auto [name, plan] : challenges()) {
        const double best = Attempt(++number).bestChance();
        double worst = 1;
        for (const System system : allSystems) {
            plan.system = system;
            EXPECT_LE(forecast(plan).goal, best + 1e-12) << name;
            worst = std::min(worst, forecast(plan).goal.value());
        }
        EXPECT_LT(worst, 0.7 * best) << name;
        EXPECT_EQ(readChallenge(name), number);
    }
    EXPECT_GE(number, 8);
}

} // namespace parlor::test
