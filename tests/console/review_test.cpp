#include "support/checks.hpp"
#include "support/shell.hpp"

#include <nlohmann/json.hpp>

namespace parlor::test {

TEST(ReviewCommand, NamesEachMistakeAndTheBetterGuess) {
    const auto review = nlohmann::json::parse(
        Shell().run("parlor fermi review --secret 257 134 156 256 256 257 --json").out);
    const auto& turns = review["turns"];
    ASSERT_EQ(turns.size(), 5U);
    EXPECT_EQ(turns[0]["before"], 504);
    EXPECT_EQ(turns[0]["after"], 120);
    EXPECT_TRUE(turns[0]["mistakes"].empty());
    EXPECT_EQ(turns[1]["mistakes"][0], "You tried 1 again after guess 1 had ruled it out.");
    EXPECT_EQ(turns[3]["mistakes"][0], "This was guess 3 again, so it could tell you nothing new.");
    EXPECT_NEAR(turns[3]["cost"].get<double>(), 1, 1e-9);
    EXPECT_LT(review["skill"], 50);
    EXPECT_HAS(Shell().run("parlor fermi --secret 257", "134\n156\n256\n256\n257\n").out,
               "\nSkill " + review["skill"].dump() + ", par " + review["par"].dump() + ".");
}

TEST(ReviewCommand, DoesNotSayThatAGuessOfAsManyDigitsTestedFewer) {
    const Result result = run(
        "parlor fermi review --rules mastermind --length 5 --symbols 3 --secret 32121 11133 31332");
    EXPECT_HAS(result.out, "31332 (guess 2)");
    EXPECT_LACKS(result.out.substr(result.out.find("31332 (guess 2)")), "tested fewer digits");
}

TEST(ReviewCommand, KeepsToTheLimitOnGuesses) {
    const auto second = [](const std::string& flags) {
        return nlohmann::json::parse(
            run("parlor fermi review --json --secret 257 258 " + flags).out)["turns"][1];
    };
    // Six secrets are left, and 251 is one of them.
    EXPECT_GT(second("251")["cost"], 0);
    EXPECT_EQ(second("251 --max-guesses 2")["cost"], 0);
    EXPECT_EQ(second("134 --max-guesses 2")["cost"], 1);
    EXPECT_EQ(second("251 --max-guesses 4")["risked"], true);
    EXPECT_HAS(run("parlor fermi --secret 257 --max-guesses 2", "258\n251\n").out,
               "Every guess was as good as the coach's.");
    EXPECT_HAS(run("parlor fermi --secret 257 --max-guesses 4", "258\n251\n257\n").out,
               "This risked running out of guesses");
}

TEST(ReviewCommand, RefusesAGameThatCouldNotHaveBeenPlayed) {
    for (const auto& [arguments, cause] : std::map<std::string, std::string>{
             {"123", "needs its secret"},
             {"--secret 255 123", "repeats 5"},
             {"--secret 257 123 45", "Guess 2: A guess has 3 digits, not 2."},
             {"--secret 257 257 123", "Guess 2: The guess before it won the game."},
             {"--secret 257 --max-guesses 1 123 257", "Guess 2: This game is over."},
             {"--secret 257 $(yes 123 | head -1001)", "from 1 to 1000 guesses, not 1001"}}) {
        const auto result = Shell().run("parlor fermi review " + arguments);
        EXPECT_EQ(result.status, 2);
        EXPECT_HAS(result.err, cause);
    }
}

} // namespace parlor::test
