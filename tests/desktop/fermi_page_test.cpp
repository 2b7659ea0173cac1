#include "window_fixture.hpp"

#include <parlor/app/locks/lock_session.hpp>

#include <QClipboard>
#include <QCoreApplication>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>

namespace parlor::test {

class FermiWindow : public Window {
protected:
    void start() {
        settings.fermi.secret = {2, 5, 7};
        open(Screen::Fermi);
    }

    void clickGuess(const QString& digits) {
        for (const QChar digit : digits) {
            click(digit);
        }
        click("Guess");
    }

    void typeGuess(const QString& digits) {
        type(digits);
        press(Qt::Key_Return);
    }
};

TEST_F(FermiWindow, TriesACostlyGuessAgainFromTheReview) {
    start();
    for (const char* guess : {"123", "456", "257"}) {
        typeGuess(guess);
    }
    waitFor("A small slip");
    click("Try again from here");
    EXPECT_HAS(text(), "you played 257 here");
    typeGuess("111");
    waitFor("111 is worse");
    clickGuess("278");
    waitFor("You got it!");
    click("Review");
    EXPECT_HAS(text(), "A small slip");
}

TEST_F(FermiWindow, PlaysToAWinByMouse) {
    start();
    click("1");
    click("Delete");
    clickGuess("279");
    EXPECT_HAS(text(), "\nGuess 1: 2 7 9. Fermi Pico Nano\n");
    EXPECT_HAS(announced(), "Fermi Pico Nano");
    EXPECT_EQ(button("2")->accessibleDescription(), "Fermi");
    EXPECT_EQ(button("7")->accessibleDescription(), "Pico");
    EXPECT_EQ(button("9")->accessibleDescription(), "Nano");
    EXPECT_HAS(text(), "The secret is hidden");
    clickGuess("257");
    EXPECT_HAS(text(), "You found it in 2 guesses.");
    EXPECT_HAS(announced(), "You win!");
    click("Play again");
    EXPECT_LACKS(text(), "Guess 1:");
}

TEST_F(FermiWindow, PlaysTheTerminalsSecretsByKeyboard) {
    settings.fermi.seed = 1;
    open(Screen::Fermi);
    typeGuess("6 8,4");
    press(Qt::Key_Return);
    EXPECT_HAS(text(), "You win!") << "Enter only skips the animation";
    press(Qt::Key_Return);
    press(Qt::Key_G, Qt::ControlModifier);
    EXPECT_HAS(text(), "The secret was 3 4 6.");
}

TEST_F(FermiWindow, RefusesABadGuessAndKeepsWhatWasTyped) {
    start();
    typeGuess("25");
    EXPECT_HAS(text(), "A guess has 3 digits, not 2.");
    type("0");
    EXPECT_HAS(text(), "from 1 to 9, not 0.");
    type("89");
    EXPECT_HAS(text(), "3 digits, not 4.");
    press(Qt::Key_Backspace);
    typeGuess("7");
    EXPECT_HAS(text(), "at the first guess");
}

TEST_F(FermiWindow, CanBeLostOnceALimitIsSet) {
    settings.fermi.seed = 1;
    open(Screen::Fermi);
    press(Qt::Key_Comma, Qt::ControlModifier);
    fill("Guesses allowed", "1");
    press(Qt::Key_Return);
    EXPECT_HAS(text(), "Guess 1 of 1");
    typeGuess("111");
    EXPECT_HAS(text(), "Out of guesses");
}

TEST_F(FermiWindow, ScrollsToKeepTheEntryInView) {
    start();
    for (int turn = 0; turn < 20; ++turn) {
        typeGuess(QString::number(111 + turn / 5 * 10 + turn % 5));
    }
    QCoreApplication::processEvents();
    const QScrollBar* bar = window->findChild<QScrollArea*>()->verticalScrollBar();
    EXPECT_GT(bar->maximum(), 0);
    EXPECT_EQ(bar->value(), bar->maximum());
}

TEST_F(FermiWindow, HintsAndReviews) {
    start();
    typeGuess("258");
    click("Hint");
    waitFor("It cannot be the secret");
    EXPECT_HAS(announced(), "6 secrets remain: 251 253 254 256 257 259.");
    expectUsable();
    click("Guess");
    typeGuess("111");
    typeGuess("257");
    waitFor("504 → 6 possible");
    EXPECT_HAS(text(), "258 (guess 1)\nBest move.");
    EXPECT_FALSE(hasDialog());
    expectUsable();
}

TEST_F(FermiWindow, ChangesItsRules) {
    settings.fermi.seed = 1;
    open(Screen::Fermi);
    click("Options…");
    click("Bulls and cows");
    fill("Symbols", "3");
    click("OK");
    EXPECT_HAS(text(), "cannot be made from 3 symbols");
    expectUsable();
    fill("Symbols", "10");
    click("OK");
    clickGuess("0012");
    EXPECT_HAS(text(), "repeats 0");
    click("Delete");
    click("Delete");
    click("Delete");
    clickGuess("123");
    EXPECT_HAS(text(), "Guess 1: 0 1 2 3. Bulls: ");
    expectUsable();
}

TEST_F(FermiWindow, GuessesAndFindsAMistakenClue) {
    start();
    click("The computer guesses");
    waitFor("I guess 1 2 3");
    type("nnn");
    press(Qt::Key_Return);
    waitFor("120 secrets remain");
    fill("Guess", "257");
    tabTo("Clue 1 (Nano)");
    type("fff");
    click("Give the clues");
    EXPECT_HAS(text(), "could be in turn 1 or 2.");
    click("Correct turn 1");
    expectUsable();
    click("Clue 2");
    click("Give the clues");
    waitFor("The secret is 2 5 7");
}

TEST_F(FermiWindow, AnnouncesAGuessThatItWasLeftThinkingAbout) {
    settings.fermi.rules = {RuleSet::Mastermind, 5, 6};
    open(Screen::Assist);
    press(Qt::Key_1, Qt::ControlModifier);
    click("The computer guesses");
    waitFor("I guess");
    EXPECT_HAS(announced(), "I guess");
}

TEST_F(FermiWindow, TakesPastedClues) {
    open(Screen::Assist);
    waitFor("I guess");
    QGuiApplication::clipboard()->setText("⬛🟨🟩");
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_HAS(text(), "Clue 1 (Nano)\nClue 2 (Pico)\nClue 3 (Fermi)");
}

TEST_F(FermiWindow, OpensALockWithNotesAndAHint) {
    settings.lock.seed = 1;
    open(Screen::Fermi);
    click("Locks");
    window->resize(480, 600);
    click("8 in place 2");
    EXPECT_HAS(text(), "8 in place 2, crossed out");
    click("What if");
    press(Qt::Key_Left);
    type("4");
    EXPECT_EQ(announced(), "4 in place 3, crossed out, in pencil");
    click("Drop");
    press(Qt::Key_Right);
    type("123");
    press(Qt::Key_Return);
    press(Qt::Key_Return);
    EXPECT_HAS(text(), "123 does not fit clue");
    click("Hint");
    EXPECT_HAS(text(), "Look at clue ");
    expectUsable();
    type(desktop::toQt(toString(app::dealLocks(settings.lock, 1)[0].secret)));
    press(Qt::Key_Return);
    EXPECT_HAS(text(), "You had it in 2 tries.");
}

TEST_F(FermiWindow, RemembersItsOptionsUnlessAFlagSaysOtherwise) {
    open(Screen::Fermi);
    click("Options…");
    click("Mastermind");
    fill("Guesses allowed", "8");
    click("OK");
    open(Screen::Fermi);
    EXPECT_EQ(window->windowTitle(), "Mastermind – Parlor");
    EXPECT_HAS(text(), "Guess 1 of 8");
    start();
    EXPECT_EQ(window->windowTitle(), "Fermi – Parlor");
}

TEST_F(FermiWindow, GoesBackToItsOptionsAfterADaily) {
    open(Screen::Fermi);
    click("Options…");
    click("Mastermind");
    fill("Symbols", "8");
    click("OK");
    open(Screen::Home);
    click("Today's puzzle");
    EXPECT_LACKS(text(), "from 1 to 8");
    chooseFromMenu("New game");
    EXPECT_HAS(text(), "from 1 to 8");
}

TEST_F(FermiWindow, OpensADayFromTheCalendarAndChangesASlotByKey) {
    open(Screen::Home);
    click("Calendar");
    expectUsable();
    click("Earlier");
    click(desktop::toQt(text()).split('\n').filter(QRegularExpression("^2 ")).at(0));
    EXPECT_HAS(text(), "-02\n");
    type("123");
    press(Qt::Key_Left);
    press(Qt::Key_Left);
    type("9");
    EXPECT_HAS(text(), "Your guess: 1 9 3");
}

TEST_F(FermiWindow, KeepsEarlyGuessesInSightWhileThereIsRoom) {
    start();
    window->resize(760, 700);
    for (int turn = 0; turn < 7; ++turn) {
        typeGuess(QString::number(111 + turn));
    }
    QCoreApplication::processEvents();
    EXPECT_EQ(window->findChild<QScrollArea*>()->verticalScrollBar()->maximum(), 0);
}

TEST_F(FermiWindow, PutsTheReviewBesideTheBoardInAWideWindow) {
    start();
    window->resize(1920, 1080);
    typeGuess("257");
    waitFor("Every guess was");
    const auto areaOf = [this](const QWidget* part) {
        return QRect(part->mapTo(window.get(), QPoint()), part->size());
    };
    const QRect board = areaOf(window->findChild<QWidget*>("entry")->parentWidget());
    const QRect review = areaOf(window->findChild<QWidget*>("report"));
    EXPECT_LT(board.right(), review.left());
    EXPECT_GT((board | review).width(), 1500);
}

} // namespace parlor::test
