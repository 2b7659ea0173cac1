#include "playthrough.hpp"

#include <parlor/app/fermi/daily.hpp>
#include <parlor/app/locks/stored.hpp>

#include "support/checks.hpp"

namespace parlor::test {

using namespace app;
using Ids = std::vector<std::string>;

/// A player who starts from Home, on a Monday.
class ADay : public testing::Test {
protected:
    ADay() {
        play.today = Date::of(2027, 1, 4);
        play.start(Screen::Home);
    }

    void follow(const std::string& id) {
        play.open(Screen::Home);
        play.presenter<HomePresenter>().follow(id);
    }

    FermiView fermi() { return play.presenter<FermiPresenter>().view(); }
    Frame frame() { return play.presenter().frame(); }
    void solvePuzzle() { play.guess(toString(dailySecret(dailyRules(play.today), play.today))); }

    EndingView solveLock() {
        auto& lock = play.presenter<LockPresenter>();
        for (const int digit : restoreLock(lock.game()->settings).first.secret) {
            lock.pressDigit(digit);
        }
        play.run("guess");
        return lock.view().ending.value();
    }

    Playthrough play;
};

TEST_F(ADay, HasAPuzzleThatGrowsThroughTheWeekWithAnAverageToBeat) {
    Ids shown;
    for (int day = 0; day < 7; ++day, ++play.today.days) {
        follow("puzzle");
        if (day != 2 && day != 4 && day != 6) {
            play.finishJob();
        }
        const std::string detail = fermi().detail;
        shown.push_back(frame().title + detail.substr(detail.find(" averages") + 9, 4) +
                        (fermi().example ? " new" : ""));
        solvePuzzle();
    }
    EXPECT_EQ(shown, (Ids{"Fermi 3.8 new", "Bagels 5.0 new", "Bagels 5.0", "Mastermind 4.3 new",
                          "Mastermind 4.3", "Bulls and cows 5.2 new", "Bulls and cows 5.2"}));
}

TEST_F(ADay, KeepsOtherGamesOutOfTheWayAndThenLeadsOn) {
    follow("puzzle");
    EXPECT_TRUE(fermi().tabs.empty());
    EXPECT_EQ(frame().buttons.bar, Ids());
    solvePuzzle();
    EXPECT_EQ(fermi().ending.value().week.streak, "Streak: 1 day");
    EXPECT_EQ(fermi().ending.value().wait, "");
    EXPECT_EQ(frame().buttons.finished, (Ids{"share", "lock"}));
    play.presenter().enter();
    EXPECT_EQ(play.navigator->takeCues().focus, "screen") << "one Enter too many stays here";
    EXPECT_EQ(play.presenter().shareText(),
              "Parlor Fermi #369 · 1 guess · no hints\n🟩🟩🟩\nparlor fermi --daily 2027-01-04");
    play.run("lock");
    EXPECT_EQ(frame().buttons.bar, Ids());
    const EndingView ending = solveLock();
    EXPECT_EQ(ending.week.days.at(0).stars, 2);
    EXPECT_HAS(ending.wait, "New ones come in");
    EXPECT_EQ(frame().buttons.finished.back(), "share");
    EXPECT_HAS(play.presenter().shareText(), "Parlor Lock #369 · Easy · 🔓 0:0");
}

TEST_F(ADay, HasAnEndingThatFollowsTheClock) {
    const Date tomorrow{play.today.days + 1};
    play.navigator->open({.screen = Screen::Fermi, .daily = tomorrow});
    play.guess(toString(dailySecret(dailyRules(tomorrow), tomorrow)));
    play.today = tomorrow;
    EXPECT_FALSE(fermi().ending) << "yesterday's week would be wrong";
    play.navigator->lookAgain();
    EXPECT_EQ(fermi().ending.value().week.streak, "Streak: 1 day");
}

TEST_F(ADay, CelebratesEachMilestoneOnce) {
    Ids milestones;
    for (int day = 0; day < 7; ++day, ++play.today.days) {
        follow("puzzle");
        solvePuzzle();
        milestones.push_back(fermi().ending.value().milestone);
        play.run("lock");
        milestones.push_back(solveLock().milestone);
    }
    std::erase(milestones, "");
    EXPECT_EQ(milestones, (Ids{"Your first star!", "3 days in a row!", "That makes 10 stars!",
                               "7 days in a row!", "A perfect week: every star!"}));
}

TEST_F(ADay, HasEachClassicOneTapFromHomeWhateverWasOnShow) {
    follow("puzzle");
    follow("mastermind");
    EXPECT_EQ(frame().title, "Mastermind");
    EXPECT_EQ(fermi().example.value().row.counts.at(1).text, "1 Misplaced");
    play.guess("1122");
    follow("fermi");
    EXPECT_FALSE(play.presenter().game()->daily);
    EXPECT_FALSE(fermi().example) << "the specified game stays as it is";
    follow("mastermind");
    EXPECT_EQ(fermi().board.rows.size(), 1U);
    play.run("new");
    EXPECT_FALSE(fermi().example);

    play.navigator->open({.screen = Screen::RoShamBo, .bookmark = {.trial = 1}});
    play.presenter<RoShamBoPresenter>().play(Move::Rock);
    follow("roshambo");
    EXPECT_EQ(frame().dialog.value().title, "Care for a bet?");
    play.open(Screen::Ladder);
    EXPECT_EQ(play.presenter<ListPresenter>().view().items.at(0).state, "Continue");

    play.navigator->open({.screen = Screen::Casino, .bookmark = {.trial = 1}});
    follow("casino");
    EXPECT_FALSE(play.presenter<CasinoPresenter>().view().seated);
    for (const auto& [tool, title] :
         {std::pair("solve", "Solve a lock"), {"sheet", "Worksheet"}, {"rules", "House rules"}}) {
        follow(tool);
        EXPECT_EQ(frame().dialog.value().title, title);
        play.dismiss();
        EXPECT_EQ(play.navigator->view().screen, Screen::Home);
    }
}

TEST_F(ADay, ReviewsPerfectPlayInOneLine) {
    play.settings.fermi.secret = {2, 5, 7};
    play.start(Screen::Fermi);
    while (!fermi().over) {
        play.run("hint");
        play.finishJob();
        play.run("guess");
    }
    play.finishJob();
    EXPECT_EQ(fermi().review.value().cards.size(), 1U);
}

TEST_F(ADay, AsksBeforeOneTapEndsAGameWithMovesInIt) {
    const auto expectQuestion = [this](const char* command, const std::function<void()>& move) {
        SCOPED_TRACE(frame().title);
        move();
        const std::int64_t id = play.presenter().game()->id;
        play.run(command);
        EXPECT_TRUE(frame().dialog.value().cautious);
        play.dismiss();
        EXPECT_EQ(play.presenter().game()->id, id);
        EXPECT_EQ(play.presenter().game()->status, records::GameStatus::Open);
    };
    play.open(Screen::Fermi);
    expectQuestion("giveUp", [this] { play.guess("111"); });
    play.open(Screen::Lock);
    expectQuestion("giveUp", [this] { play.run("hint"); });
    play.navigator->open({.screen = Screen::RoShamBo, .bookmark = {.trial = 1}});
    expectQuestion("new", [this] { play.presenter<RoShamBoPresenter>().play(Move::Rock); });
    play.open(Screen::Casino);
    play.run("sit");
    expectQuestion("new", [this] { play.presenter<CasinoPresenter>().spin(); });
}

TEST_F(ADay, CancelsACorrectionOnUndo) {
    play.open(Screen::Assist);
    auto& assist = play.presenter<AssistPresenter>();
    for (const char* answer : {"NNN", "PNN"}) {
        play.finishJob();
        assist.typeGuess("123");
        assist.pasteClues(answer);
        play.run("give");
    }
    assist.correct(0);
    play.run("undo");
    EXPECT_EQ(assist.view().board.rows.size(), 2U);
    EXPECT_EQ(assist.view().corrections.size(), 2U);
}

} // namespace parlor::test
