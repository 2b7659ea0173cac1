#include "support/checks.hpp"
#include "support/shell.hpp"

namespace parlor::test {
namespace {

const std::string roshamboScript = R"(import random
import sys
BEATER = {"R": "P", "P": "S", "S": "R"}
def choose(theirs):
    if not theirs:
        return random.choice("RPS")
    return BEATER[max("RPS", key=theirs.count)]
theirs = []
for line in sys.stdin:
    if line.startswith("start"):
        random.seed(int(line.split()[2]))
        theirs = []
    else:
        theirs.append(line[1])
    print(choose(theirs), flush=True)
)";

const std::string fermiScript = R"(import sys
from itertools import permutations
def answer(secret, guess):
    return "".join("F" if a == b else "P" if a in secret else "N" for a, b in zip(guess, secret))
SECRETS = possible = ["".join(each) for each in permutations("123456789", 3)]
for line in sys.stdin:
    if line.startswith("start"):
        possible = SECRETS
    else:
        possible = [each for each in possible if answer(each, guess) == line.strip()]
    guess = possible[0]
    print(guess, flush=True)
)";

/// Checks a sound bot, with one part of it replaced.
Result checkWith(const std::string& part, const std::string& replacement,
                 const std::string& game = "roshambo") {
    const Shell shell;
    std::string source = game == "fermi" ? fermiScript : roshamboScript;
    writeFile(shell.home() / "bot.py", source.replace(source.find(part), part.size(), replacement));
    return shell.run("PYTHONUNBUFFERED=1 parlor " + game + " check bot.py");
}

struct Mistake {
    const char* name;
    std::string part;
    std::string replacement;
    std::string advice;
    std::string game = "roshambo";
};

void PrintTo(const Mistake& mistake, std::ostream* out) { *out << mistake.name; }

class Check : public testing::TestWithParam<Mistake> {};

const std::string answer = "print(choose(theirs), flush=True)";
const std::string seed = "int(line.split()[2])";

} // namespace

TEST_P(Check, NamesOneMistakeAndFails) {
    const Result result = checkWith(GetParam().part, GetParam().replacement, GetParam().game);
    EXPECT_EQ(result.status, 1);
    EXPECT_HAS(result.out, GetParam().advice);
    EXPECT_EQ(occurrences(result.out, "Fix: "), 1) << result.out;
}

INSTANTIATE_TEST_SUITE_P(
    Usual, Check,
    testing::Values(
        Mistake{"NoFlush", ", flush=True", "", "so it does not flush"},
        Mistake{"Prompt", "in sys.stdin", "in iter(lambda: input('Your move: '), None)",
                "may be a prompt"},
        Mistake{"DebugBefore", answer, "print('heard', line.strip()); " + answer,
                "Send debug lines to standard error"},
        Mistake{"DebugAfter", answer, answer + "; print('done')",
                "Send debug lines to standard error"},
        Mistake{"GameOver", answer,
                answer + "\n    if len(theirs) == 43: print('game over', flush=True)",
                "Send debug lines"},
        Mistake{"NoReturn", "return BEATER", "BEATER", "missing return"},
        Mistake{"Loop", answer, answer + "\n    while len(theirs) > 5: pass", "Look for a loop"},
        Mistake{"Word", answer, "print('rock', flush=True)", "one letter: R, not rock"},
        Mistake{"NoLineEnd", "flush=True", "end='', flush=True", "with no line end"},
        Mistake{"SignedSeed", seed, seed + ".to_bytes(8, 'big', signed=True)",
                "seed of 2^63 or more"},
        Mistake{"ClampedSeed", "random.seed(" + seed + ")",
                "random.seed(min(" + seed +
                    ", 2**63 - 1)); choose = lambda _: random.choice('RPS')",
                "seed of 2^63 or more"},
        Mistake{"StateKept", "        theirs = []", "", "keeps state from the last game"},
        Mistake{"NoExit", answer, answer + "\nwhile True: pass",
                "does not exit at the end of input"},
        Mistake{"LateCrash", answer, answer + "; 1 / (len(theirs) - 500)", "| ZeroDivisionError"},
        Mistake{"Syntax", "else:", "else", "does not compile"},
        Mistake{"FermiNoFlush", ", flush=True", "", "so it does not flush", "fermi"},
        Mistake{"FermiIllegal", "possible[0]", "'120'", "must be from 1 to 9, not 0", "fermi"},
        Mistake{"FermiStuck", "possible[0]", "'123'", "in 20 guesses. The last was 123", "fermi"},
        Mistake{"FermiStateKept", "        possible = SECRETS", "        pass",
                "keeps something from the games before", "fermi"},
        Mistake{"Slow", answer, answer + "; __import__('time').sleep(0.1)",
                "too slow on average"}));

TEST(Checkup, PassesWhatIsAllowedWithANote) {
    const Result unseeded = checkWith("random.seed(" + seed + ")",
                                      "choose = lambda _: random.SystemRandom().choice('RPS')");
    EXPECT_EQ(unseeded.status, 0);
    EXPECT_HAS(unseeded.out, "its mark will vary");
    const Result seededOnce =
        checkWith("random.seed(" + seed + ")", "choose = lambda _: random.choice('RPS')");
    EXPECT_EQ(seededOnce.status, 0);
    EXPECT_HAS(seededOnce.out, "Its mark will repeat");
    const Result varied =
        checkWith("possible[0]", "__import__('random').choice(possible)", "fermi");
    EXPECT_EQ(varied.status, 0);
    EXPECT_HAS(varied.out, "Note: It guesses differently");
    const Result abrupt = checkWith("in sys.stdin", "in iter(input, None)");
    EXPECT_EQ(abrupt.status, 0);
    EXPECT_HAS(abrupt.out, "| EOFError");
    EXPECT_EQ(checkWith("import sys", "import sys, time; time.sleep(2.5)").status, 0);
    EXPECT_EQ(run("parlor roshambo check watcher").status, 0);
}

} // namespace parlor::test
