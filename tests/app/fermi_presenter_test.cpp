#include "playthrough.hpp"

#include <parlor/app/fermi/daily.hpp>
#include <parlor/app/fermi/fermi_presenter.hpp>

#include "support/checks.hpp"

namespace parlor::test {

using namespace app;

class FermiScreen : public testing::Test {
protected:
    FermiView view() { return play.presenter<FermiPresenter>().view(); }

    /// What the open dialog says; empty if there is none.
    std::string question() {
        const auto dialog = play.presenter().frame().dialog;
        return dialog ? dialog->lines.at(0).text : "";
    }

    /// Wins today's puzzle, and moves on to the next day.
    void winDaily() {
        play.run("daily");
        play.guess(toString(dailySecret({}, play.today)));
        ++play.today.days;
    }

    Playthrough play;
};

TEST_F(FermiScreen, AsksBeforeRepeatingAGuess) {
    play.settings.fermi.secret = {2, 5, 7};
    play.start(Screen::Fermi);
    play.guess("134");
    play.guess("134");
    EXPECT_HAS(question(), "You already tried 134, as guess 1.");
    play.dismiss();
    EXPECT_EQ(view().board.rows.size(), 1U);
    play.run("guess");
    play.accept();
    EXPECT_EQ(view().board.rows.size(), 2U);
}

TEST_F(FermiScreen, StartsANewGuessWhenTypingFollowsAHint) {
    play.start(Screen::Fermi);
    play.run("hint");
    play.finishJob();
    EXPECT_EQ(view().board.entry.description, "Your guess: 1 2 3");
    play.type("98");
    EXPECT_EQ(view().board.entry.description, "Your guess: 9 8");
    play.type("76");
    EXPECT_EQ(view().board.entry.description, "Your guess: 9 8 7") << "what was typed is kept";
}

TEST_F(FermiScreen, ShowsAFinishedDailyAsItEnded) {
    play.start(Screen::Fermi);
    play.run("daily");
    play.guess("111");
    play.guess(toString(dailySecret({}, play.today)));
    const std::string shared = play.presenter().shareText();
    play.run("new");
    play.run("daily");
    EXPECT_EQ(view().board.rows.size(), 2U);
    play.settings.fermi.daily = play.today;
    play.start(Screen::Fermi);
    EXPECT_EQ(view().status, "You win!");
    EXPECT_EQ(play.presenter().shareText(), shared);
    EXPECT_HAS(shared, "--daily 2030-01-31");
}

TEST_F(FermiScreen, OffersTheGameThatAGuessWouldLeaveBehind) {
    play.start(Screen::Fermi);
    winDaily();
    play.run("new");
    play.guess("111");
    play.run("daily");
    play.guess("222");
    EXPECT_EQ(question(), "");
    play.run("new");
    play.guess("333");
    EXPECT_HAS(question(), "That ends your run of 1 win.");
    play.dismiss();
    play.navigator->acceptOffer();
    EXPECT_HAS(view().board.rows.at(0).description, "1 1 1");

    play.run("giveUp");
    play.accept();
    EXPECT_EQ(view().status, "You gave up");
}

TEST_F(FermiScreen, CountsOneOfAnythingInTheSingular) {
    play.settings.fermi.rules = {RuleSet::BullsAndCows, 3, 4};
    play.settings.fermi.secret = {1, 2, 3};
    play.start(Screen::Fermi);
    play.guess("132");
    play.guess("142");
    play.guess("312");
    EXPECT_EQ(view().board.rows.at(0).counts.at(0).text, "1 Bull");
    EXPECT_EQ(view().board.rows.at(0).counts.at(1).text, "2 Cows");
    EXPECT_EQ(view().board.rows.at(1).counts.at(1).text, "1 Cow");
    play.run("hint");
    play.finishJob();
    EXPECT_HAS(view().advice, "The best guess is 123, and it wins.");
}

TEST_F(FermiScreen, TakesTheNameOfItsRules) {
    play.start(Screen::Fermi);
    play.run("options");
    play.choose("rules", 3);
    play.accept();
    EXPECT_EQ(play.navigator->view().title, "Mastermind – Parlor");
    EXPECT_TRUE(view().keys.at(0).peg);
}

TEST_F(FermiScreen, ChangesAnySlot) {
    play.start(Screen::Fermi);
    auto& screen = play.presenter<FermiPresenter>();
    const auto row = [&] { return view().board.entry.description; };
    screen.selectSlot(2);
    play.type("7");
    EXPECT_EQ(row(), "Your guess: blank blank 7");
    play.run("guess");
    EXPECT_EQ(screen.frame().notice, "A guess has 3 digits, not 1.");
    play.type("14");
    EXPECT_EQ(row(), "Your guess: 1 4 7") << "typing goes round to the empty slots";
    screen.selectSlot(1);
    play.type("5");
    screen.slideSlot(1);
    play.run("delete");
    EXPECT_EQ(row(), "Your guess: blank 5 7");
    play.type("2");
    screen.slideSlot(-1);
    EXPECT_EQ(view().board.cursor, 2U);
    screen.selectSlot(3);
    EXPECT_EQ(row(), "Your guess: 2 5 7");
}

TEST_F(FermiScreen, MarksDigitsAndPlacesAndKeepsThemWithTheGame) {
    play.settings.fermi.rules = FermiRules(RuleSet::Bagels);
    play.start(Screen::Fermi);
    play.guess("112");
    play.run("notes");
    play.type("122333");
    play.presenter<FermiPresenter>().selectSlot(1);
    play.type("7454");
    EXPECT_EQ(view().board.entry.description, "Your guess: empty");

    play.start(Screen::Fermi);
    play.navigator->acceptOffer();
    EXPECT_EQ(view().keys.at(1).mark, Clue::Nano);
    EXPECT_EQ(view().keys.at(3).mark, std::nullopt);
    EXPECT_EQ(view().board.rows.at(0).tiles.at(2).mark, Clue::Pico);
    EXPECT_EQ(view().board.entry.tiles.at(1).description, "Place 2: blank, marked 5 7");
    play.run("new");
    EXPECT_EQ(view().board.entry.tiles.at(1).pencil, "");
}

TEST_F(FermiScreen, CountsANudgeAsHelpOnlyIfItSaysSomething) {
    for (const bool marked : {true, false}) {
        play.store->clear();
        play.start(Screen::Fermi);
        play.run("daily");
        const Code secret = dailySecret({}, play.today);
        Code out{1, 2, 3, 4};
        std::erase_if(out, [&](int digit) { return std::ranges::count(secret, digit) > 0; });
        play.guess(toString({out[0], out[0], out[0]}));
        if (marked) {
            play.run("notes");
            play.type(toString({out[0]}));
        }
        play.run("nudge");
        EXPECT_HAS(view().advice, marked ? "Make a guess." : " is out.");
        play.guess(toString(secret));
        EXPECT_EQ(view().status, marked ? "You win!" : "You win! (assisted)");
    }
}

TEST_F(FermiScreen, MakesAChallengeAndPlaysAFriendsBeforeGoingBackToItsOwnRules) {
    play.start(Screen::Fermi);
    play.run("challenge");
    play.edit("secret", "257");
    play.accept();
    const std::string mine = question();
    EXPECT_HAS(mine, "parlor fermi --challenge ");
    const std::string theirs = codeOf(fermi::Invitation{FermiRules(RuleSet::Bagels), {2, 5, 7}});
    for (const auto& [code, status] :
         {std::pair(mine, "You win! (assisted)"), std::pair(theirs, "You win!")}) {
        play.run("challenge");
        play.edit("code", code);
        play.accept();
        EXPECT_EQ(view().status, "Guess 1 · Challenge");
        play.guess("257");
        EXPECT_EQ(view().status, status);
    }
    EXPECT_HAS(play.presenter().shareText(), theirs);
    play.run("again");
    EXPECT_EQ(play.presenter().frame().title, "Fermi");
}

TEST_F(FermiScreen, IsLedToFromHomeWhichSaysHowTodayStands) {
    play.settings.fermi.rules = FermiRules(RuleSet::Mastermind);
    const auto card = [&](std::size_t index) {
        play.open(Screen::Home);
        const HomeView home = play.presenter<HomePresenter>().view();
        return home.today.at(index).state + ". " + home.week.streak;
    };
    play.start(Screen::Home);
    for (int day = 0; day < 2; ++day) {
        ++play.today.days;
        EXPECT_EQ(card(0),
                  day == 0 ? "Not played yet. No streak yet" : "Not played yet. Streak: 1 day");
        play.presenter<HomePresenter>().follow("puzzle");
        play.guess(day == 0 ? "1111" : "9876");
        EXPECT_HAS(card(0), "In progress.");
        play.presenter<HomePresenter>().follow("puzzle");
        play.guess(toString(dailySecret(dailyRules(play.today), play.today)));
    }
    play.run("again");
    EXPECT_EQ(play.presenter().frame().title, "Mastermind");
    EXPECT_EQ(card(0), "Solved in 2 guesses. Streak: 2 days");
    EXPECT_EQ(card(1), "Not played yet. Streak: 2 days");
    play.presenter<HomePresenter>().follow("lock");
    play.run("giveUp");
    EXPECT_HAS(question(), "only your first try counts");
    play.accept();
    play.run("again");
    EXPECT_EQ(card(1), "Not solved. Streak: 2 days");
    play.presenter<HomePresenter>().follow("lock");
    EXPECT_HAS(play.presenter().shareText(), "not solved");
    play.today.days += 2;
    EXPECT_EQ(card(0), "Not played yet. Best streak: 2 days");
}

TEST_F(FermiScreen, KeepsNoSkillForAGameThatWasGivenUp) {
    play.settings.fermi.secret = {2, 5, 7};
    play.start(Screen::Fermi);
    play.guess("123");
    play.run("giveUp");
    play.accept();
    play.finishJob();
    EXPECT_HAS(play.record, "judges only the guesses made");
    EXPECT_EQ(play.store->find(1).value().skill, std::nullopt);
}

TEST(PencilMarks, AreReadAsPeopleSayThem) {
    const auto after = [](const std::string& change) {
        return storeMarks({}, changeMarks({}, restoreMarks({}, "//24//"), change));
    };
    for (const char* change : {" out 13", " OUT 1, 3", " out 1 and 3", " 1 3 out"}) {
        EXPECT_EQ(after(change), "13//24//") << change;
    }
    EXPECT_EQ(after(" clear place 1"), "////");
    EXPECT_EQ(after(" clear 2"), "//4//");
    EXPECT_REFUSED(after(" out 1 or 3"), "or");
}

} // namespace parlor::test
