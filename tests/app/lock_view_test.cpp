#include "playthrough.hpp"

#include <parlor/app/locks/lock_presenter.hpp>
#include <parlor/fermi/notation.hpp>

#include "support/checks.hpp"

namespace parlor::test {

using namespace app;

namespace {

class LockScreen : public testing::Test {
protected:
    /// Opens the lock of the manual: 374, 810 and 928, whose code is 824.
    void SetUp() override {
        play.settings.lock.seed = 15;
        play.settings.lock.level = fermi::locks::Level::Medium;
        play.start(Screen::Lock);
    }

    LockPresenter& lock() { return play.presenter<LockPresenter>(); }

    /// A row of the grid: `x` for a cross and `o` for a circle, in capitals if in pencil.
    std::string row(std::size_t index) {
        std::string marks;
        const LockView view = lock().view();
        for (const NoteView& note : view.notes.at(index).digits) {
            marks +=
                !note.mark ? '.' : (note.mark == Clue::Nano ? "xX" : "oO")[note.pencil ? 1 : 0];
        }
        return marks;
    }

    std::string code() {
        std::string digits;
        for (const SlotView& slot : lock().view().code) {
            digits += slot.digit.empty() ? "_" : slot.digit;
        }
        return digits;
    }

    void press(const std::string& digits) {
        for (const char digit : digits) {
            lock().pressDigit(digit - '0');
        }
    }

    void reopen() {
        play.start(Screen::Lock);
        play.navigator->acceptOffer();
    }

    Playthrough play;
};

} // namespace

TEST_F(LockScreen, CrossesOutCirclesAndClearsADigitWhereverItIs) {
    lock().turnNote(8, 0);
    EXPECT_EQ(lock().view().clues[1].digits[0].description, "8, crossed out");
    EXPECT_EQ(lock().view().clues[2].digits[2].mark, Clue::Nano);
    EXPECT_EQ(row(2), "........x.");
    lock().turnNote(8, 0);
    EXPECT_EQ(row(0) + row(2), "........o...........");
    lock().turnNote(8, 0);
    EXPECT_EQ(row(0), "..........");
    lock().turnNote(8, 3);
    EXPECT_TRUE(lock().view().clues[2].digits[2].barred);
    EXPECT_FALSE(lock().view().clues[1].digits[0].barred);
}

TEST_F(LockScreen, FillsAnySlotAndTakesCircledDigitsForTheRest) {
    lock().select(2);
    press("4");
    EXPECT_EQ(code(), "__4");
    play.run("guess");
    EXPECT_EQ(lock().frame().notice, "Fill every place of the code first.");
    lock().select(4);
    press("88");
    lock().slide(1);
    press("22");
    EXPECT_EQ(row(1) + ' ' + row(2), "xxxxxxxxox xxoxxxxxxx");
    EXPECT_EQ(code(), "824");
    play.run("guess");
    EXPECT_TRUE(lock().view().opened);
}

TEST_F(LockScreen, KeepsOrDropsThePencilTogetherAndUndoesAcrossARestart) {
    lock().turnNote(9, 0);
    play.run("whatIf");
    lock().turnNote(1, 0);
    lock().turnNote(2, 0);
    lock().turnNote(2, 0);
    lock().select(1);
    press("7");
    reopen();
    EXPECT_EQ(row(0) + code(), ".XO......x_7_");
    EXPECT_EQ(lock().frame().buttons.aids.back(), "drop");
    play.run("drop");
    EXPECT_EQ(row(0), ".........x");
    play.run("undo");
    play.run("keep");
    EXPECT_EQ(row(0), ".xo......x");
    reopen();
    for (int change = 0; change < 9; ++change) {
        play.run("undo");
    }
    EXPECT_EQ(row(0), "..........");
}

TEST_F(LockScreen, ColoursEachClueAsItsAnswerAtTheEnd) {
    for (std::size_t seed = 0; seed < 40; ++seed) {
        LockSettings& settings = play.settings.lock;
        settings.seed = seed;
        settings.level = fermi::locks::Level::Easy;
        settings.choice = {fermi::allRuleSets.at(seed % 4), 3, 5, true};
        const fermi::locks::Lock dealt = dealLocks(settings, 1).at(0);
        play.start(Screen::Lock);
        press(toString(dealt.secret));
        play.run("guess");
        for (const ClueView& clue : lock().view().clues) {
            Answer colours;
            for (const NoteView& digit : clue.digits) {
                colours.push_back(digit.clue.value_or(Clue::Nano));
            }
            if (!dealt.rules.positional()) {
                std::ranges::sort(colours);
            }
            EXPECT_EQ(colours, dealt.clues.at(clue.number - 1).answer) << seed;
        }
    }
}

TEST_F(LockScreen, TakesAPastedLockOnceOneCodeFits) {
    play.run("solve");
    const auto refusal = [&](const std::string& clues) {
        play.edit("clues", clues);
        play.accept();
        const auto dialog = lock().frame().dialog;
        return dialog && !dialog->fields.empty() ? dialog->fields.front().error : "";
    };
    EXPECT_HAS(refusal(""), "There is no clue here.");
    EXPECT_HAS(refusal("682 FNN"), "codes fit these clues");
    EXPECT_HAS(refusal("682 FNN\n682 NNN"), "without any one of clues 1, 2.");
    EXPECT_HAS(refusal("Crack it!\n463 two are correct"), "Line 2: ");
    EXPECT_EQ(refusal("682 FNN\n614 one right but misplaced\n206 0 2"), "");
    play.run("giveUp");
    EXPECT_EQ(lock().view().detail, "The code was 042.");
    EXPECT_LACKS(lock().shareText(), "--seed");

    play.run("solve");
    EXPECT_EQ(
        refusal("1013 0 0\n4351 1 1\n5011 1 0\n1501 1 0\n2678 0 0\n9999 0 0\n4444 1 0\n0040 0 1"),
        "");
    EXPECT_EQ(code(), "____");
}

} // namespace parlor::test
