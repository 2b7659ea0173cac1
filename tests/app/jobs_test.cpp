#include "playthrough.hpp"
#include "support/checks.hpp"

namespace parlor::test {

using namespace app;

class SlowWork : public testing::Test {
protected:
    /// Takes the waiting task, does something else, and only then lets the task run and deliver.
    void interrupt(const std::function<void()>& action) {
        const Jobs::Task task = play.navigator->jobs().take();
        ASSERT_TRUE(task);
        action();
        task()();
    }

    void winFermi() {
        play.settings.fermi.secret = {2, 5, 7};
        play.start(Screen::Fermi);
        play.guess("257");
    }

    Playthrough play;
};

TEST(Jobs, StopTheLastWhenAnotherStartsOrTheirOwnerGoes) {
    std::stop_token seen;
    const Job<int> job = [&seen](const std::stop_token& stop) {
        seen = stop;
        return 7;
    };
    int delivered = 0;
    const auto done = [&delivered](int result) { delivered += result; };
    std::optional<Jobs> jobs(std::in_place);
    jobs->start(job, done);
    const Jobs::Delivery late = jobs->take()();
    EXPECT_FALSE(jobs->take());
    jobs->start(job, done);
    EXPECT_TRUE(seen.stop_requested());
    late();
    jobs->take()()();
    EXPECT_EQ(delivered, 7);
    jobs.reset();
    EXPECT_TRUE(seen.stop_requested());
}

TEST_F(SlowWork, EndsWithAReviewThatIsClosed) {
    const std::vector<std::function<void()>> ways{
        [&] { play.run("again"); }, [&] { play.run("home"); },
        [&] { play.presenter<FermiPresenter>().review.close(); }};
    for (const auto& close : ways) {
        winFermi();
        play.run("review");
        interrupt(close);
        play.open(Screen::Fermi);
        EXPECT_FALSE(play.presenter<FermiPresenter>().review.view());
        EXPECT_EQ(play.presenter<FermiPresenter>().view().advice, "");
        EXPECT_FALSE(play.navigator->jobs().take());
    }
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
