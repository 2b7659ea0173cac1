#include "support/shell.hpp"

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
std::string linesFor(const std::string& answer, const Codes& secrets) {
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
            lines += fmt::format("{{{}, {}, {}, {}}},\n", answer, secrets.size(), limit, next);
        }
    }
    return lines;
}

} // namespace

TEST(Book, IsAsRecorded) {
    std::string book = "// Written by scripts/record; book.cpp explains the columns.\n" +
                       linesFor("start", allSecrets(bulls));
    const auto parts = splitByAnswer(bulls, allSecrets(bulls), {0, 1, 2, 3});
    for (std::size_t answer = 0; answer < winningAnswer(bulls); ++answer) {
        book += parts[answer].empty() ? "" : linesFor(std::to_string(answer), parts[answer]);
    }
    const std::string path = PARLOR_SOURCE_DIR "/src/parlor/fermi/solver/book.inc";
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

TEST(Book, ProvesTheOpening) {
    const Hint hint = hintFor(bulls, {});
    EXPECT_TRUE(hint.proven);
    EXPECT_DOUBLE_EQ(hint.expected, 26274.0 / 5040);
    EXPECT_TRUE(hintFor(bulls, {}, 6).risky);
    EXPECT_FALSE(hintFor(bulls, {}, 7).risky);
}

} // namespace parlor::test
