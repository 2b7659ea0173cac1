#include "lab/support.hpp"

#include <parlor/classroom/own_seats.hpp>
#include <parlor/classroom/protocol.hpp>

namespace parlor::test {
namespace {

/// A Python that plays as the program in a seat does.
StandIn playing(const std::shared_ptr<classroom::Seat>& seat) {
    StandIn python;
    python.respond = [seat](const std::string& line) {
        std::string said = "said ";
        seat->send(line);
        seat->receive([&said](const std::string& answer) { said += answer; });
        return said;
    };
    return python;
}

lab::Findings checkWith(StandIn& python, const std::string& assignment = "three-minds") {
    return lab::Sandbox(python).perform({lab::ErrandKind::Check, assignment, ""});
}

const std::string frames = "Traceback (most recent call last):\n"
                           "  File \"roshambo.py\", line 9, in choose\n    return pick()\n"
                           "  File \"roshambo.py\", line 4, in pick\n    return beater\n";

} // namespace

TEST(LabCheck, GivesTheStarterItsScoreBesideTheTarget) {
    StandIn python = playing(classroom::roshamboStarter());
    const lab::Findings findings = checkWith(python);
    EXPECT_FALSE(findings.problem);
    const lab::ResultsView results = findings.checked.value().results;
    std::string shown = results.score.verdict;
    for (const app::Figure& figure : results.score.figures) {
        shown += ' ' + figure.value;
    }
    for (const app::Bar& bar : results.bars) {
        shown += ' ' + bar.label + ' ' + bar.figure;
    }
    EXPECT_EQ(shown, "0 of 10 points 89.4 89.4 200.0 mule 199.8 hamster 95.9 parrot -27.6");
    EXPECT_EQ(python.starts, 2);
}

TEST(LabCheck, ShowsFermisCostliestGuessesWithWhatLedToThem) {
    StandIn python = playing(classroom::fermiStarter());
    const lab::ResultsView results = checkWith(python, "every-code").checked.value().results;
    EXPECT_EQ(results.score.figures.at(0).value, "2148");
    ASSERT_EQ(results.costly.size(), 4);
    for (const lab::CostlyView& costly : results.costly) {
        EXPECT_EQ(costly.rows.at(0).tiles.at(0).digit, "1");
        EXPECT_NE(costly.own.description, costly.best.description);
    }
}

TEST(LabCheck, ReplaysEachRivalAsItReallyPlayed) {
    StandIn python = playing(classroom::roshamboStarter());
    const auto games = checkWith(python, "ladder").checked.value().recordings;
    ASSERT_EQ(games.size(), 8);
    lab::Playback replay(games);
    for (int index = 0; const classroom::Recording& game : games) {
        SCOPED_TRACE(game.rival);
        replay.showRival(index++);
        replay.showThrow(1000);
        EXPECT_HAS(replay.view().outcome, "Throw 300 of 300");
        EXPECT_HAS(replay.view().outcome, "so far is " + std::to_string(game.score) + '.');
    }
    // One of the mule's throws in three is random, and a third of those are its favourite anyway.
    replay.showRival(0);
    int strays = 0;
    for (int step = 1; step <= 300; ++step) {
        replay.showThrow(step);
        strays += replay.view().thought.find("random") != std::string::npos ? 1 : 0;
    }
    EXPECT_NEAR(strays, 300 * 2 / 9.0, 25);
}

TEST(LabCheck, PointsAtTheLineThatRaised) {
    StandIn python;
    python.respond = [](const std::string&) {
        return "exited 1\n" + frames + "NameError: no beater, at line 7\nand more\n";
    };
    const lab::Findings findings = checkWith(python);
    const lab::Problem problem = findings.problem.value();
    EXPECT_EQ(problem.line, 4);
    EXPECT_EQ(problem.heading, "NameError: no beater, at line 7");
    EXPECT_HAS(problem.advice, "missing import. The mistake may also be at line 9");
    EXPECT_EQ(findings.checked.value().score, -300);
}

TEST(LabCheck, WaitsLongOnlyOnceForCodeThatHangs) {
    StandIn python;
    python.respond = [](const std::string& line) {
        return line.starts_with("start") ? "said R" : "late\n" + frames;
    };
    const lab::Problem problem = checkWith(python).problem.value();
    EXPECT_EQ(problem.heading, "Your code ran for too long, so it was stopped.");
    EXPECT_EQ(problem.line, 4);
    EXPECT_EQ(python.waits, (std::vector{6000, 6000, 6000, 2000, 6000, 2000}));

    python = playing(classroom::roshamboStarter());
    python.each = std::chrono::seconds(7);
    EXPECT_EQ(checkWith(python).problem.value().heading, problem.heading);
}

TEST(LabCheck, HoldsABotToTheMarkersPaceAllowingForTheBrowser) {
    StandIn python = playing(classroom::roshamboStarter());
    python.each = std::chrono::milliseconds(15);
    EXPECT_FALSE(checkWith(python).problem);
    python.each = std::chrono::milliseconds(30);
    EXPECT_HAS(checkWith(python).problem.value().heading, "too slow on average");
}

TEST(LabCheck, SaysWhyAFileCannotRun) {
    const std::map<std::string, std::string> headings{
        {"exited 1\n  File \"roshambo.py\", line 2\n    if x\n        ^\nSyntaxError: expected ':'",
         "SyntaxError: expected ':'"},
        {"said script", "only a bot that is a function"},
        {"said def chose(mine, theirs)", "no function choose(mine, theirs)"}};
    for (const auto& [examined, heading] : headings) {
        StandIn python;
        python.examined = examined;
        const lab::Findings findings = checkWith(python);
        EXPECT_HAS(findings.problem.value().heading, heading);
        EXPECT_FALSE(findings.checked);
    }
}

TEST(LabDuel, TellsTheBotOfEachMatchFromItsOwnSide) {
    StandIn python;
    std::vector<std::string> heard;
    python.respond = [&heard](const std::string& line) {
        heard.push_back(line);
        return heard.size() < 3 ? "said P" : "said paper";
    };
    lab::Sandbox sandbox(python);
    EXPECT_EQ(sandbox.perform({lab::ErrandKind::Duel, "ladder", "\ndef choose(a, b): ..."})
                  .duel.value()
                  .verdict,
              "Your move");
    const auto play = [&](Move move) {
        return sandbox.perform({lab::ErrandKind::Throw, "", "", move});
    };
    EXPECT_TRUE(play(Move::Scissors).duel.value().user.won);
    EXPECT_TRUE(play(Move::Rock).duel.value().computer.won);
    const lab::Problem problem = play(Move::Rock).problem.value();
    EXPECT_HAS(problem.advice, "P, not paper");
    EXPECT_EQ(problem.line, 2);
    EXPECT_EQ(heard.at(1) + heard.at(2), "PSPR");
}

} // namespace parlor::test
