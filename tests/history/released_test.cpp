#include "support/checks.hpp"
#include "support/shell.hpp"

namespace parlor::test {

/// What the release with skills, marks, locks and trials stored: its file, and then its export.
class Released : public testing::TestWithParam<std::string> {
protected:
    Released() { shell.run("mkdir -p .local/share/parlor; " + GetParam()); }

    [[nodiscard]] std::string stats(const std::string& query) const {
        return shell.run("parlor stats --json | jq -c '" + query + "'").out;
    }

    const std::string stored = PARLOR_SOURCE_DIR "/tests/history/version-1-grown";
    Shell shell;
};

INSTANTIATE_TEST_SUITE_P(
    Stored, Released,
    testing::Values(
        "cp \"$SOURCE/tests/history/version-1-grown.db\" .local/share/parlor/history.db",
        "parlor history import \"$SOURCE/tests/history/version-1-grown.jsonl\""),
    [](const auto& each) { return each.index == 0 ? "file" : "export"; });

TEST_P(Released, OpensWholeWithTheSameFigures) {
    EXPECT_EQ(shell.run("parlor history export").out, readFile(stored + ".jsonl"));
    // The streaks that are running depend on today's date.
    const std::string lasting =
        "del(.days, .fermi.rule_sets[].daily_streak, .locks.rule_sets[].daily_streak)";
    EXPECT_EQ(stats(lasting + " | del(.locks | .grade, .grades, .levels)"),
              run("jq -c '" + lasting + "'", readFile(stored + ".stats.json")).out);
    EXPECT_EQ(stats(".locks | [.grade, [.levels[].best_seconds]]"), "[1,[null,null,null]]\n");
    EXPECT_EQ(stats(".days | [.longest_streak, .stars]"), "[3,2]\n")
        << "the day with a hint now counts, and the day that was played late does not";
}

TEST_P(Released, GoesOnAndKeepsEveryGameAsTheFileGrows) {
    EXPECT_HAS(shell.run("parlor fermi --resume").out, "Marked out: 13");
    EXPECT_HAS(shell.run("parlor fermi lock --resume").out,
               "Your notes say that 0, 2 and 8 are out.");
    EXPECT_HAS(shell.run("parlor roshambo --ladder 2").out, "hamster  (Continue)");
    shell.run("parlor fermi --daily", "111\n");
    const std::string file = shell.run("parlor history export").out;
    EXPECT_TRUE(file.starts_with(readFile(stored + ".jsonl")));
    EXPECT_HAS(file, "\"played_on\":");
}

TEST_P(Released, ReachesEveryUnfinishedGameFromTheMenu) {
    const std::string out = shell.run("parlor", "unfinished\n6\n2\nr\n").out;
    EXPECT_HAS(out, "one of 5 games that you left");
    EXPECT_HAS(out, "  2  RoShamBo: habit · 1 won, 0 lost, 1 tied · Balance: $2.00\n");
    EXPECT_HAS(out, "from 1 to 5, not 6");
    EXPECT_EQ(stats(".roshambo.opponents.habit | add"), "3\n");
}

} // namespace parlor::test
