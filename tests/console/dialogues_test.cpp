#include "support/checks.hpp"
#include "support/shell.hpp"

namespace parlor::test {
namespace {

// Seed 54 spins 1 and then 2.
const std::string casino = "parlor casino --seed 54";

std::string transcript(const std::string& name) {
    return readFile(PARLOR_SOURCE_DIR "/tests/transcripts/" + name);
}

} // namespace

TEST(CasinoDialogue, ReproducesTheTranscript) {
    const std::string expected = transcript("casino.txt");
    ASSERT_GT(expected.size(), 2000U);
    const Result result = run(casino, transcript("casino-answers.txt"));
    EXPECT_EQ(result.out.substr(0, expected.size()), expected);
    EXPECT_EQ(result.err, "");
    EXPECT_EQ(result.status, 0);
}

TEST(CasinoDialogue, ReadsTheSameWithWindowsLineEndsAndSpaces) {
    const std::string answers = transcript("casino-answers.txt");
    const Result messy =
        run(R"({ printf '\xef\xbb\xbf'; sed 's/.*/  &\t\r/'; } | head -c -2 | )" + casino, answers);
    EXPECT_EQ(messy.out, run(casino, answers).out);
}

TEST(CasinoDialogue, WordsEachRefusal) {
    const std::string out =
        run(casino, "\nRocky\n1.005\n100\nPREMIUM\n\n1\n100.01\n-0.5\n0.001\n0\n").out;
    const std::string prompt = "Rocky, how much do you wager? Your limit is $100.00: ";
    EXPECT_HAS(out, "name: \nError! This entry is required. Try again.\n");
    EXPECT_HAS(out, "1.005\nError! Use at most two decimal places.\n");
    EXPECT_HAS(out, "enter your number? \nRocky, enter your number? 1\n");
    EXPECT_HAS(out, prompt + "100.01\n" + prompt + "-0.5\nError! A wager cannot be negative.\n" +
                        prompt + "0.001\nError! Use at most two decimal places.\n" + prompt +
                        "0\n\nVery good.");
}

TEST(CasinoDialogue, AnnouncesAHitAndTheEnd) {
    const Result result = run(casino, "Rocky\n555\nPREMIUM\n1\n555\nNO\nNo\n");
    EXPECT_HAS(result.out,
               "\nCongratulations Rocky, you win. You now have $1,110.00 on the table.\n");
    EXPECT_TRUE(result.out.ends_with("(yes/no): No\nThank you for playing Casino Royale.\n"));
    EXPECT_EQ(result.status, 0);
}

TEST(CasinoDialogue, GivesAPremiumPlayerCredit) {
    EXPECT_HAS(run(casino, "Rocky\n5\nPREMIUM\n0\n5\n").out,
               "Sorry Rocky, you lose. You have $0.00 left on the table.\n"
               "Rocky, your line of credit gives you $10.00 to continue playing.\n\nPlay again "
               "with same players?");
}

TEST(CasinoDialogue, SendsABrokeBasicPlayerAway) {
    EXPECT_HAS(run(casino, "Donna\n.20\nBASIC\n0\n.10\nyes\n0\n.10\n").out,
               "You have $0.00 left on the table.\nDonna, you are out of money.\nPlay again with "
               "brand new players?");
}

TEST(CasinoDialogue, FollowsTheHouseRules) {
    const std::string out =
        run(casino + " --highest 10 --draws 3 --payout 3", "Al\n5\nBASIC\n11\n8\n1\n").out;
    EXPECT_HAS(out, "between 0 and 10 inclusive");
    EXPECT_HAS(out, "Error! Number must be less than 11.");
    EXPECT_HAS(
        out, "\nThe winning numbers are: 7, 8, 9\nCongratulations Al, you win. You now have $8.00");
}

TEST(CasinoDialogue, KeepsANameAsText) {
    for (const std::string name : {"%s", "{}", "<b>Al</b>", "A&B", "O'Neil", "Zoë 語"}) {
        EXPECT_HAS(run(casino, name + "\n5\nBASIC\n0\n1\n").out, "Sorry " + name + ", you lose.");
    }
}

TEST(FermiDialogue, CountsOnlyValidGuesses) {
    const std::string out =
        run("parlor fermi --secret 257", "134\n12\n1 0 3\nabc\n\nHELP\n2 7 9\n2,5,7\n").out;
    EXPECT_HAS(out, "Guess 1: 134\nNano Nano Nano\n");
    EXPECT_HAS(out, "A guess has 3 digits, not 2.");
    EXPECT_HAS(out, "from 1 to 9, not 0.");
    EXPECT_HAS(out, "\"abc\"");
    EXPECT_HAS(out, "Wordle");
    EXPECT_HAS(out, "Guess 2: 2 7 9\nFermi Pico Nano\n");
    EXPECT_HAS(out, "in 3 guesses");
    EXPECT_LACKS(out, "Play again");
}

TEST(FermiDialogue, UsesTheGivenWordsAndShowsTheSecretOnQuit) {
    const std::string out = run("parlor fermi --secret 257 --words Hit,,Miss", "279\nquit\n").out;
    EXPECT_HAS(out, "\nHit Pico Miss\n");
    EXPECT_HAS(out, "The secret was 257.");
}

TEST(FermiDialogue, OffersAnotherGameWithTheSeedsNextSecret) {
    const std::string out = run("parlor fermi --seed 1", "684\nyes\nquit\n").out;
    EXPECT_HAS(out, "in 1 guess.");
    EXPECT_HAS(out, "The secret was 346.");
}

TEST(FermiDialogue, CanBeLost) {
    EXPECT_HAS(run("parlor fermi --secret 257 --max-guesses 2", "123\n456\n").out,
               "out of guesses. The secret was 257.");
}

TEST(RoShamBoDialogue, PrintsEachMatch) {
    const std::string out =
        run("parlor roshambo --seed 2 --bet 2.50", "lizard\nhelp\nROCK\nquit\n").out;
    EXPECT_HAS(out, "\"lizard\" is not rock, paper or scissors.");
    EXPECT_HAS(out, "\nThe computer plays paper.\nPaper covers rock. You lose.\nWins: 0  Losses: 1 "
                    " Ties: 0\nBalance: -$2.50\n");
    EXPECT_LACKS(run("parlor roshambo", "r\np\ns\n").out, "Balance");
}

TEST(RoShamBoDialogue, DrawsTheSameMovesWhateverTheUserPlays) {
    for (const char* move : {"r", "paper", "S"}) {
        const auto moves = run(std::string("yes ") + move +
                               " | head -n 12 | parlor roshambo --seed 1 | sed -n 's/The computer "
                               "plays \\(.\\).*/\\1/p' | tr -d '\\n'");
        EXPECT_EQ(moves.out, "sprsrsrrrprp");
    }
}

TEST(RoShamBoDialogue, StopsAtTheFinishLine) {
    const std::string out = run("parlor roshambo --seed 2 --first-to 1", "r\nr\n").out;
    EXPECT_HAS(out, "The computer takes the game, 1 to 0.");
    EXPECT_EQ(occurrences(out, "The computer plays"), 1);
}

TEST(Menu, LeadsToEachGame) {
    EXPECT_HAS(run("parlor", "4\n1\n").out, "Welcome to Fermi");
    EXPECT_HAS(run("parlor", "RoShamBo\n").out, "Welcome to RoShamBo");
    EXPECT_HAS(run("parlor", "3\n").out, "Welcome to Casino Royale");
}

TEST(Dialogues, EndCleanlyWhenInputEndsAtAnyPrompt) {
    const std::map<std::string, std::string> games{
        {casino, transcript("casino-answers.txt")},
        {"parlor fermi --seed 1", "123\nx\n684\nmaybe\nyes\n"},
        {"parlor roshambo --bet 1", "r\nx\nhelp\n"},
        {"parlor", "x\n2\n"}};
    for (const auto& [command, answers] : games) {
        for (int lines = 0; lines <= occurrences(answers, "\n"); ++lines) {
            const Result result =
                run("head -n " + std::to_string(lines) + " | " + command, answers);
            EXPECT_EQ(result.status, 0) << command << ' ' << lines;
            EXPECT_TRUE(result.out.ends_with("\nNo more input. Goodbye.\n")) << result.out;
            EXPECT_EQ(result.err, "");
        }
    }
}

TEST(CasinoDialogue, TakesWordsAsWagers) {
    const auto lost = [](const std::string& player, const std::string& wager) {
        return run("parlor casino --seed 54", "Al\n" + player + "\n0\n" + wager + "\n").out;
    };
    EXPECT_HAS(lost("5.01\nPREMIUM", "all"), "You have $0.00 left");
    EXPECT_HAS(lost("5.01\nPREMIUM", "Half"), "You have $2.51 left");
    EXPECT_HAS(lost("5.01\nBASIC", "MAX"), "You have $4.01 left");
    EXPECT_HAS(lost("5.01\nBASIC", "half"), "You have $4.01 left");
}

TEST(CasinoDialogue, HelpsAndThenAsksAgain) {
    const std::string out =
        run("parlor casino --seed 54", "help\nhelp\n5\nBASIC\nhelp\n0\nHELP\n1\n").out;
    EXPECT_EQ(occurrences(out, "A miss loses the wager."), 3);
    EXPECT_EQ(occurrences(out, "To leave,"), 3);
    EXPECT_LACKS(out, "Error!");
    EXPECT_HAS(out, "Sorry help, you lose. You have $4.00 left") << "a name may be any word";
}

TEST(FermiDialogue, SaysThatAGuessIsARepeatAndCountsIt) {
    const std::string out = run("parlor fermi --secret 257", "134\n279\n1 3 4\n257\n").out;
    EXPECT_HAS(out, "Nano Nano Nano\nYou already tried 134, as guess 1. It counts again.\nGuess 4");
    EXPECT_EQ(occurrences(out, "already tried"), 1);
}

} // namespace parlor::test
