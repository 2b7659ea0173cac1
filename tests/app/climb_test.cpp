#include "device.hpp"
#include "playthrough.hpp"

#include <parlor/app/locks/climb.hpp>
#include <parlor/app/locks/statistics.hpp>
#include <parlor/app/locks/stored.hpp>

#include "support/checks.hpp"

namespace parlor::test {

using namespace app;

namespace {

class Climbing : public testing::Test {
protected:
    /// Starts the next lock of the climb, or one of a grade, and gives its grade.
    int start(std::optional<int> grade = {}) {
        LockSettings settings;
        settings.climb = grade;
        session.start(settings);
        return session.lock().grade;
    }

    void solve(int seconds = 30) {
        now += std::int64_t{seconds} * 1000;
        session.tryCode(session.lock().secret);
    }

    void miss() {
        Code wrong = session.lock().secret;
        std::ranges::reverse(wrong);
        session.tryCode(wrong);
    }

    LockStatistics stats() {
        LockStatistics counted;
        readTimeline(*store, {}, [&](const records::Timeline& all) { counted = countLocks(all); });
        return counted;
    }

    std::int64_t now = 1'000'000;
    std::shared_ptr<records::Store> store = std::make_shared<records::MemoryStore>();
    Archive archive{store, {[] { return Date(); }, [this] { return now; }}, {}};
    LockSession session{archive};
};

} // namespace

TEST_F(Climbing, RisesWithEachCleanSolveToAHardFive) {
    for (int grade = 1; grade <= 10; ++grade) {
        EXPECT_EQ(start(), grade);
        EXPECT_EQ(session.lock().secret.size() == 3 &&
                      session.lock().level == fermi::locks::Level::Easy,
                  grade == 1);
        solve();
    }
    EXPECT_HAS(session.outcome({}), "You are at grade 10.");
    EXPECT_EQ(start(), 10);
    EXPECT_EQ(session.lock().level, fermi::locks::Level::Hard);
    EXPECT_EQ(session.lock().secret.size(), 5U);
}

TEST_F(Climbing, FallsWithAMissAndStaysWithAHint) {
    start(4);
    solve(102);
    EXPECT_EQ(session.outcome({}), "You had it at the first try. It took 1:42. Up to grade 5!");
    start();
    session.takeHint();
    solve();
    EXPECT_EQ(start(), 5);
    miss();
    miss();
    solve();
    EXPECT_HAS(session.outcome({}), "Down to grade 4.");
    start();
    miss();
    EXPECT_EQ(start(), 3) << "leaving dodges no miss";
    session.giveUp();
    start(3);
    session.giveUp();
    EXPECT_HAS(session.outcome({}), "You are at grade 2.");
    EXPECT_EQ(stats().grades, (std::vector{1, 5, 5, 4, 3, 2, 2}));
}

TEST_F(Climbing, IsNotMovedByASeedAndGoesOnWithItsOpenLock) {
    LockSettings seeded;
    seeded.climb = 4;
    seeded.seed = 1;
    session.start(seeded);
    solve();
    EXPECT_EQ(start(), 1);
    session.note("5");
    const std::string settings = session.record().settings;
    start(7);
    start(0);
    EXPECT_EQ(session.record().settings, settings);
}

TEST(ClimbOnTwoDevices, KeepsAWinWhateverTheOtherCopyGoesOnTo) {
    for (const bool givesUp : {false, true}) {
        World world;
        Device phone(world);
        Device laptop(world);
        LockSession first(phone.archive);
        LockSession second(laptop.archive);
        LockSettings settings;
        settings.climb = 5;
        first.start(settings);
        first.note("1");
        laptop.import(phone.exported());
        first.tryCode(first.lock().secret);
        ASSERT_TRUE(second.resume());
        second.takeHint();
        if (givesUp) {
            second.giveUp();
        }
        phone.import(laptop.exported());
        laptop.import(phone.exported());
        for (Device* device : {&phone, &laptop}) {
            EXPECT_EQ(climbIn(device->archive).grades, (std::vector{1, 6}));
            EXPECT_EQ(climbIn(device->archive).unfinished, 0);
            EXPECT_EQ(device->stats().locks.played, 1);
        }
    }
}

TEST_F(Climbing, GoesOnWithoutAHistory) {
    Archive nowhere(nullptr, {[] { return Date(); }, [] { return std::int64_t{0}; }}, {});
    LockSession unsaved(nowhere);
    unsaved.start(LockSettings());
    for (int grade = 1; grade < 4; ++grade) {
        EXPECT_EQ(unsaved.lock().grade, grade);
        unsaved.tryCode(unsaved.lock().secret);
        unsaved.start(unsaved.next());
    }
}

TEST_F(Climbing, TimesOnlyWhatIsSpentOnTheLock) {
    start();
    now += 20'000;
    session.setInView(false);
    now += 500'000;
    session.setInView(true);
    now += 5'000;
    session.note("5");
    now += 86'400'000;
    ASSERT_TRUE(session.resume());
    solve(15);
    EXPECT_EQ(session.record().seconds, 40);
    start();
    solve(86'400);
    start();
    solve(70);
    const LevelRecord easy = stats().levels[0];
    EXPECT_EQ(easy.opened, 3);
    EXPECT_EQ(easy.bestSeconds, 40);
    EXPECT_EQ(easy.medianSeconds, 70);
}

TEST(Home, ShowsTheGradeAndLeadsToIt) {
    Playthrough play;
    play.settings.lock.climb = 6;
    play.start(Screen::Lock);
    auto& lock = play.presenter<LockPresenter>();
    for (const int digit : restoreLock(lock.game()->settings).first.secret) {
        lock.pressDigit(digit);
    }
    play.run("guess");
    play.settings = {};
    play.start(Screen::Home);
    EXPECT_EQ(play.presenter<HomePresenter>().view().series.at(0).line, "Locks: grade 7");
    play.presenter<HomePresenter>().follow("climb");
    EXPECT_EQ(play.presenter<LockPresenter>().view().status, "Medium lock · Grade 7");
}

} // namespace parlor::test
