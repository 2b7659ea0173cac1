#include "support/checks.hpp"
#include "support/shell.hpp"

namespace parlor::test {

TEST(OpponentsCommand, ListsEachRungAndEveryNameWorksEverywhere) {
    EXPECT_EQ(run("parlor roshambo opponents --json | jq -c '[.opponents[].rung]'").out,
              "[null,null,null,1,2,3,4,5,6,7,8]\n");
    const Result all = run(R"(set -e
        for name in $(parlor roshambo opponents --json | jq -r '.opponents[].name'); do
            echo r | parlor roshambo --opponent $name | grep -c 'The computer plays'
            echo start 1 1 | parlor roshambo bot $name | grep -c '^[RPS]$'
            parlor roshambo arena $name "exec:parlor roshambo bot $name" --games 1 --throws 5 >/dev/null
        done)");
    EXPECT_EQ(all.status, 0) << all.err;
    EXPECT_EQ(occurrences(all.out, "1\n"), 22);
}

TEST(LadderDialogue, GivesAClueThenResumesAndShowsTheStrip) {
    const Shell shell;
    const std::string failed = shell
                                   .run("{ yes r | head -n 40; echo yes; echo p; echo quit; } | "
                                        "parlor roshambo --ladder owl")
                                   .out;
    EXPECT_HAS(failed, "I expected rock, and was 100% sure.");
    EXPECT_HAS(failed, "  R  R  R   You\n");
    EXPECT_HAS(failed, "Not this time.\n\nA clue\n");
    EXPECT_LACKS(failed, "How I thought");
    EXPECT_HAS(shell.run("parlor roshambo --resume").out, "Throws: 1 of 40");
    EXPECT_HAS(shell.run("parlor roshambo --ladder").out, "Your opponent is mule.");
    EXPECT_HAS(shell.run("parlor stats").out, "Matches against owl");
}

TEST(OpponentDialogue, ShowsTheChampionsThoughtsUnlessTheyAreTurnedOff) {
    EXPECT_LACKS(run("parlor roshambo --opponent champion", "thoughts\nr\nr\n").out, "I expected");
    EXPECT_HAS(run("parlor roshambo --opponent champion", "r\nr\n").out, "I expected");
    EXPECT_HAS(run("parlor roshambo --opponent champion", "r\n").out, "I had no read");
}

TEST(ChallengeDialogue, ReviewsTheWagersAndSavesTheProgress) {
    const Shell shell;
    const std::string out = shell.run("parlor casino --challenge", "2.50\nall\nno\n").out;
    EXPECT_HAS(out, "whole dollars");
    EXPECT_HAS(out, "Spin 1: $20 of $20 kept the best chance, 25%.");
    EXPECT_HAS(out, "Play the next challenge?");
    EXPECT_HAS(shell.run("parlor").out, "challenges (1 of 9 mastered)");
    EXPECT_HAS(shell.run("parlor casino --challenge", "1\nquit\n").out, "Turn $35 into $40");
    EXPECT_HAS(shell.run("parlor casino --resume").out, "5 spins left");
    EXPECT_EQ(shell.run("parlor casino challenges --json | jq '.challenges[0].p_goal'").out,
              "0.25\n");
}

TEST(TrialFlags, RefuseWhatTheyWouldOverrule) {
    for (const std::string flags :
         {"roshambo --ladder 9", "roshambo --ladder --bet 1", "roshambo --ladder 2 --opponent owl",
          "casino --challenge 10", "casino --challenge --payout 3"}) {
        EXPECT_EQ(run("parlor " + flags).status, 2) << flags;
    }
}

} // namespace parlor::test
