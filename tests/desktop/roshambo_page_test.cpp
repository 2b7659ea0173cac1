#include "window_fixture.hpp"

#include <parlor/arena/guest.hpp>

namespace parlor::test {

class RoShamBoWindow : public Window {
protected:
    void start() {
        settings.roshambo.seed = 2; // The computer opens with paper.
        open(Screen::RoShamBo);
    }

    void expectPlayForFun() {
        ASSERT_FALSE(hasDialog());
        click("Rock");
        EXPECT_HAS(text(), "\nLosses: 1\n");
        for (const char* word : {"Balance", "Stake", "$", "not valid"}) {
            EXPECT_LACKS(text(), word);
        }
    }
};

TEST_F(RoShamBoWindow, ShowsAMatchWithABet) {
    start();
    click("Yes");
    type("2.50");
    click("OK");
    EXPECT_HAS(text(), "\nBalance: $0.00\n");
    click("Rock");
    for (const char* line :
         {"Your move: Rock", "The computer's move: Paper", "You lose.", "Paper covers rock.",
          "Wins: 0", "Losses: 1", "Ties: 0", "Stake: $2.50", "Balance: -$2.50"}) {
        EXPECT_HAS(text(), std::string("\n") + line + '\n');
    }
    EXPECT_HAS(announced(), "Balance: -$2.50");
}

TEST_F(RoShamBoWindow, PlaysForFunAfterEveryWayOutOfTheDialogs) {
    const std::vector<std::function<void()>> exits{
        [&] { click(text().find("\nNo\n") != std::string::npos ? "No" : "Cancel"); },
        [&] { press(Qt::Key_Escape); }, [&] { front()->close(); }};
    for (const auto& leave : exits) {
        for (const bool second : {false, true}) {
            start();
            ASSERT_TRUE(hasDialog());
            if (second) {
                click("Yes");
                type("5");
            }
            leave();
            EXPECT_LACKS(text(), "not valid");
            expectPlayForFun();
        }
    }
}

TEST_F(RoShamBoWindow, NotesABadAmountUntilTheFirstMove) {
    for (const char* amount : {"abc", "", "0", "-1", "1000000.01", "0.001"}) {
        start();
        click("Yes");
        type(amount);
        click("OK");
        EXPECT_HAS(text(), "\nThat amount was not valid; playing for fun.\n");
        expectPlayForFun();
    }
}

TEST_F(RoShamBoWindow, SkipsTheDialogsWhenAFlagSetsTheBet) {
    settings.roshambo.bet = cents(100);
    start();
    EXPECT_FALSE(hasDialog());
    click("Scissors");
    EXPECT_HAS(text(), "\nBalance: $1.00\n");
    click("New game");
    EXPECT_HAS(text(), "\nBalance: $0.00\n");
}

TEST_F(RoShamBoWindow, PlaysToTheFinishByMouse) {
    start();
    click("No");
    click("Opponent: random…");
    fill("Wins that take the game", "0");
    click("OK");
    EXPECT_HAS(text(), "from 1 to");
    fill("Wins that take the game", "1");
    click("OK");
    click("No");
    click("Scissors");
    EXPECT_HAS(text(), "You take the game!");
    click("Play again");
    click("No");
    EXPECT_HAS(text(), "\nWins: 0\n");
}

TEST_F(RoShamBoWindow, PlaysTheTerminalsGameByKeyboardWithoutDroppingAMove) {
    settings.roshambo.firstTo = 5;
    start();
    type("y1");
    press(Qt::Key_Return);
    const std::string moves = "rpSrrppssRpsrpsrpsrrrppp";
    type(QString::fromStdString(moves));
    EXPECT_HAS(text(), " the game");
    const auto terminal = run("fold -w 1 | parlor roshambo --seed 2 --bet 1 --first-to 5 | grep -A "
                              "1 Wins: | tail -n 2 | sed 's/  /\\n/g'",
                              moves);
    ASSERT_EQ(occurrences(terminal.out, "\n"), 4);
    std::istringstream lines(terminal.out);
    for (std::string line; std::getline(lines, line);) {
        EXPECT_HAS(text(), '\n' + line + '\n');
    }
}

TEST_F(RoShamBoWindow, CountsEachFastClickOnceAndKeepsTheEnding) {
    settings.roshambo.bet = cents(100);
    settings.roshambo.firstTo = 3;
    start();
    doubleClick("Rock");
    press(Qt::Key_Space);
    EXPECT_HAS(text(), "Recent matches, oldest first: Rock against Paper. You lose. Rock against "
                       "Scissors. You win.\n");
    settings.roshambo.firstTo = 1;
    start();
    doubleClick("Rock");
    EXPECT_HAS(text(), "The computer takes the game.");
}

TEST_F(RoShamBoWindow, PicksAnOpponentShowsTellsAndRevealsItsHabit) {
    settings.roshambo.bet = cents(100);
    start();
    click("Opponent: random…");
    click("habit");
    expectUsable();
    click("OK");
    type(QString(20, 'r'));
    click("Your tells");
    EXPECT_HAS(text(), "You play rock: 20 of 20 times.");
    click("Close");
    EXPECT_LACKS(text(), "My habit");
    click("New game");
    EXPECT_EQ(front()->windowTitle(), "How I thought last game");
    EXPECT_HAS(text(), "My habit was");
    expectUsable();
}

TEST(DesktopProcess, FailsPlainlyWithoutADisplay) {
    const Result result = run("parlor-gui");
    EXPECT_EQ(result.status, 1);
    EXPECT_HAS(result.err, "Could not open a display");
}

TEST_F(Window, ClimbsTheLadder) {
    open(Screen::Home);
    click("The ladder");
    expectUsable();
    click("Rung 5: owl");
    ASSERT_FALSE(hasDialog());
    type("rr");
    EXPECT_HAS(text(), "I expected rock");
    expectUsable();
    type(QString(28, 'r'));
    window->resize(480, 600);
    expectUsable();
    click("Get a clue, and try again");
    EXPECT_HAS(text(), "A clue");
    expectUsable();
    click("Try again");
    EXPECT_HAS(text(), "Throws: 0 of 40");
}

TEST_F(RoShamBoWindow, PlaysABotAndKeepsItAmongTheOpponents) {
    writeFile(shell.home() / "mine.py",
              "import sys\nfor line in sys.stdin: print('S', flush=True)");
    settings.roshambo.guest = arena::readGuest((shell.home() / "mine.py").string(), false);
    settings.roshambo.bet = cents(100);
    start();
    click("Rock");
    EXPECT_HAS(text(), "The computer's move: Scissors");
    click("Opponent: mine (a bot)…");
    click("mule");
    click("OK");
    click("Opponent: mule…");
    click("mine (a bot)");
    click("OK");
    click("Paper");
    EXPECT_HAS(text(), "Opponent: mine (a bot)");
    EXPECT_HAS(text(), "\nLosses: 1\n");
}

} // namespace parlor::test
