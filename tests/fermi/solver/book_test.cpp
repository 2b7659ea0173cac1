#include "support/shell.hpp"

#include <parlor/fermi/notation.hpp>
#include <parlor/fermi/solver/analyst.hpp>
#include <parlor/fermi/solver/coach.hpp>

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <cmath>

namespace parlor::test {

using namespace fermi::solver;

namespace {

const FermiRules bulls(RuleSet::BullsAndCows);

/// A position's lines: one for each limit at which the best play changes.
std::string linesFor(const std::string& after, const Codes& secrets) {
    Analyst analyst(bulls, secrets, endless, {});
    const auto cells = [&](const std::optional<Verdict>& found) {
        const Verdict verdict = found.value_or(Verdict());
        return fmt::format("{{{}}}, {}", fmt::join(toCode(bulls, verdict.guess), ", "),
                           std::lround(verdict.expected * secrets.size()));
    };
    const auto play = [&](int limit) {
        const auto best = analyst.bestWithin(limit);
        return best ? cells(best) + ", " + cells(analyst.bestThatCouldWin(limit)) : "";
    };
    const std::string last = play(unlimited);
    std::string lines;
    std::string latest;
    // Once a limit costs nothing, neither does any higher one.
    for (int limit = 1; latest != last; ++limit) {
        if (const std::string next = play(limit); std::exchange(latest, next) != next) {
            lines += fmt::format("{{{}, {}, {}, {}}},\n", after, secrets.size(), limit, next);
        }
    }
    return lines;
}

} // namespace

TEST(Book, IsAsRecorded) {
    std::string book = "// Written by scripts/record; book.cpp explains the columns.\n" +
                       linesFor("{}, start", allSecrets(bulls));
    const auto parts = splitByAnswer(bulls, allSecrets(bulls), {0, 1, 2, 3});
    for (std::size_t answer = 0; answer < winningAnswer(bulls); ++answer) {
        book += parts[answer].empty()
                    ? ""
                    : linesFor(fmt::format("{{0, 1, 2, 3}}, {}", answer), parts[answer]);
    }
    const std::string path = PARLOR_SOURCE_DIR "/src/parlor/fermi/solver/book_bulls_and_cows.inc";
    if (std::getenv("PARLOR_RECORD") != nullptr) {
        writeFile(path, book);
    }
    EXPECT_EQ(readFile(path), book) << "Run scripts/record.";
}

TEST(Book, AdvisesAsWellAsTheSearchAfterAnyFirstGuess) {
    const Code first{7, 2, 9, 0};
    const Work searching = 100 * laptopSecond;
    for (const Code& secret : {Code{7, 2, 0, 9}, {1, 3, 4, 5}, {7, 0, 2, 5}, {7, 2, 4, 5}}) {
        std::vector<Turn> turns(2, {first, bulls.answer(secret, first)});
        for (const std::optional<int> limit : {std::optional<int>(), {3}, {4}, {5}, {20}}) {
            const Hint read = hintFor(bulls, turns, limit);
            const Hint found = hintFor(bulls, turns, limit, searching);
            EXPECT_TRUE(read.proven && found.proven);
            EXPECT_EQ(std::tuple(read.expected, read.risky, read.couldWin, read.rivalExpected),
                      std::tuple(found.expected, found.risky, found.couldWin, found.rivalExpected));
        }
        const Code advice = hintFor(bulls, turns).guess;
        turns.push_back({advice, bulls.answer(secret, advice)});
        EXPECT_EQ(review(bulls, turns).back().cost, 0);
    }
}

TEST(Book, TurnsItsLinesToSuitAnyFirstGuessOfALargeGame) {
    for (const int symbols : {8, 9, 10}) {
        const FermiRules rules(RuleSet::Mastermind, 5, symbols);
        const Codes secrets = allSecrets(rules);
        for (const Code& first : {Code{7, 2, 7, 5, 2}, {3, 8, 1, 8, 6}, {4, 6, 6, 4, 6}}) {
            const std::vector<Turn> turns{{first, rules.answer({7, 2, 1, 4, 6}, first)}};
            const Codes left = splitByAnswer(rules, secrets, toSymbols(rules, first))
                                   .at(answerNumber(rules, turns[0].answer));
            const std::vector<Opening> openings = openingsFor(rules, turns, left.size());
            ASSERT_EQ(openings.size(), 1U);
            const AnswerTable table(rules, left);
            Progress progress;
            const int total = Search(table, 10'000'000, progress, {}, 1)
                                  .totalAfter(rootOf(table), table.guessId(openings[0].best.guess));
            // The names of the symbols decide ties, so the totals are close rather than equal.
            EXPECT_NEAR(openings[0].best.expected, total / static_cast<double>(left.size()), 0.02);
        }
    }
}

TEST(Book, OpensSuperMastermind) {
    const Hint hint = hintFor(fermi::superMastermind(), {}, 12);
    EXPECT_EQ(hint.guess, (Code{1, 1, 2, 2, 3}));
    EXPECT_LT(hint.expected, 5.5);
    EXPECT_FALSE(hint.proven || hint.risky);
    EXPECT_TRUE(hintFor(fermi::superMastermind(), {}, 5).risky);
}

TEST(Book, ProvesTheOpening) {
    const Hint hint = hintFor(bulls, {});
    EXPECT_TRUE(hint.proven);
    EXPECT_DOUBLE_EQ(hint.expected, 26274.0 / 5040);
    EXPECT_TRUE(hintFor(bulls, {}, 6).risky);
    EXPECT_FALSE(hintFor(bulls, {}, 7).risky);
}

} // namespace parlor::test
