#include "playthrough.hpp"
#include "support/checks.hpp"

namespace parlor::test {

using namespace app;

/// A front end on another thread can send an action after its control has gone.
class LateActions : public testing::Test {
protected:
    void expectNoChange(const std::function<void()>& actions) {
        play.record.clear();
        play.step("late", actions);
        EXPECT_EQ(play.record, "> late\n\n");
    }

    Playthrough play;
};

TEST_F(LateActions, GiveNoCluesTwice) {
    play.start(Screen::Assist);
    play.finishJob();
    play.run("give");
    auto& screen = play.presenter<AssistPresenter>();
    expectNoChange([&] {
        screen.giveClues();
        screen.turnClue(0);
        screen.typeClue(0, "f", "f");
        screen.correct(0);
    });
}

TEST_F(LateActions, FillNoFormThatHasClosed) {
    play.start(Screen::Casino);
    play.run("rules");
    play.dismiss();
    expectNoChange([&] {
        play.presenter().edit("highest", "9");
        play.presenter().choose("name", 1);
        play.presenter().choose("type", 2);
        play.presenter().accept();
        play.presenter().run("max");
        play.presenter<CasinoPresenter>().spin();
    });
}

TEST_F(LateActions, AnnounceASpinOnAnotherScreenWithoutTakingItsFocus) {
    play.settings.casino.seed = 54;
    play.start(Screen::Casino);
    auto& casino = play.presenter<CasinoPresenter>();
    play.edit("name", "Al");
    play.edit("money", "1");
    play.run("sit");
    casino.spin();
    play.open(Screen::Fermi);
    casino.stopWheel();
    const Cues cues = play.navigator->takeCues();
    EXPECT_HAS(cues.announcements.at(0), "You are out of money.");
    EXPECT_EQ(cues.focus, "");
}

TEST_F(LateActions, PlaceNoBetOnAGameThatWasResumed) {
    play.start(Screen::RoShamBo);
    play.presenter<RoShamBoPresenter>().play(Move::Rock);
    play.start(Screen::RoShamBo);
    play.step("continue", [&] { play.navigator->acceptOffer(); });
    expectNoChange([&] { play.presenter().accept(); });
}

} // namespace parlor::test
