#include "brute_force.hpp"
#include "support/checks.hpp"
#include "support/shell.hpp"

#include <parlor/core/text.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/fermi/solver/kernels.hpp>
#include <parlor/fermi/solver/partition.hpp>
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
                const auto strategy = findStrategy(
                    {rules, limit < 0 ? std::nullopt : std::optional(limit)}, progress);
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
                    ASSERT_EQ(table.row(0)[table.guessId(guess)], expected);
                    ASSERT_EQ(score(rules, table.secrets()[0], guess), expected);
                }
            }
        }
    }
}

TEST(Solver, CountsPartsAlikeOnEveryInstructionSet) {
    for (const FermiRules& rules :
         {FermiRules(), FermiRules(RuleSet::Mastermind), FermiRules(RuleSet::Fermi, 4, 5),
          FermiRules(RuleSet::Fermi, 5, 5)}) {
        const AnswerTable table(rules, allSecrets(rules));
        for (const std::size_t size : {1, 16, 100, 256, 1000}) {
            const Position position =
                table.everything().first(std::min(size, table.secrets().size()));
            const std::uint16_t fourth = size == 100 ? 183 : 9;
            std::vector<std::uint8_t> parts;
            std::vector<std::uint16_t> crowding;
            Partition partition;
            for (GuessId guess = 0; guess < table.guesses().size(); ++guess) {
                partition.divide(table, position, guess);
                parts.push_back(partition.parts().size());
                crowding.push_back(5000);
                for (const Position part : partition.parts()) {
                    crowding.back() += std::max<int>(std::ssize(part) - 3, 0) +
                                       std::max<int>(std::ssize(part) - fourth, 0);
                }
            }
            std::vector<const std::uint8_t*> starts(position.size());
            std::ranges::transform(position, starts.begin(),
                                   [&](SecretId secret) { return table.row(secret); });
            const Rows rows{starts, AnswerTable::padded(parts.size()), table.win()};
            for (const Kernels& kernels : supportedKernels()) {
                std::vector<std::uint8_t> counts(rows.width);
                std::vector<std::uint16_t> ratings(rows.width, 5000);
                EXPECT_EQ(kernels.countParts(rows, 1000, counts.data()), std::ranges::max(parts));
                kernels.addCrowding(rows, 3, fourth, ratings.data());
                counts.resize(parts.size());
                ratings.resize(parts.size());
                EXPECT_EQ(counts, parts);
                EXPECT_EQ(ratings, crowding);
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
    EXPECT_HAS(run("parlor fermi solve --length 5 --symbols 10").err, "the cap is 2000 MB");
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
