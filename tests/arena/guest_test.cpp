#include "support/checks.hpp"
#include "support/shell.hpp"

namespace parlor::test {

/// A bot that always plays paper, and notes each line that it is sent.
class Guest : public testing::Test {
protected:
    Guest() {
        writeFile(
            shell.home() / "a:b.py",
            "import sys\nfor line in sys.stdin:\n print(line, end='', file=open('" +
                (shell.home() / "lines").string() +
                "', 'a'))\n assert line != 'PP\\n' or open('mended')\n print('P', flush=True)");
    }

    [[nodiscard]] std::string lines() const {
        return shell.run("cut -c 1-10 lines | xargs; rm lines").out;
    }

    const std::string play = "parlor roshambo --opponent a:b.py --trust";
    Shell shell;
};

TEST_F(Guest, PlaysAPersonAndIsToldEachThrow) {
    const std::string out = shell.run(play, "r\ns\ns\nquit\n").out;
    EXPECT_HAS(out, "Your opponent is a b (a bot).");
    EXPECT_HAS(out, "Wins: 2  Losses: 1");
    EXPECT_EQ(lines(), "start 1000 PR PS\n");
    EXPECT_HAS(shell.run("parlor stats").out, "Matches against a b (a bot)");
}

TEST_F(Guest, IsGivenANewGameAfterEachThousandThrows) {
    EXPECT_HAS(shell.run("yes r | head -n 1002 | " + play + " --no-save").out, "Losses: 1002");
    EXPECT_EQ(
        shell.run("grep start lines | sort -u | wc -l; tail -n 2 lines | cut -c 1-5 | xargs").out,
        "2\nstart PR\n");
}

TEST_F(Guest, AFailureCostsNoMatchAndTheBotCanBeMended) {
    const std::string out = shell.run(play, "p\ns\n").out;
    EXPECT_HAS(out, "a b made no move: it exited with status 1 (FileNotFoundError");
    EXPECT_LACKS(out, "Wins: 1");
    EXPECT_HAS(shell.run("sed -i /assert/d a:b.py; " + play + " --resume", "s\n").out,
               "Wins: 1  Losses: 0  Ties: 1");
    EXPECT_TRUE(lines().ends_with("start 1000 PP\n"));
}

TEST_F(Guest, IsConfinedAndIsReadAgainAfterAFailure) {
    writeFile(shell.home() / "mended", "def choose(mine, theirs): return 'P'");
    const std::string out = shell
                                .run("{ echo r; until grep -qs 'no move' out; do sleep 0.01; done; "
                                     "cp mended a:b.py; echo s; } | "
                                     "timeout 60 parlor roshambo --opponent a:b.py >out; cat out")
                                .out;
    EXPECT_HAS(out, "PermissionError");
    EXPECT_HAS(out, "Wins: 1  Losses: 0");
}

TEST_F(Guest, IsNeverRunByResumingOrImporting) {
    shell.run("parlor roshambo --opponent 'exec:python3 a:b.py'", "r\n");
    shell.run(play, "r\n");
    EXPECT_EQ(lines(), "start 1000 start 1000\n");
    const Result moved = shell.run("parlor history export >games && parlor history clear --yes && "
                                   "parlor history import games");
    EXPECT_HAS(moved.out, "Added 2 games");
    EXPECT_HAS(shell.run("parlor roshambo --resume", "r\nquit\n").out,
               "a saved game never starts a program");
    EXPECT_FALSE(std::filesystem::exists(shell.home() / "lines"));
    EXPECT_HAS(shell.run(play + " --resume", "r\n").out, "Losses: 2");
}

TEST_F(Guest, MustBeOneBotThatExists) {
    for (const char* flags : {"missing.py", "a:b.py --ladder", "\"$SOURCE/examples/starters\""}) {
        EXPECT_EQ(shell.run(std::string("parlor roshambo --opponent ") + flags).status, 2) << flags;
    }
}

} // namespace parlor::test
