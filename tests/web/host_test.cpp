#include "tab.hpp"

namespace parlor::test {

TEST_F(Tab, StartsFromOneGameOfEachKindTheDailiesAndNoMoves) {
    import(released);
    rows.gamesGiven.clear();
    rows.movesGiven = 0;
    visit("/");
    EXPECT_EQ(rows.gamesGiven.size(), 3U + 2U);
    EXPECT_EQ(rows.movesGiven, 0U);
    EXPECT_EQ(std::get<app::HomeView>(scene.body).resumes.size(), 4U);
    act("followLink", {"continue-casino"});
    EXPECT_EQ(std::get<app::CasinoView>(scene.body).table.player, "Zoë");
}

TEST_F(Tab, ComesBackToASavedGameWithOnlyItsOwnMoves) {
    import(released);
    visit("/fermi");
    guess("111");
    guess("222");
    rows.movesGiven = 0;
    reload();
    EXPECT_EQ(fermi().board.rows.size(), 2U);
    EXPECT_EQ(rows.movesGiven, 2U);
}

TEST_F(Tab, OpensADailyATrialOrAnUnsavedGameAtAGlance) {
    import(released);
    const std::vector<std::pair<std::string, app::Query>> links{
        {"/fermi", {{"daily", ""}, {"utm_source", "chat"}}},
        {"/lock", {{"daily", ""}}},
        {"/fermi", {{"seed", "1"}}},
        {"/roshambo", {{"ladder", "2"}}},
        {"/casino", {{"challenge", "1"}}}};
    for (const auto& [path, values] : links) {
        rows.gamesGiven.clear();
        visit(path, values);
        reload();
        EXPECT_EQ(rows.gamesGiven.size(), 3U + 2U) << path;
    }
}

TEST_F(Tab, ExportsWhatItImported) {
    import(released.substr(0, released.find("{\"id\":9")));
    import(released);
    visit("/stats");
    act("exportFile");
    EXPECT_EQ(scene.download, released);
}

TEST_F(Tab, OpensTheRowsOfEachRelease) {
    for (const std::string name : {"version-1", "version-1-grown"}) {
        rows = {};
        rows.commit(read<Changes>(readFile(PARLOR_SOURCE_DIR "/tests/web/" + name + ".json")));
        visit("/stats");
        act("exportFile");
        EXPECT_EQ(scene.download, readFile(PARLOR_SOURCE_DIR "/tests/history/" + name + ".jsonl"));
    }
}

TEST_F(Tab, PassesOverADamagedGameAndLeavesItsRows) {
    import(released);
    const Rows sound = rows;
    const auto patch = [this](const char* change) {
        Json record = Json::parse(rows.games[8].record);
        record.merge_patch(Json::parse(change));
        rows.games[8].record = record.dump();
    };
    const std::vector<std::function<void()>> damages{
        [&] { rows.games[8].record = "{"; },
        [&] { patch(R"({"kind": "chess"})"); },
        [&] { patch(R"({"status": null})"); },
        [&] { patch(R"({"wins": 0.5})"); },
        [&] { patch(R"({"settings": "{}"})"); },
        [&] { rows.moves[8].clear(); },
        [&] { rows.moves[8][0].first = 2; },
        [&] { rows.moves[8][0].moves = "[[1]]"; },
        [&] { rows.moves[8][0].moves.replace(3, 4, "jump"); }};
    for (const auto& damage : damages) {
        rows = sound;
        damage();
        const std::string before = write(rows.games[8]) + write(rows.moves[8]);
        SCOPED_TRACE(before);
        visit("/");
        act("followLink", {"continue-fermi"});
        EXPECT_HAS(fermi().board.rows.at(0).description, "1 1 1");
        guess("123");
        EXPECT_EQ(rows.moves[4].size(), 2U);
        act("open", {"stats"});
        EXPECT_EQ(std::get<app::StatsView>(scene.body).report.warning,
                  "1 game cannot be read, and is left out.");
        act("exportFile");
        EXPECT_EQ(std::ranges::count(scene.download.value(), '\n'), 9);
        EXPECT_EQ(scene.window.warning, "");
        EXPECT_EQ(write(rows.games[8]) + write(rows.moves[8]), before);
    }
}

TEST_F(Tab, CountsAndExportsOnlyWhatWasCommitted) {
    const std::string kept = released.substr(0, released.find("{\"id\":9"));
    import(kept);
    const auto cards = [this] { return write(std::get<app::StatsView>(scene.body).report.cards); };
    const std::string before = cards();
    full = true;
    host->attach(released);
    act("importFile", {released.size()});
    EXPECT_HAS(scene.window.warning, "no room");
    EXPECT_EQ(scene.cues.announcements, std::vector{scene.window.warning});
    EXPECT_FALSE(scene.frame.dialog);
    EXPECT_EQ(cards(), before);
    act("exportFile");
    EXPECT_EQ(scene.download, kept);
}

TEST_F(Tab, GoesOnWithADailyThatHasToBeFetched) {
    visit("/fermi", {{"daily", ""}});
    guess("111");
    visit("/fermi");
    guess("222");
    visit("/fermi");
    act("run", {"daily"});
    EXPECT_HAS(fermi().board.rows.at(0).description, "1 1 1");
}

TEST_F(Tab, ComesBackToItsOwnGameHoweverThatEnded) {
    visit("/fermi", {{"secret", "257"}});
    guess("279");
    act("run", {"giveUp"});
    act("accept");
    const Scene before = scene;
    visit("/fermi");
    guess("111");
    visit("/fermi", {{"secret", "257"}}, before.bookmark);
    EXPECT_EQ(write(scene.body), write(before.body));
    EXPECT_HAS(scene.share, "https://example.org/p/#/fermi?challenge=");
}

TEST_F(Tab, DoesNotGoBackToALinksSecretOnceItHasBeenLeft) {
    visit("/fermi", {{"secret", "257"}});
    guess("257");
    act("run", {"daily"});
    visit("/fermi", {{"secret", "257"}}, scene.bookmark);
    EXPECT_HAS(fermi().status, "Thursday");
    act("run", {"new"});
    visit("/fermi", {{"secret", "257"}}, scene.bookmark);
    guess("111");
    EXPECT_HAS(rows.games.at(2).record, R"("assisted":false,"daily":null)");
}

TEST_F(Tab, OffersTheNewPuzzleWhenItIsReloadedTheNextDay) {
    visit("/fermi", {{"daily", ""}});
    act("run", {"giveUp"});
    act("accept");
    ++today.days;
    visit("/fermi", {{"daily", ""}}, scene.bookmark);
    EXPECT_HAS(scene.window.offer, "new day");
    act("acceptOffer");
    EXPECT_HAS(fermi().status, "Friday");
    EXPECT_EQ(scene.window.offer, "");
}

TEST_F(Tab, DropsAnActionForAScreenOrDialogThatHasGone) {
    visit("/roshambo");
    const Scene asking = scene;
    act("accept");
    scene = asking;
    act("accept");
    EXPECT_EQ(scene.frame.dialog.value().title, "Name your stake");
    act("open", {"fermi"});
    scene = asking;
    act("playMove", {"rock"});
    act("playMove", {"rock"});
    EXPECT_TRUE(rows.games.empty());
}

TEST_F(Tab, GetsTheSameFromAJobThatHasCrossedAsText) {
    const std::vector<Turn> turns{{{1, 1, 2, 2}, {Clue::Pico, Clue::Pico, Clue::Nano, Clue::Nano}}};
    const casino::odds::Plan plan{cents(500), cents(50),
                                  9,          casino::odds::System::Martingale,
                                  cents(900), PlayerInterface::BASIC,
                                  {2, 5, 2}};
    const FermiRules rules(RuleSet::Mastermind, 4, 4);
    const auto crossed = [](const auto& job) {
        return std::any_cast<decltype(job.run({}))>(readResult(work(writeJob(job))));
    };
    const app::HintJob hint{rules, turns, 3};
    EXPECT_EQ(write(crossed(hint)), write(hint.run({})));
    const app::ReviewJob review{rules, turns, {2, 3, 1, 3}, 1};
    EXPECT_EQ(write(crossed(review)), write(review.run({})));
    EXPECT_EQ(write(crossed(app::OddsJob{plan})), write(app::OddsJob{plan}.run({})));
    visit("/fermi");
    act("run", {"hint"});
    finishJob();
    EXPECT_HAS(fermi().advice, "The best guess is");
    EXPECT_FALSE(scene.order);
}

TEST_F(Tab, ReachesEveryScreenByItsName) {
    import(readFile(PARLOR_SOURCE_DIR "/tests/history/version-1-grown.jsonl"));
    for (const app::ScreenEntry& screen : app::screens()) {
        visit(screen.name);
        EXPECT_EQ(scene.window.screen, screen.id);
        EXPECT_EQ(Json::parse(write(screen.id)), screen.name)
            << "the table is in the order of the ids";
    }
}

TEST_F(Tab, ComesBackToAllOfAGameThatIsNotSavedAndToAChallengesOdds) {
    visit("/assist", {{"rules", "mastermind"}});
    finishJob();
    act("pasteClues", {"PPNN"});
    act("run", {"give"});
    const std::string board = write(std::get<app::AssistView>(scene.body).board);
    EXPECT_EQ(std::get<app::AssistView>(scene.body).board.rows.size(), 1U);
    reload();
    EXPECT_EQ(write(std::get<app::AssistView>(scene.body).board), board);

    visit("/casino", {{"challenge", "9"}});
    act("run", {"odds"});
    const std::string job = scene.order.value().job;
    EXPECT_HAS(job, R"("chip":100)");
    reload();
    EXPECT_EQ(scene.order.value().job, job);
}

TEST_F(Tab, NamesWhatIsWrongWithALink) {
    const std::vector<std::tuple<std::string, app::Query, std::string>> links{
        {"/chess", {}, "no screen called \"chess\""},
        {"/fermi", {{"bet", "1"}}, "no setting \"bet\" here. The settings are: seed, resume"},
        {"/fermi", {{"secret", "22"}}, "3 digits, not 2"},
        {"/fermi", {{"seed", "1"}, {"seed", "2"}}, "given twice"},
        {"/fermi", {{"resume", "no"}}, "takes no value"},
        {"/fermi", {{"words", std::string(5000, 'a')}}, "longer than 4096 bytes"},
        {"/roshambo", {{"opponent", "me"}}, "\"opponent\" cannot be \"me\""},
        {"/odds", {{"draws", "9"}}, "not 9"}};
    for (const auto& [path, values, cause] : links) {
        visit(path, values);
        EXPECT_HAS(scene.badLink.value().cause, cause);
    }
    visit("/Odds/", {{"Spins", "7"}, {"goal", "30"}});
    EXPECT_EQ(std::get<app::OddsView>(scene.body).fields.at(3).text, "7");
}

} // namespace parlor::test
