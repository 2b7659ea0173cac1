#include "support/checks.hpp"
#include "support/shell.hpp"

namespace parlor::test {

/// A folder `class` of bots in the shell's language.
class Grading : public testing::Test {
protected:
    Grading() { shell.run("mkdir class"); }

    void write(const std::string& name, const std::string& script) const {
        const auto file = shell.home() / "class" / name;
        writeFile(file, "#!/bin/sh\n" + script);
        std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    }

    [[nodiscard]] std::string query(const std::string& command, const std::string& filter) const {
        return shell.run(command + " --json | jq -c '" + filter + "'").out;
    }

    const std::string grade = "parlor roshambo grade --seed 3 --games 2 --throws 20 ";
    const std::string fermi = "parlor fermi grade --seed 3 --length 2 --symbols 3 ";
    const std::string rock = "while read -r line; do echo R; done";
    /// Guesses the six secrets in order.
    const std::string inOrder = "while read -r line; do echo $line >&2; case $line in start*) "
                                "set -- 12 13 21 23 31 32;; esac; echo $1; shift; done";
    Shell shell;
};

TEST_F(Grading, AResultDependsOnNothingButTheBotAndTheSeed) {
    write("seeded", "while read -r line; do case $line in start*[0-4]) m=S;; start*) m=P;; esac; "
                    "echo $m; done");
    write("debugs", "while read -r line; do echo R; echo debug; done");
    write("epilogue",
          "n=0; while read -r line; do echo R; n=$((n + 1)); [ $n != 21 ] || echo over; done");
    write("sets.py", "import sys\nfor line in sys.stdin: print(min('RPS', key=lambda m: hash(m + "
                     "line)), flush=True)");
    write("rock", rock);
    const std::string filter =
        "[.bots[] | select(.name != \"rock\") | del(.rank)] | sort_by(.name)";
    const std::string alone =
        query(grade + "--jobs 1 class/se* class/debugs class/epilogue", filter);
    EXPECT_HAS(alone, R"({"name":"champion","mean":)");
    EXPECT_EQ(query(grade + "--jobs 8 class", filter), alone);
    EXPECT_NE(query("parlor roshambo grade --seed 4 --games 2 --throws 20 class", filter), alone);
}

TEST_F(Grading, ScoresTheMeanOverItsRivals) {
    write("rock", rock);
    write("paper", "while read -r line; do echo P; done");
    write("once", "n=0; while read -r line; do case $line in start*) n=$((n + 1));; esac; [ $n = 1 "
                  "] && echo S || echo R; done");
    EXPECT_EQ(query(grade + "--against class/paper,class/rock class/once class/paper",
                    ".bots[] | [.name, .rank, .score, .score_error, .against[].mean]"),
              "[\"once\",2,0,10,0,0]\n[\"paper\",1,10,0,0,20]\n");
    EXPECT_HAS(shell.run(grade + "--against exec:false class/rock").out,
               "rock: Rivals forfeited 2 games");
}

TEST_F(Grading, WithdrawsABrokenBotAndGoesOn) {
    write("1 crashes", "echo broken >&2; exit 3");
    write("2 hangs", "read -r line; echo R; sleep 600");
    write("3 silent", "sleep 600");
    write("4 floods", "yes R");
    write("6 fails late", "for throw in $(seq 19); do read -r line; echo R; done; exit 1");
    write("7 rock", rock);
    EXPECT_EQ(query(grade + "class --timeout 0.5 --startup 3", ".bots[] | [.forfeits[].games]"),
              "[5,11]\n[3,13]\n[1,15]\n[5,11]\n[16]\n[]\n");
    EXPECT_EQ(query(grade + "class/[14]*", "[.bots[].score]"), "[-20,-20]\n");
}

TEST_F(Grading, GivesNoScoreIfTheRefereeIsKilledAndMarksTheRest) {
    write("killer", "kill -KILL $(cut -d ' ' -f 4 /proc/$PPID/stat)");
    write("rock", rock);
    const Result result =
        shell.run("set -o pipefail; " + grade +
                  "class --trust --json | jq -c '[.bots[] | .status, .score == null]'");
    EXPECT_EQ(result.out, "[\"interrupted\",true,\"marked\",false]\n");
    EXPECT_EQ(result.status, 1);
}

TEST_F(Grading, WithdrawsABotThatIsSlowButNeverLate) {
    write("slow", "while read -r line; do sleep 0.2; echo R; done");
    EXPECT_HAS(shell.run(grade + "class").out, "slow forfeited 1 game: was too slow on average");
}

TEST_F(Grading, NamesStayTextInTheSpreadsheetAndTheReport) {
    for (const char* name : {"=1+1", "20231234", "<img src=x>&lt;", "a,\"b\"", "Зоя"}) {
        write(name, "echo '</pre><script>' >&2");
    }
    EXPECT_EQ(shell.run(grade + "class --against mule --csv marks.csv --report marks.html").status,
              0);
    EXPECT_EQ(readFile(shell.home() / "marks.csv"),
              "\xEF\xBB\xBF"
              "rank,name,score,error,forfeits,mule,id,late,status,points\r\n"
              "1,\"20231234\",-20,0,2,-20,,0,marked,\r\n1,\"<img "
              "src=x>&lt;\",-20,0,2,-20,,0,marked,\r\n1,\"'=1+1\",-20,0,2,-20,,0,marked,\r\n"
              "1,\"a,\"\"b\"\"\",-20,0,2,-20,,0,marked,\r\n1,\"Зоя\",-20,0,2,-20,,0,marked,\r\n");
    const std::string report = readFile(shell.home() / "marks.html");
    EXPECT_HAS(report, "<h2>&#60;img src=x>&#38;lt;</h2>");
    EXPECT_LACKS(report, "<img");
    EXPECT_LACKS(report, "<script");
    EXPECT_EQ(occurrences(report, "<section"), 6);
    EXPECT_LACKS(report.substr(report.find("id=bot-5")), "20231234")
        << "a section names no other student";
}

TEST_F(Grading, LogsEveryThrowAndBoundsStandardError) {
    write("noisy", "head -c 3000000 /dev/zero >&2; " + rock);
    shell.run(grade + "class class/noisy --log logs/today --report marks.html");
    EXPECT_HAS(readFile(shell.home() / "marks.html"), "class=\"error\"");
    const std::string count = "cd logs/today; grep -c '^R[RPS]$' class_noisy-2.games.txt; tr -dc "
                              "'\\0' <class_noisy.stderr.txt | wc -c";
    EXPECT_EQ(shell.run(count).out, "320\n1000000\n");
}

TEST_F(Grading, RefusesAFileThatCannotBeWrittenBeforePlayAndKeepsTheMarksAfter) {
    write("rock", "touch " + (shell.home() / "ran").string() + "; " + rock);
    for (const char* flag : {"--csv", "--report", "--log", "--feedback"}) {
        const Result result = shell.run(grade + "--trust class/rock " + flag + " class/rock/file");
        EXPECT_HAS(result.err, "Cannot write class/rock/file: Not a directory");
        EXPECT_FALSE(std::filesystem::exists(shell.home() / "ran"));
    }
    const Result full = shell.run(grade + "class/rock --csv /dev/full");
    EXPECT_EQ(full.status, 1);
    EXPECT_HAS(full.out, "   1  rock");
}

TEST_F(Grading, LeavesNoProcessWhenInterrupted) {
    write("bot", "setsid sleep 600 & echo $! $$ >pids; sleep 600");
    EXPECT_EQ(shell
                  .run("env --default-signal=INT " + grade +
                       "exec:class/bot & until [ -s pids ]; do sleep 0.01; done; kill -INT $!; "
                       "wait $!; echo $?; for pid in $(cat pids); do kill -0 $pid; echo $?; done")
                  .out,
              "130\n1\n1\n");
}

TEST_F(Grading, FermiSendsEachSecretOnceAndNoAnswerToAWin) {
    write("bot", inOrder);
    EXPECT_EQ(query(fermi + "class --log logs",
                    ".bots[] | [.name, .total, .worst, .unsolved, .optimum, .remembered]"),
              "[\"bot\",21,6,0,11,false]\n");
    EXPECT_EQ(shell
                  .run("ln -s logs/bot.stderr.txt lines; grep -cx 'start fermi 2 3' lines; grep "
                       "-cx '[FPN][FPN]' lines; grep -cx FF lines")
                  .out,
              "6\n15\n0\n");
    const std::string log = readFile(shell.home() / "logs/bot.games.txt");
    EXPECT_HAS(log, "21: 12 PP 13 PN 21 FF\n");
    EXPECT_NE(shell.run("sort -c logs/bot.games.txt").status, 0) << "the order is shuffled";
    shell.run(fermi + "class --rules bagels --log logs");
    EXPECT_EQ(shell.run("sort -u lines | xargs").out, "FN PN PP start bagels 2 3\n");
}

TEST_F(Grading, FermiCountsAnUnsolvedSecretAsTwenty) {
    write("stuck", "while read -r line; do echo 12; done");
    write("wrong", "while read -r line; do echo 19; done");
    EXPECT_EQ(query(fermi + "class", ".bots[] | [.total, .worst, .unsolved, .forfeits[].games]"),
              "[101,20,5]\n[120,20,6,5,1]\n");
    EXPECT_HAS(shell.run(fermi + "class").out, "Each digit must be from 1 to 3, not 9.");
    EXPECT_EQ(shell.run(fermi + "random").status, 2);
}

TEST_F(Grading, FermiSaysWhichGuessesCostMost) {
    write("bot", inOrder);
    shell.run(fermi + "class --report marks.html");
    EXPECT_HAS(readFile(shell.home() / "marks.html"),
               "<td>12 NF</td><td>1</td><td>13</td><td>32</td><td>1</td>");
}

TEST_F(Grading, FermiRanksLastABotThatWasToldTheOrderOfTheSecrets) {
    const std::string command = "parlor fermi grade --seed 3 --length 2 --symbols 6 ";
    // Its guesses vary from the second game on, so it is sent the same secrets as the cheat will
    // be.
    write("scout",
          "n=0; while read -r line; do echo $line >&2; case $line in start*) n=$((n + 1)); set -- "
          "$((n % 2 + 12)) 11 22 33 44 55 66;; esac; echo ${1:-11}; [ $# = 0 ] || shift; done");
    shell.run(command + "class --log logs");
    writeFile(shell.home() / "decode.py",
              R"(games = open("logs/scout.stderr.txt").read().split("start fermi 2 6")[1:]
for n, game in enumerate(games, 1):
    heard = game.split()[1:7]
    print("".join(str([a[place] for a in heard].index("F") + 1) for place in (0, 1)) if heard else n % 2 + 12))");
    write("cheat", "for secret in " + shell.run("python3 decode.py | xargs | tr -d '\\n'").out +
                       "; do read -r line; echo $secret; done");
    EXPECT_EQ(
        query(command + "class --scale 0=9,1=1", ".bots[] | [.name, .rank, .remembered, .points]"),
        "[\"cheat\",2,true,null]\n[\"scout\",1,false,1]\n");
}

TEST_F(Grading, NeverWritesTheMarksOverABot) {
    write("first", rock);
    write("second", rock);
    EXPECT_HAS(shell.run(grade + "--report class/*").err, "class/first is a bot");
    EXPECT_EQ(readFile(shell.home() / "class/first"), "#!/bin/sh\n" + rock);
}

TEST_F(Grading, NamesWhatItLeftOutAndCountsOneMistakeOnce) {
    write("LOUD.PY", "raise ValueError(input())");
    writeFile(shell.home() / "class/notes.txt", "");
    EXPECT_EQ(query(grade + "class --report marks.html",
                    "[.skipped, (.bots[] | .name, .forfeits[].games)]"),
              "[[\"class/notes.txt\"],\"LOUD\",5,11]\n");
    EXPECT_HAS(readFile(shell.home() / "marks.html"), "Left out class/notes.txt");
}

} // namespace parlor::test
