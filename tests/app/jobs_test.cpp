#include "playthrough.hpp"
#include "support/checks.hpp"

namespace parlor::test {

using namespace app;

class SlowWork : public testing::Test {
protected:
    /// Takes the waiting task, does something else, and only then lets the task run and deliver.
    void interrupt(const std::function<void()>& action) {
        const auto task = play.navigator->jobs().take();
        ASSERT_TRUE(task);
        action();
        EXPECT_TRUE(task->stop.stop_requested());
        task->deliver(task->work({}, {}));
    }

    void winFermi() {
        play.settings.fermi.secret = {2, 5, 7};
        play.start(Screen::Fermi);
        play.guess("257");
    }

    Playthrough play;
};

TEST(Jobs, StopTheLastWhenAnotherStartsOrTheirOwnerGoes) {
    std::size_t delivered = 0;
    const auto done = [&delivered](const fermi::solver::Hint& hint) {
        delivered += hint.remaining;
    };
    std::optional<Jobs> jobs(std::in_place);
    jobs->start(HintJob{}, done);
    const Jobs::Task late = jobs->take().value();
    EXPECT_FALSE(jobs->take());
    jobs->start(HintJob{}, done);
    EXPECT_THROW(late.work({}, late.stop), Cancelled);
    late.deliver(late.work({}, {}));
    const Jobs::Task wanted = jobs->take().value();
    wanted.deliver(wanted.work({}, wanted.stop));
    EXPECT_EQ(delivered, 504U);
    jobs.reset();
    EXPECT_TRUE(wanted.stop.stop_requested());
}

TEST_F(SlowWork, EndsWithTheGameThatIsBeingReviewed) {
    winFermi();
    interrupt([&] { play.run("again"); });
    EXPECT_FALSE(play.presenter<FermiPresenter>().view().review);
    EXPECT_FALSE(play.navigator->jobs().take());
}

TEST_F(SlowWork, LeavesAReviewUntilThePlayerComesBack) {
    winFermi();
    interrupt([&] { play.run("home"); });
    play.open(Screen::Fermi);
    EXPECT_LACKS(play.record, "Skill");
    play.finishJob();
    EXPECT_HAS(play.record, "Every guess was as good as the coach's.");
}

TEST_F(SlowWork, StopsOnLeavingAScreenAndStartsAgainOnComingBack) {
    for (const auto& [screen, result] :
         std::map<Screen, std::string>{{Screen::Fermi, "The best guess is"},
                                       {Screen::Assist, "I guess"},
                                       {Screen::Odds, "House edge"}}) {
        play.record.clear();
        play.start(screen);
        if (screen == Screen::Fermi) {
            play.run("hint");
        }
        interrupt([&] { play.run("home"); });
        play.open(screen);
        EXPECT_LACKS(play.record, result);
        play.finishJob();
        EXPECT_HAS(play.record, result);
        play.run("home");
        play.open(screen);
        EXPECT_FALSE(play.navigator->jobs().take()) << "finished work is not done again";
    }
}

TEST_F(SlowWork, DropsAHintForAPositionThatHasPassed) {
    play.settings.fermi.seed = 1;
    play.start(Screen::Fermi);
    play.run("hint");
    interrupt([&] { play.guess("111"); });
    EXPECT_EQ(play.presenter<FermiPresenter>().view().advice, "");
}

} // namespace parlor::test
