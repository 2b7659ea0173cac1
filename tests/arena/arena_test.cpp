#include "support/checks.hpp"
#include "support/shell.hpp"

namespace parlor::test {
namespace {

const std::string arena = "parlor roshambo arena --seed 1 --games 2 --throws 10 ";
const std::string leftovers =
    R"(for pid in $(cat pids); do kill -0 $pid 2>/dev/null && echo "left $pid"; done; [ -s pids ] || echo "never ran")";

/// A home that holds `rock`, a bot that plays only that, and `bot`, with the given script.
class Arena : public testing::Test {
protected:
    void write(const std::string& script) const {
        writeFile(shell.home() / "rock", "while read -r line; do echo R; done");
        writeFile(shell.home() / "bot", "echo $$ >>pids\n" + script);
    }

    Shell shell;
};

} // namespace

TEST(BotProtocol, AnswersEveryLineAndStartsAfresh) {
    const Shell shell;
    const std::string game = "start 6 9\r\nSR\nSR\nSR\nSR\nSR\nSR\n";
    const Result result = shell.run("parlor roshambo bot champion", game + game);
    ASSERT_EQ(result.out.size(), 28U);
    EXPECT_EQ(result.out.substr(0, 14), result.out.substr(14));
    EXPECT_TRUE(result.out.ends_with("P\n"))
        << "the pair is the truth, with the bot's own move first";
    EXPECT_EQ(result.status, 0);
    EXPECT_TRUE(std::filesystem::is_empty(shell.home()));
}

TEST(BotProtocol, RefusesABadLineWithItsNumber) {
    for (const char* input :
         {"\nRP\n", "start 1 1\nRX\n", "start 1 1\nstart 1 -1\n", "start 1 1\nRPS\n"}) {
        const Result result = run("parlor roshambo bot random", input);
        EXPECT_EQ(result.status, 1);
        EXPECT_HAS(result.err, "Line 2: ");
    }
}

TEST_F(Arena, WorksOutEachFigure) {
    // Paper in the first game, which wins ten, and rock in the second, which ties.
    write("n=0; while read -r line; do case $line in start*) n=$((n + 1));; esac; [ $n = 1 ] && "
          "echo P || echo R; done");
    EXPECT_EQ(shell
                  .run(arena +
                       "--json 'exec:sh bot' 'exec:sh rock' 'exec:sh \"rock\"' | jq -c '.bots[1] | "
                       "[.against[0].mean, .against[0].error, "
                       ".return, .return_error, .exploitability, .aggregate, .aggregate_error]'")
                  .out,
              "[-5,5,-2.5,2.5,5,-7.5,7.5]\n");
}

TEST_F(Arena, RepeatsForASeedAndTreatsAServedBotAlike) {
    const auto table = [&](const std::string& champion) {
        return shell
            .run("parlor roshambo arena --seed 5 --games 3 --throws 100 --json " + champion +
                 " watcher \"exec:python3 '$SOURCE/examples/counting_bot.py'\" | jq -c '[.bots[] | "
                 "del(.name)]'")
            .out;
    };
    EXPECT_HAS(table("champion"), "\"forfeits\":[]");
    EXPECT_EQ(table("champion"), table("'exec:parlor roshambo bot champion'"));
}

TEST_F(Arena, GivesEachBotItsOwnSeedAndNoShell) {
    write("echo \"$1\" >argument; while read -r line; do echo $line >>lines; echo R; done");
    shell.run(arena + "'exec:sh bot $HOME;*' 'exec:sh bot $HOME;*'");
    EXPECT_EQ(shell.run("grep '^start 10 ' lines | sort -u | wc -l").out, "4\n");
    EXPECT_EQ(readFile(shell.home() / "argument"), "$HOME;*\n");
}

TEST_F(Arena, ForfeitsTheRemainingThrowsForEachMisbehaviour) {
    const std::map<std::string, std::string> faults{
        {"echo oops >&2; exit 3", "exited with status 3 (oops)"},
        {"kill -KILL $$", "crashed: Killed"},
        {"sleep 600", "did not answer in time"},
        {"trap '' TERM INT; while :; do :; done", "did not answer in time"},
        {"printf R; sleep 600", "did not answer in time"},
        {"yes >&2", "did not answer in time"},
        {"printf 'R\\ndebug\\n'; read -r line", "flooded its output with \"debug\""},
        {"exec yes R", "flooded its output"},
        {"exec cat /dev/zero", "flooded its output"},
        {"echo lizard; read -r line", "answered \"lizard\", not R, P or S"},
        {"exec >&-; sleep 600", "closed its output"},
        {"sleep 600 & exit 3", "exited with status 3"},
        {"sleep 600 & exit 0", "exited with status 0"},
        {"setsid sleep 600 >/dev/null & echo $! >>pids", "exited with status 0"}};
    for (const auto& [fault, reason] : faults) {
        write("for throw in 1 2 3; do read -r line; echo P; done; read -r line\n" + fault);
        const Result result =
            shell.run(std::string("parlor roshambo arena --throws 10 ")
                          .append("--timeout 1 --games 1 'exec:sh bot' 'exec:sh rock'; ")
                          .append(leftovers));
        EXPECT_HAS(result.out, "exec:sh bot forfeited 1 game: " + reason);
        EXPECT_HAS(result.out, "-   -4.0") << "three wins, then seven forfeits";
        EXPECT_LACKS(result.out, "left");
    }
}

TEST_F(Arena, ForfeitsABotThatAnswersWithoutReading) {
    write("while :; do echo P; sleep 0.1; done");
    const std::string out = shell.run(arena + "'exec:sh bot' 'exec:sh rock'").out;
    EXPECT_HAS(out, "forfeited 2 games: flooded its output");
}

TEST_F(Arena, SparesAProcessThatItDidNotStart) {
    EXPECT_HAS(shell.run("(exec " + arena + "random exec:false > >(cat)) | cat").out, "Return");
}

TEST_F(Arena, GoesOnWithoutBotsThatCannotStart) {
    const Result result = shell.run(arena + "exec:./missing exec:./absent random");
    EXPECT_HAS(
        result.out,
        "exec:./missing forfeited 4 games: exited with status 127 (could not start: No such file");
    EXPECT_HAS(result.out, "-    0.0  -10.0");
    EXPECT_EQ(result.status, 0);
    for (const char* bots : {"random", "random lizard", "random exec:", "random 'exec:a \"b'"}) {
        EXPECT_EQ(shell.run(arena + bots).status, 2) << bots;
    }
}

TEST_F(Arena, IgnoresTheAnswerToTheLastPair) {
    write("for throw in 1 2 3 4 5 6 7 8 9 10; do read -r line; echo P; done");
    const std::string out = shell.run(arena + "'exec:sh bot' 'exec:sh rock'").out;
    EXPECT_HAS(out, "-   10.0");
    EXPECT_LACKS(out, "forfeit");
}

TEST_F(Arena, LeavesNoProcessWhenInterrupted) {
    write("setsid sleep 600 & echo $! >>pids; touch began; sleep 600");
    EXPECT_EQ(shell
                  .run("env --default-signal=INT " + arena +
                       "--timeout 60 'exec:sh bot' random & until [ -e began ]; do sleep 0.01; "
                       "done; kill -INT $!; wait $!; echo $?; " +
                       leftovers)
                  .out,
              "130\n");
}

TEST_F(Arena, ClearsAwayTheChildrenOfDeadBots) {
    write("cat /proc/$PPID/task/*/children | wc -w >>children\n"
          "sleep 600 & setsid true & wait $!; (setsid true &); read -r line; exit 1");
    shell.run("parlor roshambo arena --games 12 'exec:sh bot' random");
    EXPECT_LE(std::stoi(shell.run("tail -n 1 children").out), 3);
}

TEST_F(Arena, GivesTheFirstAnswerAnAllowanceOfItsOwn) {
    write("sleep 1.5; while read -r line; do echo P; done");
    const std::string slow = arena + "--timeout 1 'exec:sh bot' 'exec:sh rock'";
    EXPECT_LACKS(shell.run(slow).out, "forfeit");
    EXPECT_HAS(shell.run(slow + " --startup 0.2").out, "forfeited 2 games: did not answer in time");
}

TEST_F(Arena, StartsABotAgainThatLeftAfterItsLastAnswer) {
    for (const char* leaving : {"", "exec <&-; sleep 600"}) {
        for (const char* answers : {"10", "11"}) {
            write(std::string("for throw in $(seq ")
                      .append(answers)
                      .append("); do read -r line; echo P; done\n")
                      .append(leaving));
            const std::string out =
                shell.run(arena + "--timeout 600 'exec:sh bot' 'exec:sh rock'").out;
            EXPECT_HAS(out, "-   10.0");
            EXPECT_LACKS(out, "forfeit");
        }
    }
}

TEST_F(Arena, NamesThePlaceOfAForfeitAndShowsTheWholeTraceback) {
    writeFile(shell.home() / "bot", R"(import sys
def even(n): return odd(n - 1) if n else {}["no such key"]
def odd(n): return even(n - 1)
for number, line in enumerate(sys.stdin):
    print("chatter", number, file=sys.stderr)
    print(even(30) if number == 14 else "R", flush=True))");
    const std::string command = arena + "'exec:python3 bot' mule";
    const std::string out = shell.run(command).out;
    EXPECT_HAS(out, "\n  Against mule, game 2, throw 4.\n  | Traceback (most recent call last):\n");
    EXPECT_HAS(out, "\n  | KeyError: 'no such key'\n");
    EXPECT_EQ(
        shell
            .run(command +
                 " --json | jq -c '.bots[0].forfeits[0] | [.rival, .game, .throw, .stderr[:9]]'")
            .out,
        "[\"mule\",2,4,\"Traceback\"]\n");
}

TEST_F(Arena, GivesTheResultsOfTheFirstReleaseForASeed) {
    write("while read -r line; do case $line in start*[0-4]) move=S;; start*) move=P;; esac; echo "
          "$move; done");
    EXPECT_EQ(shell
                  .run("parlor roshambo arena --seed 5 --games 4 --throws 50 --json random habit "
                       "'exec:sh bot' | jq -c '[.bots[].return]'")
                  .out,
              "[1,2.75,-3.75]\n");
}

TEST_F(Arena, RanksTheBotsInColumnsWhateverTheirNames) {
    write("while read -r line; do echo P; done");
    const std::string command =
        arena + "'exec:sh rock' 'exec:sh rock 石头' 'exec:sh bot " + std::string(60, 'x') + "y'";
    const std::string padding(56, ' ');
    const std::string last = "    0      1     1  -5.0 ± 0.0\n";
    EXPECT_HAS(shell.run(command).out, "xy    2      0     0  10.0 ± 0.0\n   2  exec:sh rock     " +
                                           padding + last + "   2  exec:sh rock 石头" + padding +
                                           last);
    writeFile(shell.home() / "narrow", "stty cols 59; " + command);
    EXPECT_HAS(shell.run("script -qc 'sh narrow' /dev/null").out,
               "\n   1  exec:sh bo…xxxxxxxxxy    2");
}

} // namespace parlor::test
