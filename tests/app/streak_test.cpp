#include "playthrough.hpp"

#include <parlor/app/fermi/daily.hpp>
#include <parlor/app/fermi/invitations.hpp>
#include <parlor/app/fermi/stored.hpp>

#include "support/checks.hpp"

namespace parlor::test {

using namespace app;

/// The streak, as the screens show it.
class TheStreak : public testing::Test {
protected:
    TheStreak() { play.start(Screen::Fermi); }

    FermiView fermi() { return play.presenter<FermiPresenter>().view(); }

    void openDaily(int ahead) {
        play.navigator->open({.screen = Screen::Fermi, .daily = Date{play.today.days + ahead}});
    }

    FermiRules rules() { return rulesIn(play.presenter().game()->settings).value(); }

    void miss() {
        play.guess(std::string("4321").substr(0, static_cast<std::size_t>(rules().length())));
    }

    void solve(int ahead = 0) {
        play.guess(toString(dailySecret(rules(), {play.today.days + ahead})));
    }

    HomeView home() {
        play.open(Screen::Home);
        return play.presenter<HomePresenter>().view();
    }

    DayView inCalendar(int number) {
        play.open(Screen::Calendar);
        return play.presenter<CalendarPresenter>().view().month.days.at(number - 1U);
    }

    Playthrough play;
};

TEST_F(TheStreak, OutlivesHelpWhichNothingAsksAbout) {
    for (const char* help : {"hint", "nudge", "undo"}) {
        ++play.today.days;
        openDaily(0);
        miss();
        play.run(help);
        EXPECT_FALSE(play.presenter().frame().dialog) << help;
        solve();
    }
    EXPECT_EQ(home().week.streak, "Streak: 3 days");
}

TEST_F(TheStreak, AsksBeforeADailyIsGivenUpEvenAfterHelp) {
    openDaily(0);
    play.run("hint");
    play.run("giveUp");
    EXPECT_HAS(play.presenter().frame().dialog.value().lines.at(0).text, "only your first try");
}

TEST_F(TheStreak, CountsTheDailyOfAnyRules) {
    play.run("daily");
    solve();
    EXPECT_EQ(home().week.streak, "Streak: 1 day");
    EXPECT_EQ(home().today.at(0).state, "Not played yet") << "Thursday's Mastermind is still there";
    EXPECT_EQ(inCalendar(31).progress, Progress::Won);
    play.presenter<CalendarPresenter>().playDay(31);
    EXPECT_EQ(fermi().board.rows.size(), 1U) << "the calendar opens what it speaks of";
}

TEST_F(TheStreak, CountsTomorrowsDailyWhenItsDayComes) {
    openDaily(1);
    EXPECT_HAS(fermi().detail, "will count for your streak tomorrow");
    solve(1);
    EXPECT_EQ(fermi().status, "You win!");
    EXPECT_EQ(home().week.streak, "No streak yet");
    ++play.today.days;
    EXPECT_EQ(home().week.streak, "Streak: 1 day");
    play.today.days += 2;
    EXPECT_EQ(home().week.streak, "Best streak: 1 day");
}

TEST_F(TheStreak, TakesTheCodeOfTomorrowsDailyAsThatDaily) {
    play.settings.fermi.invitation = dailyInvitation({}, {play.today.days + 1});
    play.start(Screen::Fermi);
    solve(1);
    ++play.today.days;
    EXPECT_EQ(home().week.streak, "Streak: 1 day");
}

TEST_F(TheStreak, SaysBeforehandThatOtherDaysDoNotCountAndMarksThem) {
    play.today = Date::of(2030, 1, 10);
    for (const int ahead : {-1, 2}) {
        play.navigator->open({.screen = Screen::Lock, .daily = Date{play.today.days + ahead}});
        EXPECT_HAS(play.presenter<LockPresenter>().view().detail, "does not count");
        openDaily(ahead);
        EXPECT_HAS(fermi().detail, "does not count");
        solve(ahead);
        EXPECT_EQ(inCalendar(10 + ahead).progress, Progress::Practised);
    }
    EXPECT_EQ(home().week.streak, "No streak yet");
    play.today.days += 2;
    openDaily(0);
    solve();
    EXPECT_EQ(home().week.streak, "Streak: 1 day") << "looking ahead did not spend the day";
}

TEST_F(TheStreak, LosesNoStarToAPencilMarkMadeDaysAhead) {
    openDaily(3);
    play.run("notes");
    play.type("1");
    play.today.days += 3;
    play.start(Screen::Home);
    openDaily(0);
    solve();
    EXPECT_EQ(fermi().status, "You win!");
}

TEST_F(TheStreak, DoesNotCountADailyThatIsFinishedAfterItsDay) {
    openDaily(0);
    miss();
    ++play.today.days;
    EXPECT_HAS(fermi().detail, "does not count");
    solve(-1);
    EXPECT_EQ(home().week.streak, "No streak yet");
}

} // namespace parlor::test
