#include "support/checks.hpp"
#include "support/shell.hpp"

namespace parlor::test {

const std::string classic = "682 FNN\n614 PNN\n206 PPN\n738 NNN\n780 PNN\n";

TEST(LockSolver, ExplainsTheClassicInAnyNotation) {
    const std::string out = run("parlor fermi lock solve", classic).out;
    EXPECT_HAS(out, "Step 1. Clue 4 (738) has nothing right. So 3, 7 and 8 are out.\n"
                    "Step 2. Clue 5 (780) has one right but misplaced. Since 7 and 8 are out, that "
                    "means 0 is in");
    EXPECT_HAS(out, "The code is 042.");
    EXPECT_EQ(run("parlor fermi lock solve",
                  "\uFEFF6 8 2: 1A0B\r\n\n6,1,4 0 1\n206 - 2 cows\n738: Nothing right\n780\t🟨")
                  .out,
              out);
}

TEST(LockSolver, SaysWhenTheCluesFitManyCodesOrNone) {
    const auto query = [](const std::string& clues, const std::string& filter) {
        return run("parlor fermi lock solve --json | jq -jc '" + filter + "'", clues).out;
    };
    EXPECT_EQ(query(classic, "[.count, .secrets, .steps[-1].places, .suspects]"),
              R"([1,["042"],["0","4","2"],null])");
    EXPECT_EQ(
        query("738 NNN\n", "[.count, (.secrets | length), .steps[0].uses, .steps[0].places[0]]"),
        R"([210,100,[1],"0124569"])");
    EXPECT_EQ(query("123 NNN\n456 FNN\n124 FFN\n", "[.count, .suspects]"), "[0,[1,3]]");
    EXPECT_EQ(query(classic, "[.steps[] | .text == (.lines | join(\" \"))] | unique"), "[true]");
    const Result bad = run("parlor fermi lock solve", "682 FNN\n61 PNN\n");
    EXPECT_EQ(bad.status, 2);
    EXPECT_HAS(bad.err, "Line 2: A guess has 3 digits, not 2.");
}

TEST(LockMaker, GivesTheSameLocksInEveryRelease) {
    const auto made = [](const std::string& flags) {
        return run("parlor fermi lock --json " + flags +
                   R"( | jq -j '"\(.level) \(.secret) \([.clues[].guess] | join(","));"')")
            .out;
    };
    EXPECT_EQ(made("--seed 1 --level medium --count 2"),
              "medium 563 623,650,318,581;medium 876 341,514,794,280,076;");
    EXPECT_EQ(made("--daily 2030-01-28 --count 7"),
              "easy 081 614,108;easy 375 165,348,701,627,012;medium 857 143,276,964,084,265,328;"
              "medium 152 597,290,183,504,657;medium 148 124,439,370,564;"
              "hard 304 563,860,452,195,076;hard 061 658,218,521,820;")
        << "a Monday";
    std::string grades;
    for (int grade = 1; grade <= 10; ++grade) {
        grades += made("--seed 1 --climb " + std::to_string(grade));
    }
    EXPECT_EQ(grades, "easy 590 518,530,269,264;easy 0213 6795,7310,5239,3712;"
                      "easy 28741 61723,14275,65843,15784,32174;medium 563 623,650,318,581;"
                      "medium 5901 8530,0742,6951,3650;medium 42638 81357,12846,25436,34568,63284;"
                      "medium 3184 2958,1289,8271,9328,6093,5731;hard 297 765,578,478,826,391;"
                      "hard 1079 2064,4269,2750,5812,8794;hard 74263 52731,58673,36471,34715;");
}

TEST(LockMaker, WritesAWorksheetWithItsAnswersApart) {
    const Shell shell;
    const std::string secret =
        shell
            .run(
                "parlor fermi lock --seed 1 --count 3 --json --sheet s.html | jq -sj '.[2].secret'")
            .out;
    const std::string sheet = readFile(shell.home() / "s.html");
    EXPECT_EQ(occurrences(sheet, "<section class=lock>"), 3);
    EXPECT_HAS(sheet.substr(sheet.find("<div class=key>")), "<p>Lock 3: " + secret);
    EXPECT_HAS(sheet.substr(sheet.find("<div class=answers>")), "Lock 3: " + secret);
    EXPECT_EQ(shell.run("parlor fermi lock --rules fermi --daily --count 7 --json | wc -l").out,
              "7\n");
    EXPECT_FALSE(exists(shell.home() / ".local"));
    EXPECT_HAS(shell.run("parlor fermi lock --sheet no/s.html").err, "Cannot write no/s.html");
    EXPECT_HAS(shell.run("parlor fermi lock --rules fermi --level hard").err, "every lock is easy");
}

TEST(LockDialogue, IsSavedResumedCountedSharedAndMoved) {
    const Shell shell;
    const auto secretOf = [&shell](const std::string& flags) {
        return shell.run("parlor fermi lock --json " + flags + " | jq -r .secret").out;
    };
    const std::string first =
        shell.run("parlor fermi lock --seed 1 --level medium", "123\n11\nhint\n").out;
    EXPECT_HAS(first, "123 does not fit clue ");
    EXPECT_HAS(first, "3 digits, not 2");
    const std::string second =
        shell.run("parlor fermi lock --resume", "hint\n" + secretOf("--seed 1 --level medium")).out;
    EXPECT_HAS(second, "\nLook at clue ");
    EXPECT_HAS(second, "Code: hint\nClue ");
    EXPECT_HAS(second, " · 2 tries · assisted\nparlor fermi lock --seed 1 --level medium");

    shell.run("parlor fermi lock --daily", secretOf("--daily"));
    EXPECT_HAS(shell.run("parlor fermi lock", "hint\nquit\n").out, "Step 2. ");
    const std::string stats = "parlor stats --json | jq -jc '[.fermi.played, (.locks | .levels |= "
                              "([.[].opened] | add))]'";
    const std::string counted =
        R"([0,{"played":2,"opened":2,"rule_sets":{"lock bagels 3 of 10":{"opened":1,"first_try":1,"daily_streak":1,"longest_daily_streak":1}},"grade":1,"grades":[1,1],"levels":1}])";
    EXPECT_EQ(shell.run(stats).out, counted);
    const std::string games = shell.run("parlor history export").out;
    EXPECT_EQ(run("parlor history import /dev/stdin >/dev/null; " + stats, games).out, counted);
    EXPECT_HAS(run("jq -c '.settings.clues |= .[1:]' >f; parlor history import f", games).err,
               "more than one code");
}

TEST(LockMaker, TakesItsFlagsFromBeforeItsNameToo) {
    const std::string lock = run("parlor fermi lock --seed 3 --rules mastermind --json").out;
    EXPECT_HAS(lock, "mastermind");
    EXPECT_EQ(run("parlor fermi --seed 3 --rules mastermind lock --json").out, lock);
    EXPECT_EQ(run("parlor fermi --seed 4 --rules mastermind lock --seed 3 --json").out, lock);
}

} // namespace parlor::test
