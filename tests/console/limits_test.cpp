#include "support/checks.hpp"
#include "support/shell.hpp"

namespace parlor::test {

TEST(Limits, HoldJustInsideAndJustOutside) {
    // A command, then the values below the least, the least, the greatest, and above it.
    const std::vector<std::array<std::string, 5>> limits{
        {"fermi --seed", "-1", "0", "18446744073709551615", "18446744073709551616"},
        {"fermi --max-guesses", "0", "1", "1000", "1001"},
        {"fermi --length", "1", "2", "5", "6"},
        {"fermi --length 2 --symbols", "1", "2", "10", "11"},
        {"fermi --daily", "2024-02-00", "2024-02-01", "2024-02-29", "2024-02-30"},
        {"fermi solve --length 2 --threads", "0", "1", "256", "257"},
        {"fermi solve --length 2 --memory", "48", "49", "500000", "500001"},
        {"roshambo --bet", "0", "0.01", "1000000", "1000000.01"},
        {"roshambo --first-to", "0", "1", "1000000", "1000001"},
        {"roshambo arena random random --throws 1 --games", "0", "1", "1000000", "1000001"},
        {"roshambo arena random exec:false --games 1 --throws", "0", "1", "10000000", "10000001"},
        {"roshambo arena random random --throws 1 --timeout", "0", "0.01", "3600", "3600.01"},
        {"casino --payout", "0", "1", "100", "101"},
        {"casino --highest", "0", "1", "99", "100"},
        {"casino --draws", "0", "1", "3", "4"},
        {"casino odds --bankroll", "0", "0.01", "1000000", "1000000.01"},
        {"casino odds --limit", "0", "0.01", "1000000000", "1000000000.01"},
        {"casino odds --spins", "-1", "0", "1000000", "1000001"},
        {"casino odds --wager", "-0.01", "0", "1000000000", "1000000000.01"},
        {"casino odds --goal", "-0.01", "0", "1000000000", "1000000000.01"}};
    const Shell shell;
    for (const auto& limit : limits) {
        for (std::size_t index = 1; index < limit.size(); ++index) {
            const std::string command = "parlor " + limit[0] + "=" + limit.at(index);
            EXPECT_EQ(shell.run(command).status, index == 2 || index == 3 ? 0 : 2) << command;
        }
    }
}

TEST(Limits, AHugeLineIsRefusedWithoutBeingHeld) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "AddressSanitizer cannot start under a cap on address space";
#endif
    const std::string out = run("{ head -c 100M /dev/zero; printf '\\n257\\n'; } | prlimit "
                                "--as=64000000 parlor fermi --secret 257")
                                .out;
    EXPECT_EQ(occurrences(out, "too long"), 1);
    EXPECT_HAS(out, "You win");
}

TEST(PipedGames, ReadTheSameHoweverTheFileWasSaved) {
    const std::map<std::string, std::string> games{
        {"fermi --seed 1", "1 2 3\nhint\n684\nno\n"},
        {"fermi assist", "nnn\nguess 457\nfff\n"},
        {"roshambo --seed 1 --bet 1", "r\npaper\nquit\n"},
        {"casino --seed 1", "Al\n12.50\nBASIC\n1\n.5\nno\nno\n"},
        {"roshambo bot champion", "start 2 1\nRP\nSS\n"}};
    for (const auto& [game, answers] : games) {
        // Blank lines ask again and each answer is echoed, so the prompts are left out.
        const std::string results =
            " | parlor " + game +
            " | grep -vE '^(Guess|Play again|Clues|Rock, p|How much|Do not|Which|Al, (enter|how))'";
        const std::string expected = run("cat" + results, answers).out;
        for (const char* saving :
             {R"(sed 's/$/\r/')", R"(sed '1s/^/\xef\xbb\xbf/')", R"(sed 's/.*/ \t&  /')",
              R"(sed 's/.*/\xc2\xa0&/; s/ /\xc2\xa0/g')", "sed 's/1/１/g'", "head -c -1"}) {
            EXPECT_EQ(run(saving + results, answers).out, expected) << game << ' ' << saving;
        }
        EXPECT_EQ(run("sed G" + results + " | grep .", answers).out, run("grep .", expected).out)
            << game;
    }
}

TEST(Limits, RunningOutOfMemoryNamesTheFlagThatHelps) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "AddressSanitizer cannot start under a cap on address space";
#endif
    const std::map<std::string, std::string> cases{
        {"--data=100000000 parlor fermi solve --rules mastermind --length 5 --symbols 7 --threads "
         "1",
         "--memory"},
        {"--data=6000000 parlor fermi solve", "--memory"},
        {"--data=40000000 parlor fermi solve --rules mastermind --threads 32", "--threads"},
        {"--data=6000000 parlor casino odds --bankroll 999 --wager 0.01 --payout 3 --system "
         "martingale --spins 500",
         "--spins"}};
    for (const auto& [command, flag] : cases) {
        const Result result = run("prlimit " + command);
        EXPECT_EQ(result.status, 1) << command;
        EXPECT_HAS(result.err, "There is not enough memory");
        EXPECT_HAS(result.err, flag);
    }
}

} // namespace parlor::test
