#include "window_fixture.hpp"

#include <parlor/app/fermi/daily.hpp>
#include <parlor/cli/clock.hpp>
#include <parlor/desktop/kit/widgets.hpp>

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>

namespace parlor::test {

TEST_F(Window, ContinuesGamesBegunInTheTerminal) {
    shell.run("parlor fermi --secret 257", "279\n");
    shell.run("parlor roshambo --seed 2 --bet 1", "r\n");
    shell.run("parlor casino --seed 54", "Al\n5\nBASIC\n0\n1\n");
    open(Screen::Home);
    click("Continue Fermi");
    EXPECT_HAS(text(), "Guess 1: 2 7 9. Fermi Pico Nano");
    type("257");
    press(Qt::Key_Return);
    click("Home");
    EXPECT_LACKS(text(), "Continue Fermi");
    click("Continue RoShamBo");
    EXPECT_HAS(text(), "\nBalance: -$1.00\n");
    press(Qt::Key_3, Qt::ControlModifier);
    click("Continue");
    EXPECT_HAS(text(), "Play money: $4.00");
    EXPECT_HAS(text(), "The wheel stopped on 1");
    click("Spin again");
    EXPECT_EQ(shell.run("parlor stats --json | jq .casino.spins").out, "2\n")
        << "saved while the wheel still turns";
    press(Qt::Key_4, Qt::ControlModifier);
    EXPECT_HAS(text(), "1 played, 1 won");
    EXPECT_HAS(text(), "Matches against random. Won: 0. Lost: 1. Tied: 0");
    EXPECT_HAS(text(), "ranged from -$2.00 to $0.00");
}

TEST_F(Window, LeavesItsGameOpenForTheTerminal) {
    settings.fermi.secret = {2, 5, 7};
    open(Screen::Fermi);
    for (const char* guess : {"279", "134"}) {
        type(guess);
        click("Guess");
    }
    click("Undo");
    window->close();
    EXPECT_HAS(shell.run("parlor fermi --resume", "257\n").out,
               "Guess 1: 279\nFermi Pico Nano\nGuess 2: 257\n");
}

TEST_F(Window, GivesWayWhenItsGameGoesOnElsewhere) {
    shell.run("parlor fermi --secret 257", "279\n");
    settings.fermi.resume = true;
    open(Screen::Fermi);
    shell.run("parlor fermi --resume", "134\n");
    type("257");
    click("Guess");
    EXPECT_HAS(text(), "gone on in another window");
    EXPECT_LACKS(text(), "You win");
    EXPECT_EQ(shell.run("parlor history export | jq -c '[.status, .moves[].action]'").out,
              "[\"open\",\"279\",\"134\"]\n");
}

TEST_F(Window, WarnsOfADamagedHistoryAndPlaysOn) {
    shell.run("mkdir -p .local/share/parlor; echo 'my notes' >.local/share/parlor/history.db");
    open(Screen::Fermi);
    type("111");
    click("Guess");
    EXPECT_HAS(text(), "To start afresh");
    EXPECT_HAS(text(), "Guess 1: 1 1 1.");
    expectUsable();
}

TEST_F(Window, TouchesNoFileWithNoSave) {
    settings.noSave = true;
    open(Screen::Fermi);
    type("111");
    click("Guess");
    chooseFromMenu("Dark");
    window->close();
    EXPECT_TRUE(std::filesystem::is_empty(shell.home()));
}

TEST_F(Window, PlaysAndSharesTheDaily) {
    open(Screen::Fermi);
    click("Daily");
    type(desktop::toQt(toString(app::dailySecret({}, cli::localDate()))));
    click("Guess");
    click("Share");
    EXPECT_HAS(QGuiApplication::clipboard()->text().toStdString(),
               " · 1 guess · no hints\n🟩🟩🟩\nparlor fermi --daily ");
    QGuiApplication::clipboard()->clear();
    click("Copy");
    EXPECT_HAS(QGuiApplication::clipboard()->text().toStdString(), "🟩🟩🟩");
    click("Close");
    EXPECT_HAS(text(), "Your first star!");
    click(cli::localDate().weekday() == 0 ? "Today's lock" : "Today's puzzle");
    EXPECT_LACKS(text(), "Options…");
}

TEST_F(Window, ImportsAndExportsTheTerminalsFile) {
    const auto choose = [this](const QString& name, const std::string& path) {
        click(name);
        auto* chooser = window->findChild<QFileDialog*>();
        chooser->findChild<QLineEdit*>("fileNameEdit")->setText(desktop::toQt(path));
        static_cast<QDialog*>(chooser)->accept();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    };
    const std::string released = PARLOR_SOURCE_DIR "/tests/history/version-1.jsonl";
    open(Screen::Stats);
    choose("Import", released);
    waitFor("Added 10 games.");
    click("Close");
    EXPECT_HAS(text(), "Spins: 2.");
    choose("Export", shell.home() / "copy.jsonl");
    EXPECT_EQ(readFile(shell.home() / "copy.jsonl"), readFile(released));
    choose("Export", "/proc/copy.jsonl");
    waitFor("Cannot use /proc/copy.jsonl");
}

TEST_F(Window, KeepsARunOfWinsWhenItsWarningGetsOnlyEnter) {
    shell.run("parlor fermi --daily", toString(app::dailySecret({}, cli::localDate())));
    open(Screen::Fermi);
    type("111");
    click("Guess");
    press(Qt::Key_Shift); // Skips the animation, which Enter would otherwise do.
    click("Give up");
    EXPECT_HAS(text(), "That ends your run of 1 win.");
    press(Qt::Key_Return);
    EXPECT_FALSE(hasDialog());
    EXPECT_LACKS(text(), "You gave up");
}

} // namespace parlor::test
