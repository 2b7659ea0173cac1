#include "tab.hpp"

#include <parlor/app/fermi/daily.hpp>

namespace parlor::test {

using app::Query;

/// Ways back to a game: links, bookmarks, Home, and other tabs.
class Routes : public Tab {
protected:
    template <typename View> const View& view() { return std::get<View>(scene.body); }

    bool lastIsAssisted() { return Json::parse(rows.games.rbegin()->second.record).at("assisted"); }

    void sit(const std::string& name) {
        act("edit", {"name", name});
        act("edit", {"money", "17"});
        act("submit");
    }

    void spin() {
        act("spin");
        act("stopWheel");
    }
};

TEST_F(Routes, BackShowsTheGameThatWasOnShow) {
    visit("/fermi");
    const Scene untouched = scene;
    guess("111");
    const Scene ordinary = scene;
    act("run", {"home"});
    act("followLink", {"puzzle"});
    guess("2222");
    const Scene daily = scene;
    EXPECT_EQ(daily.query, (Query{{"daily", "2030-01-31"}, {"rules", "mastermind"}}));
    for (const Scene& entry : {ordinary, daily, untouched}) {
        backTo(entry);
        EXPECT_HAS(fermi().board.rows.at(0).description,
                   entry.query == daily.query ? "2 2 2" : "1 1 1");
    }
    visit("/fermi", ordinary.query);
    EXPECT_HAS(fermi().board.rows.at(0).description, "1 1 1") << "a copied address";
}

TEST_F(Routes, TheAddressNeverNamesAGameThatWasLeft) {
    visit("/fermi",
          {{"secret", "257"}, {"max-guesses", "5"}, {"utm_source", "x"}, {"fbclid", "y"}});
    EXPECT_EQ(scene.query, (Query{{"secret", "257"}, {"max-guesses", "5"}}));
    act("run", {"new"});
    EXPECT_EQ(scene.query, (Query{{"max-guesses", "5"}}));
    visit("/roshambo", {{"opponent", "owl"}, {"seed", "8"}, {"bet", "1"}});
    EXPECT_EQ(scene.query, (Query{{"opponent", "owl"}, {"seed", "8"}, {"bet", "1.0"}}));
    act("run", {"ladder"});
    act("playItem", {2});
    EXPECT_EQ(scene.query, (Query{{"ladder", "2"}}));
    visit("/casino", {{"challenge", "1"}});
    act("run", {"new"});
    EXPECT_EQ(scene.query, Query());
    visit("/odds", {{"spins", "7"}});
    act("edit", {"spins", "9"});
    EXPECT_EQ(scene.query, (Query{{"spins", "9"}}));
}

TEST_F(Routes, ALinksSeedSetsUpOneGame) {
    const Query seed{{"seed", "5"}};
    const auto expectFreshAfter = [&](const std::function<void()>& move,
                                      const std::function<void()>& next) {
        move();
        EXPECT_TRUE(lastIsAssisted()) << scene.link;
        reload();
        next();
        move();
        EXPECT_FALSE(lastIsAssisted()) << scene.link;
    };
    const auto another = [this] { act("run", {"new"}); };
    visit("/fermi", seed);
    expectFreshAfter([this] { guess("111"); }, another);
    visit("/lock", seed);
    expectFreshAfter([this] { act("turnNote", {1, 0}); }, another);
    const auto rock = [this] { act("playMove", {"rock"}); };
    visit("/roshambo", {{"seed", "5"}, {"bet", "1"}});
    expectFreshAfter(rock, another);
    visit("/roshambo", {{"seed", "5"}, {"ladder", "1"}});
    expectFreshAfter(rock, [this] {
        act("run", {"ladder"});
        act("playItem", {2});
    });
    visit("/casino", seed);
    expectFreshAfter(
        [this] {
            sit("Al");
            spin();
        },
        [&] {
            another();
            act("accept");
        });
}

TEST_F(Routes, WorksheetsAfterASeededLockDiffer) {
    visit("/lock", {{"seed", "5"}});
    const auto print = [this] {
        act("run", {"sheet"});
        act("accept");
        return scene.cues.file.value().text;
    };
    EXPECT_NE(print(), print());
}

TEST_F(Routes, LeadBackToMoneyGamesAfterTrials) {
    visit("/casino");
    sit("Zoë");
    spin();
    follow("/casino", {{"challenge", "3"}});
    spin();
    follow("/roshambo", {{"bet", "2"}});
    act("playMove", {"rock"});
    follow("/roshambo", {{"ladder", "1"}});
    act("playMove", {"rock"});
    act("run", {"home"});
    act("followLink", {"roshambo"});
    EXPECT_EQ(view<app::RoShamBoView>().stake, "Stake: $2.00");
    visit("/");
    act("followLink", {"continue-casino"});
    EXPECT_HAS(view<app::CasinoView>().table.player, "Zoë");
    visit("/unfinished");
    EXPECT_EQ(view<app::ListView>().items.size(), 4U);
    act("playItem", {1});
    EXPECT_EQ(scene.query, (Query{{"ladder", "1"}}));
}

TEST_F(Routes, AReloadKeepsTheSetUpAndTheHelp) {
    visit("/roshambo");
    reload();
    act("accept");
    act("edit", {"stake", "2.50"});
    act("accept");
    reload();
    EXPECT_FALSE(scene.frame.dialog);
    EXPECT_EQ(view<app::RoShamBoView>().stake, "Stake: $2.50");

    visit("/casino", {{"highest", "9"}});
    sit("Zoë");
    reload();
    EXPECT_EQ(view<app::CasinoView>().table.player, "Zoë");
    EXPECT_EQ(view<app::CasinoView>().wheel.pockets, 10);

    visit("/fermi", {{"secret", "257"}});
    reload();
    EXPECT_EQ(scene.query, (Query{{"secret", "257"}}));
    guess("279");
    for (int nudges = 0; nudges < 2; ++nudges) {
        const std::string before = fermi().advice;
        act("run", {"nudge"});
        const std::string nudge = fermi().advice;
        EXPECT_NE(nudge, before);
        reload();
        EXPECT_EQ(fermi().advice, nudge);
    }
    act("run", {"hint"});
    reload();
    finishJob();
    EXPECT_HAS(fermi().advice, "The best guess is");
    guess("111");
    reload();
    EXPECT_EQ(fermi().advice, "");
}

TEST_F(Routes, AnImportedDailyReplacesAnUnfinishedBoard) {
    today = Date::of(2030, 1, 28); // A Monday, whose puzzle is plain Fermi.
    visit("/fermi", {{"daily", ""}});
    guess(toString(app::dailySecret({}, today)));
    visit("/stats");
    act("exportFile");
    const std::string file = scene.download.value();
    for (const bool begun : {false, true}) {
        rows = {};
        visit("/fermi", {{"daily", ""}});
        if (begun) {
            guess("111");
        }
        follow("/stats");
        host->attach(file);
        act("importFile", {file.size()});
        follow("/");
        act("followLink", {"puzzle"});
        EXPECT_EQ(fermi().status, "You win!");
    }
}

TEST_F(Routes, ContinueOpensTheDailyThatAnotherTabHasTaken) {
    for (const std::string& move : {std::string("222"), toString(app::dailySecret({}, today))}) {
        rows = {};
        visit("/fermi", {{"daily", ""}});
        {
            // Another tab, on the same rows.
            auto other = std::make_unique<Host>("https://example.org/p/", today);
            Scene there{};
            std::swap(host, other);
            std::swap(scene, there);
            follow("/fermi", {{"daily", ""}});
            guess(move);
            follow("/fermi");
            guess("999");
            std::swap(host, other);
            std::swap(scene, there);
        }
        guess("111");
        EXPECT_HAS(scene.frame.notice, "has gone on in another");
        act("acceptOffer");
        EXPECT_EQ(scene.query, (Query{{"daily", "2030-01-31"}}));
        EXPECT_EQ(fermi().board.rows.size(), 1U);
        EXPECT_EQ(scene.frame.notice, "");
    }
}

TEST_F(Routes, TheDailyButtonLeavesAWayBackAndTakesNoLimit) {
    visit("/fermi", {{"max-guesses", "2"}});
    guess("111");
    EXPECT_FALSE(scene.leftOne);
    act("run", {"daily"});
    EXPECT_TRUE(scene.leftOne);
    EXPECT_EQ(scene.query, (Query{{"daily", "2030-01-31"}}));
}

TEST_F(Routes, AChallengeKeepsItsLimit) {
    visit("/fermi", {{"max-guesses", "4"}});
    act("run", {"challenge"});
    act("accept");
    const std::string invitation = scene.cues.clipboard;
    EXPECT_HAS(invitation, "&max-guesses=4");
    visit("/fermi");
    act("run", {"challenge"});
    act("edit", {"code", invitation.substr(invitation.find("https"))});
    act("accept");
    EXPECT_HAS(fermi().status, "Guess 1 of 4");
}

TEST_F(Routes, HomeShowsTheStreakWhenStorageIsFull) {
    today = Date::of(2030, 1, 28);
    visit("/fermi", {{"daily", ""}});
    guess(toString(app::dailySecret({}, today)));
    full = true;
    act("run", {"new"});
    guess("111");
    act("run", {"home"});
    EXPECT_EQ(view<app::HomeView>().week.streak, "Streak: 1 day");
    act("followLink", {"puzzle"});
    EXPECT_EQ(fermi().status, "You win!");
}

} // namespace parlor::test
