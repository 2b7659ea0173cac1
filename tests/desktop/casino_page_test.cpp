#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>

#include "window_fixture.hpp"

namespace parlor::test {

class CasinoWindow : public Window {
protected:
    void start() {
        settings.casino.seed = 54; // Spins 1 and then 2.
        open(Screen::Casino);
    }

    void sit(const QString& name, const QString& money, const QString& type) {
        fill("Name", name);
        fill("Play money to put on the table", money);
        click(type);
        click("Sit down");
    }
};

TEST_F(CasinoWindow, ShowsEachErrorOfTheForm) {
    start();
    sit("", "1000", "Basic");
    EXPECT_HAS(text(), "\nName\nThis entry is required.\n");
    EXPECT_HAS(text(), "Bring less than $1,000.");
    sit("<b>Al & Jo</b>", "5", "Basic");
    EXPECT_HAS(text(), "\n<b>Al & Jo</b>\n");
}

TEST_F(CasinoWindow, PlaysUntilBrokeByMouse) {
    start();
    sit("Donna", "0.50", "Basic");
    click("Higher number");
    click("Spin");
    EXPECT_HAS(text(), "Play money: $0.50") << "the result waits for the wheel";
    click("Stop the wheel");
    EXPECT_HAS(text(), "The wheel stopped on 1");
    EXPECT_HAS(announced(), "You win $0.50!");
    click("Max");
    click("Larger wager");
    click("Spin again");
    click("Stop the wheel");
    EXPECT_HAS(text(), "The wheel stopped on 2");
    EXPECT_HAS(text(), "You lose $1.00.");
    EXPECT_HAS(text(), "You are out of money.");
    EXPECT_FALSE(button("Spin again")->isEnabled());
    EXPECT_EQ(button("New player")->property("look"), "primary");
    click("New player");
    EXPECT_HAS(text(), "Take a seat");
}

TEST_F(CasinoWindow, DrawsCreditAndLeavesByKeyboard) {
    start();
    type("Rocky");
    press(Qt::Key_Tab);
    type("5");
    tabTo("Basic");
    press(Qt::Key_Right);
    press(Qt::Key_Return);
    EXPECT_HAS(text(), "Rocky");
    EXPECT_EQ(text().find("PlayerRocky"), std::string::npos);
    tabTo("Wager (your limit is $5.00)");
    type("5.01");
    press(Qt::Key_Return);
    EXPECT_HAS(text(), "Your limit is $5.00.");
    type("5");
    press(Qt::Key_Return);
    press(Qt::Key_Return);
    EXPECT_HAS(text(), "Your line of credit gives you $10.00.");
    EXPECT_HAS(text(), "\nPlay money: $10.00\nCredit drawn: $10.00\n");
    press(Qt::Key_N, Qt::ControlModifier);
    press(Qt::Key_Y);
    EXPECT_HAS(text(), "Take a seat");
}

TEST_F(CasinoWindow, SettlesEachWagerOnceHoweverFastTheClicks) {
    start();
    sit("Al", "100", "Basic");
    QAbstractButton* spin = button("Spin");
    for (int clicks = 0; clicks < 20; ++clicks) {
        spin->click();
    }
    std::string answers = "Al\n100\nBASIC\n";
    for (int spins = 0; spins < 10; ++spins) {
        answers += "0\n1\nyes\n";
    }
    const auto balance =
        run(R"(parlor casino --seed 54 | grep -o 'have \$[0-9.]*' | tail -n 1 | cut -c 6-)",
            answers)
            .out;
    ASSERT_FALSE(balance.empty());
    EXPECT_HAS(text(), "Play money: " + balance);
}

TEST_F(CasinoWindow, PlacesOneWagerForADoubleClickOrAHeldKey) {
    start();
    chooseFromMenu("Animations");
    fill("Name", "Al");
    fill("Play money to put on the table", "5");
    doubleClick("Sit down");
    EXPECT_HAS(text(), "Place your wager");
    doubleClick("Spin");
    EXPECT_HAS(text(), "Play money: $4.00");
    QKeyEvent held(QEvent::KeyPress, Qt::Key_Return, {}, {}, true);
    QCoreApplication::sendEvent(button("Spin again"), &held);
    EXPECT_HAS(text(), "Play money: $4.00");
    type("2");
    press(Qt::Key_Return);
    EXPECT_HAS(text(), "Play money: $5.00");
}

TEST_F(CasinoWindow, FitsTheSmallestSizeAtItsFullest) {
    start();
    window->resize(480, 600);
    sit(QString(64, 'W'), "1", "Premium");
    click("Spin");
    click("Stop the wheel");
    fill("Wager", "x");
    click("Spin again");
    EXPECT_HAS(text(), "Credit drawn");
    expectUsable();
    click("House rules…");
    expectUsable();
}

TEST_F(CasinoWindow, TakesHouseRulesAndSpinsAtOnceWithoutAnimations) {
    start();
    chooseFromMenu("Animations");
    click("House rules…");
    fill("Winning numbers in each spin", "11");
    fill("Highest number on the wheel", "10");
    click("OK");
    EXPECT_HAS(text(), "from 1 to 10, not 11.");
    fill("Winning numbers in each spin", "3");
    click("OK");
    sit("Al", "5", "Premium");
    fill("Number", "8");
    click("Spin");
    EXPECT_HAS(text(), "The winning numbers are 7, 8, 9.");
    EXPECT_HAS(text(), "The wheel stopped on 8");
}

TEST_F(CasinoWindow, ShowsTheOddsOfEachWagerAndTheResultBesideThem) {
    start();
    sit("Al", "20", "Premium");
    fill("Wager", "3");
    EXPECT_HAS(text(), "Chance: 1 in 4 (25%). A hit wins $3.00. Expected result: -$1.50.");
    click("Spin");
    click("Stop the wheel");
    EXPECT_HAS(text(), "against the expected line. Result after 1 spin: -$3.00. Expected: -$1.50.");
    window->resize(480, 600);
    EXPECT_LACKS(text(), "expected line");
    click("Chart");
    EXPECT_HAS(text(), "expected line");
}

TEST_F(CasinoWindow, RedrawsTheOddsAsTheInputsChange) {
    start();
    click("Odds");
    waitFor("aiming for $40.00");
    EXPECT_HAS(text(), "Bold: 25%");
    fill("Spins", "2");
    waitFor("Final balance, and its chance. $18.00: 56.25%. $20.00: 37.5%. $22.00: 6.25%");
    fill("Bankroll", "1000001");
    EXPECT_HAS(text(), "to $1,000,000.00");
    expectUsable();
}

TEST_F(Window, PlaysAChallengeAndReviewsIt) {
    open(Screen::Casino);
    click("Challenges");
    expectUsable();
    click("Double or nothing");
    EXPECT_HAS(text(), "Goal: $40, 10 spins left");
    expectUsable();
    click("Max");
    click("Spin");
    waitFor("kept the best chance");
    expectUsable();
    click("Challenges");
    EXPECT_HAS(text(), "1 of 9 mastered");
}

TEST_F(Window, OpensAChallengesOddsMoreThanOnce) {
    settings.casino.challenge = 1;
    open(Screen::Casino);
    for (int time = 0; time < 2; ++time) {
        click("Odds");
        waitFor("Expected result");
        click("To the table");
    }
    EXPECT_HAS(text(), "Goal: $40");
}

TEST_F(Window, KeepsAMinusSignWithItsAmount) {
    settings.plan.goal = cents(4000);
    open(Screen::Odds);
    waitFor("Expected result: -$");
    for (const QLabel* each : window->findChildren<QLabel*>()) {
        EXPECT_FALSE(each->wordWrap() && each->text().contains("-$")) << each->text().toStdString();
    }
}

} // namespace parlor::test
