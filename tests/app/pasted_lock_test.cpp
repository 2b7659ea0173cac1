#include <parlor/app/locks/lock_solver.hpp>
#include <parlor/fermi/answers.hpp>

#include "support/checks.hpp"

namespace parlor::test {
namespace {

app::PastedLock pasted(const std::string& text) {
    return app::readPasted({}, text, {RuleSet::Bagels});
}

/// The clues of a text, as `291 FNN;`.
std::string cluesIn(const std::string& text) {
    std::string clues;
    for (const Turn& clue : pasted(text).clues) {
        clues += toString(clue.guess) + ' ' + fermi::lettersOf(clue.answer) + ';';
    }
    return clues;
}

} // namespace

TEST(PastedLock, HasItsAnswersReadAsPeopleWriteThem) {
    const std::map<std::string, std::vector<std::string>> wordings{
        {"FNN",
         {"One digit is correct and well placed", "One number is correct and in the right place.",
          "one digit is right and in its place", "1 correct digit in the correct spot",
          "One number is correct and correctly placed", "only one is right, and it's in place",
          "one correct, placed correctly", "one in the right position and the rest are wrong"}},
        {"PNN",
         {"one number is right, but in the wrong position.",
          "One Number is Correct but Wrongly Placed", "one correct but wrong place",
          "one is correct but not in the right place",
          "One digit is right but it isn’t in its place", "one correct, but out of place",
          "one digit is correct but incorrectly placed", "1 correct, position is wrong"}},
        {"FPN",
         {"two correct, one in the right place", "Two are correct but only one is well placed",
          "one correct and well placed, one correct but misplaced",
          "two digits are right, one in the right place and the other in the wrong place",
          "Two correct, one in the wrong place"}},
        {"PPN",
         {"Two numbers are correct but wrongly placed",
          "two digits are right but both are in the wrong place",
          "2 correct, none in the right place", "Two correct but in the wrong places!"}},
        {"PPP", {"all correct but in the wrong order", "All three are right but misplaced"}},
        {"NNN",
         {"Nothing is correct", "All digits are wrong", "No number is correct", "none correct",
          "none of these are right", "nothing", "0 correct", "Nothing is correct ❌"}}};
    for (const auto& [letters, all] : wordings) {
        for (const std::string& words : all) {
            EXPECT_EQ(cluesIn("291 " + words), "291 " + letters + ';') << words;
        }
    }
}

TEST(PastedLock, IsRefusedWhereAnAnswerCouldMeanTwoThings) {
    for (const std::string words :
         {"two are correct", "one correct, one misplaced", "nothing is in the right place",
          "one is correct but never in the right place", "one is not in the wrong place",
          "one correct, two in the right place", "two are wrong"}) {
        SCOPED_TRACE(words);
        EXPECT_REFUSED(pasted("463 " + words), "like “two correct, one in the right place”");
    }
    EXPECT_REFUSED(pasted("Hint: 463 two are correct"), "Line 1: ");
    EXPECT_REFUSED(pasted("61 PNN\n682 FNN\n206 PPN"), "Line 1: A guess has 3 digits, not 2.");
    EXPECT_REFUSED(pasted("682 FNN\n614\n206 PPN"), "Line 2: The answer is missing");
    EXPECT_REFUSED(pasted(std::string(20'000, 'x')), "too long");
}

TEST(PastedLock, NeverPassesOverALabelledClueThatItCannotRead) {
    for (const std::string line : {"B) 614 one is there somewhere else", "Clue 3: 206 0 3x",
                                   "2O6 Two numbers are correct but wrongly placed"}) {
        EXPECT_THROW(cluesIn("682 FNN\n" + line), InvalidArgumentException) << line;
    }
}

TEST(PastedLock, NeverPassesOverARuleAboutTheDigits) {
    for (const std::string line :
         {"The digits add up to 6", "Hint: the sum of all three is 12.", "The code is even",
          "4. The first digit is greater than the last", "It is divisible by 7",
          "The number is less than 500"}) {
        SCOPED_TRACE(line);
        EXPECT_REFUSED(pasted("682 FNN\n" + line), "Line 2: Parlor can use only guesses");
        EXPECT_REFUSED(pasted(line + "\n682 FNN"), "Line 1: Parlor can use only guesses");
    }
    for (const std::string title : {"Crack this 3 digit code in less than a minute!",
                                    "Even geniuses fail", "Who will be first to find the code?"}) {
        EXPECT_EQ(cluesIn(title + "\n682 FNN"), "682 FNN;") << title;
    }
}

TEST(PastedLock, IsReadWholeWhenWrappedOrQuotedFromAChat) {
    for (const std::string text :
         {"123 One number is correct and well placed\nand one is correct but wrongly placed",
          "123\n\none in place and one misplaced\nCan you get the right code?",
          "99% fail! Only 1 in 100 get it right\n123 FPN", "[31/12, 18:32] Al: 123 FPN",
          "123 two are in the code, one perfectly placed"}) {
        EXPECT_EQ(cluesIn(text), "123 FPN;") << text;
    }
    EXPECT_EQ(cluesIn("123 None of these are in the code"), "123 NNN;");
    EXPECT_THROW(cluesIn("123 one is in the code"), InvalidArgumentException);
}

TEST(PastedLock, LosesItsBulletsNumbersAndTitles) {
    for (const std::string line :
         {"1. 291 FNN", "• 2 9 1 FNN", "[2][9][1] FNN", "12) 291: FNN", "Clue 3: 291 — FNN",
          "- 2-9-1 -> 1 0", "#1 **291** = FNN", "2️⃣9️⃣1️⃣ → FNN", "| 2 | 9 | 1 | FNN |",
          "1\t291\tone right and in place", "🔒 291 FNN\r", "One correct and well placed: 291",
          "2 9 1 1 correct and well placed", "２９１　FNN", "\"291\" FNN"}) {
        EXPECT_EQ(cluesIn(line), "291 FNN;") << line;
        EXPECT_EQ(
            cluesIn(
                "2027 lock puzzle for you\nCan you crack this 3 digit code in 120 seconds?\n\n" +
                line + "\n578 - Nothing is correct\n0123456789\nCode: ? ? ?"),
            "291 FNN;578 NNN;")
            << line;
    }
}

TEST(PastedLock, TakesItsLengthAndRulesFromItsClues) {
    EXPECT_EQ(cluesIn("9285 0 1\n1 9 3 7 0 2"), "9285 PNNN;1937 PPNN;");
    EXPECT_EQ(cluesIn("2 0 6 2 cows"), "206 PPN;");
    EXPECT_EQ(cluesIn("12345 1 1"), "12345 FPNNN;");
    EXPECT_EQ(cluesIn("12 1 0"), "12 FN;");
    const app::PastedLock repeating = pasted("1013 0 0\n4351 1 1\n5011 1 0\n1501 1 0");
    EXPECT_EQ(repeating.rules.set(), RuleSet::Mastermind);
    const std::string verdict = verdictOf(solveLock(repeating, 100)).english();
    EXPECT_HAS(verdict, "No code of different digits fits, but ");
    EXPECT_HAS(verdict, "5554");
    EXPECT_EQ(pasted("123 NNN\n123 FNN").rules.set(), RuleSet::Bagels);
}

} // namespace parlor::test
