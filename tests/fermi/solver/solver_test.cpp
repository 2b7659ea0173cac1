#include "brute_force.hpp"
#include "support/checks.hpp"
#include "support/shell.hpp"

#include <parlor/core/text.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/fermi/solver/search.hpp>
#include <parlor/fermi/solver/strategy.hpp>

#include <algorithm>
#include <set>

namespace parlor::test {

using namespace fermi::solver;

namespace {

/// Checks that a strategy file is one strategy: equal clues so far always lead to the same guess.
std::pair<int, int> replay(const FermiRules& rules, const std::string& file) {
    std::map<std::vector<Answer>, Code> guessAfter;
    std::set<Code> secrets;
    std::pair<int, int> totalAndWorst;
    for (const auto line : split(trim(file), '\n')) {
        const auto guesses = split(line, ' ');
        const Code secret = readCode(guesses.back());
        rules.checkSecret(secret);
        EXPECT_TRUE(secrets.insert(secret).second);
        std::vector<Answer> clues;
        for (const auto text : guesses) {
            const Code guess = readCode(text);
            rules.checkGuess(guess);
            EXPECT_EQ(guessAfter.try_emplace(clues, guess).first->second, guess);
            clues.push_back(rules.answer(secret, guess));
        }
        totalAndWorst = {totalAndWorst.first + clues.size(),
                         std::max<int>(totalAndWorst.second, clues.size())};
    }
    EXPECT_EQ(std::ssize(secrets), rules.secretCount());
    return totalAndWorst;
}

} // namespace

TEST(Solver, ReproducesTheKnownOptimaWithStrategiesThatReplay) {
    const std::string table = readFile(PARLOR_SOURCE_DIR "/tests/fermi/solver/optima.tsv");
    int rows = 0;
    for (const auto line : split(trim(table), '\n')) {
        const auto views = split(line, '\t');
        const std::vector<std::string> cell(views.begin(), views.end());
        // The larger cases are in bench/solver.py.
        if (cell[0] == "rules" || std::stoi(cell[4]) > 2000) {
            continue;
        }
        SCOPED_TRACE(line);
        const Shell shell;
        const Result result = shell.run("parlor fermi solve --json --strategy games --rules " +
                                        cell[0] + " --length " + cell[1] + " --symbols " + cell[2] +
                                        (cell[3].empty() ? "" : " --max-guesses " + cell[3]) +
                                        " | jq -c '[.secrets, .total, .worst]'");
        const auto [total, worst] =
            replay({fermi::readRuleSet(cell[0]), std::stoi(cell[1]), std::stoi(cell[2])},
                   readFile(shell.home() / "games"));
        EXPECT_EQ(total, std::stoi(cell[5]));
        EXPECT_EQ(result.out, "[" + cell[4] + "," + cell[5] + "," + std::to_string(worst) + "]\n");
        EXPECT_TRUE(cell[3].empty() || worst <= std::stoi(cell[3]));
        ++rows;
    }
    EXPECT_EQ(rows, 15);
}

TEST(Solver, HasAStrategyThatAttainsItsOptimumForFiveOfSix) {
    const std::string folder = PARLOR_SOURCE_DIR "/tests/fermi/solver/";
    const auto [total, worst] =
        replay({RuleSet::Mastermind, 5, 6}, readFile(folder + "mastermind-5-of-6.txt"));
    EXPECT_EQ(total, 36721);
    EXPECT_EQ(worst, 7);
}

TEST(Solver, HasAStrategyForSuperMastermindThatBeatsThePublishedOne) {
    const auto [total, worst] =
        replay(fermi::superMastermind(),
               readFile(PARLOR_SOURCE_DIR "/tests/fermi/solver/mastermind-5-of-8.txt"));
    EXPECT_EQ(total, 178292);
    EXPECT_LT(total, 179274);
    EXPECT_EQ(worst, 8);
}

TEST(Solver, ComesDownToTheOptimumAsItsWidthGrows) {
    for (const auto& [rules, optimum] : {std::pair{FermiRules(RuleSet::Mastermind, 3, 6), 854},
                                         {FermiRules(RuleSet::Fermi, 3, 6), 354},
                                         {FermiRules(RuleSet::BullsAndCows, 3, 10), 3575}}) {
        const AnswerTable table(rules, allSecrets(rules));
        int latest = impossible;
        for (const std::size_t width : {1UL, 2UL, 5UL, 20UL, table.guesses().size() - 1}) {
            Progress progress;
            const int total = Search(table, 10'000'000, progress, {}, width).total(rootOf(table));
            EXPECT_LE(total, latest);
            latest = total;
        }
        EXPECT_EQ(latest, optimum);
    }
}

TEST(Solver, FindsTheSameAtOneWidthWhateverItsCacheHolds) {
    const FermiRules rules(RuleSet::Mastermind);
    const AnswerTable table(rules, allSecrets(rules));
    Progress progress;
    EXPECT_EQ(Search(table, 10'000, progress, {}, 3).total({table.everything()}),
              Search(table, 10'000'000, progress, {}, 3).total(rootOf(table)));
}

TEST(SolveCommand, GivesARealStrategyAndALowerBoundAtAnyWidth) {
    const Shell shell;
    const auto solved = [&](const std::string& flags) {
        return shell
            .run("parlor fermi solve --rules mastermind --json --strategy games " + flags +
                 " | jq -c '[.width, .total, .lower_bound, .proven, .solvable]'")
            .out;
    };
    EXPECT_EQ(solved("--width 3"), "[3,5637,5625,false,true]\n");
    EXPECT_EQ(replay(FermiRules(RuleSet::Mastermind), readFile(shell.home() / "games")).first,
              5637);
    EXPECT_EQ(solved("--width 1296"), "[1296,5625,5625,true,true]\n");
    EXPECT_EQ(solved(""), "[null,5625,5625,true,true]\n");
    EXPECT_EQ(solved("--width 1 --max-guesses 5"), "[1,null,5626,false,null]\n");
    EXPECT_EQ(solved("--width 1 --max-guesses 4"), "[1,null,null,true,false]\n");
    EXPECT_HAS(run("parlor fermi solve --rules mastermind --width 3").out,
               "This is not proven best. No strategy has a total below 5625.");
    EXPECT_HAS(run("parlor fermi solve --width 50").out, "This is proven best.");
}

TEST(Solver, AgreesWithBruteForceOnSmallGamesUnderEveryLimit) {
    for (const RuleSet set : fermi::allRuleSets) {
        for (const auto& [length, symbols] :
             {std::pair{2, 2}, {2, 3}, {2, 5}, {3, 3}, {3, 4}, {4, 2}}) {
            if (set == RuleSet::Mastermind ? length * symbols > 8 : symbols < length) {
                continue;
            }
            const FermiRules rules(set, length, symbols);
            BruteForce brute(rules);
            for (const int limit : {-1, 1, 2, 3, 4}) {
                Progress progress;
                const auto strategy =
                    solve({rules, limit < 0 ? std::nullopt : std::optional(limit)}, progress)
                        .strategy;
                EXPECT_EQ(strategy ? strategy->total : BruteForce::impossible,
                          brute.total(brute.secrets, limit))
                    << fermi::nameOf(rules) << " within " << limit;
            }
        }
    }
}

TEST(Solver, ScoresAsTheGameDoes) {
    Random random(1);
    for (const RuleSet set : fermi::allRuleSets) {
        for (int length = 2; length <= 5; ++length) {
            const FermiRules rules(set, length, length == 5 ? 5 : 6);
            for (int round = 0; round < 5; ++round) {
                const Code secret = rules.drawSecret(random);
                const AnswerTable table(rules, {toSymbols(rules, secret)});
                for (const Symbols& guess : table.guesses()) {
                    const int expected =
                        answerNumber(rules, rules.answer(secret, toCode(rules, guess)));
                    ASSERT_EQ(table.answersTo(table.guessId(guess))(0), expected);
                    ASSERT_EQ(score(rules, table.secrets()[0], guess), expected);
                }
            }
        }
    }
}

TEST(Solver, StaysExactWhenItsCacheKeepsFillingUp) {
    const FermiRules rules(RuleSet::Mastermind);
    const AnswerTable table(rules, allSecrets(rules));
    Progress progress;
    EXPECT_EQ(Search(table, 100'000, progress).total(rootOf(table)), 5625);
}

TEST(Solver, KeepsWhatItSearchedWhenItsCacheFillsUp) {
    const FermiRules rules(RuleSet::Mastermind);
    const AnswerTable table(rules, allSecrets(rules));
    const auto keyOf = [&](std::size_t first, std::size_t size) {
        return Key(table, {table.everything().subspan(first, size)}, false);
    };
    Cache cache(1'000'000);
    cache.store(keyOf(0, 20), {.bound = 60, .searched = true});
    cache.store(keyOf(0, 21), {.bound = 63});
    for (std::size_t first = 1; first < 1000; ++first) {
        for (std::size_t size = 20; size < 40; ++size) {
            cache.store(keyOf(first, size), {.bound = 1});
        }
    }
    EXPECT_EQ(cache.find(keyOf(0, 20)).value_or(Knowledge()).bound, 60);
    EXPECT_FALSE(cache.find(keyOf(0, 21)));
}

TEST(SolveCommand, SaysWhenNoStrategyFits) {
    const Shell shell;
    EXPECT_HAS(
        shell.run("echo mine >games; parlor fermi solve --max-guesses 3 --strategy games").out,
        "No strategy finds every secret within 3 guesses.");
    EXPECT_EQ(readFile(shell.home() / "games"), "mine\n");
    EXPECT_HAS(shell.run("parlor fermi solve").out,
               "Total: 1914\nAverage: 3.7976\nWorst case: 5\nOpener: 123\n");
}

TEST(SolveCommand, RefusesWhatCannotBeDone) {
    EXPECT_HAS(run("parlor fermi solve --length 5 --symbols 10 --memory 60").err,
               "the cap is 60 MB");
    EXPECT_HAS(run("parlor fermi solve --width 0").err, "from 1 to 1000000");
    EXPECT_HAS(run("parlor fermi solve --rules mastermind --length 5 --symbols 10").err,
               "100000 secrets");
    EXPECT_HAS(run("parlor fermi solve --memory 48").err, "needs 49 MB");
    EXPECT_EQ(run("parlor fermi solve --memory 49").status, 0);
    EXPECT_HAS(run("parlor fermi --length 4 --symbols 3").err, "cannot be made from 3 symbols");
    EXPECT_HAS(run("parlor fermi --length 6").err, "from 2 to 5");
    EXPECT_HAS(run("parlor fermi solve --strategy missing/games").err,
               "Cannot write missing/games");
}

TEST(SolveCommand, ShowsItsBoundsAndStopsOnCtrlC) {
    const Result result =
        run("script -qec 'timeout --foreground --preserve-status -s INT 3 parlor fermi solve "
            "--threads 1 --rules mastermind --length 5 --symbols 7' /dev/null");
    EXPECT_EQ(result.status, 130);
    EXPECT_HAS(result.out, "total at least");
}

} // namespace parlor::test
