#include <parlor/fermi/solver/close_up.hpp>
#include <parlor/fermi/solver/partition.hpp>
#include <parlor/fermi/solver/search.hpp>
#include <parlor/fermi/solver/symmetry.hpp>

#include <gtest/gtest.h>

#include <set>

namespace parlor::test {

using namespace fermi::solver;

namespace {

const std::array smallGames{FermiRules(), FermiRules(RuleSet::Bagels),
                            FermiRules(RuleSet::Mastermind),
                            FermiRules(RuleSet::BullsAndCows, 4, 7)};

/// Any column of a table.
GuessId anyGuess(const AnswerTable& table, Random& random) {
    return random.below(static_cast<int>(table.guesses().size()));
}

/// What random guesses leave, each with its least telling answer, once that is few enough.
std::vector<SecretId> reached(const AnswerTable& table, Random& random, std::size_t most) {
    std::vector<SecretId> left(table.everything().begin(), table.everything().end());
    while (left.size() > most) {
        Partition partition;
        partition.divide(table, left, anyGuess(table, random));
        left.assign(partition.parts().back().begin(), partition.parts().back().end());
    }
    return left;
}

/// Checks a close-up's parts for one guess against the plain division and the plain glance.
void expectAsPlain(const AnswerTable& table, Position position, GuessId guess) {
    std::map<std::vector<SecretId>, std::pair<int, bool>> plain;
    Partition partition;
    partition.divide(table, position, guess);
    for (const Position part : partition.parts()) {
        const auto obvious = obviousChoice(table, part);
        plain[{part.begin(), part.end()}] = {obvious ? obvious->total : 2 * part.size(),
                                             obvious.has_value()};
    }
    decltype(plain) close;
    const CloseUp closeUp(table, position);
    std::array<Subset, CloseUp::mostParts> parts;
    for (const Subset& part : closeUp.divide(guess, parts)) {
        std::vector<SecretId> secrets(part.size);
        closeUp.list(part, secrets);
        const auto [bound, exact] = closeUp.glance(part);
        close[secrets] = {bound, exact};
    }
    EXPECT_EQ(close, plain);
}

} // namespace

TEST(CloseUp, SeesWhatThePlainWaySees) {
    Random random(1);
    for (const FermiRules& rules : smallGames) {
        const AnswerTable table(rules, allSecrets(rules));
        for (int round = 0; round < 50; ++round) {
            const auto position = reached(table, random, Subset::most);
            expectAsPlain(table, position, anyGuess(table, random));
        }
    }
}

TEST(CloseUp, SplitsAlikeOnEveryInstructionSet) {
    alignas(AnswerTable::lanes) std::array<std::uint8_t, Subset::most> answers;
    answers.fill(14);
    answers[0] = answers[63] = answers[191] = 3;
    answers[64] = 13;
    for (const Kernels& kernels : supportedKernels()) {
        std::array<Subset, 14> parts;
        ASSERT_EQ(kernels.split(answers.data(), 14, parts.data()), 2U);
        EXPECT_EQ(parts[0].bits, (decltype(Subset::bits){1 + (1ULL << 63), 0, 1ULL << 63}));
        EXPECT_EQ(parts[1].bits, (decltype(Subset::bits){0, 1, 0}));
        EXPECT_EQ(std::pair(parts[0].size, parts[1].size), std::pair(3, 1));
    }
}

TEST(Symmetry, KeepsAGuessOfEveryTotal) {
    Random random(1);
    for (const FermiRules& rules : smallGames) {
        const AnswerTable table(rules, allSecrets(rules));
        Progress progress;
        Search search(table, 10'000'000, progress);
        const auto position = reached(table, random, 100);
        const auto totalsOf = [&](const std::vector<Choice>& choices) {
            std::set<int> totals;
            for (const Choice choice : choices) {
                totals.insert(search.totalAfter({position}, choice.guess));
            }
            return totals;
        };
        std::vector<Choice> choices;
        std::ranges::transform(table.columns(0), std::back_inserter(choices),
                               [](GuessId guess) { return Choice{guess}; });
        const std::set<int> all = totalsOf(choices);
        dropEquivalent(table, position, choices);
        EXPECT_LT(choices.size(), table.guesses().size());
        EXPECT_EQ(totalsOf(choices), all);
    }
}

TEST(Symmetry, FilesMirrorImagesUnderOneKey) {
    const FermiRules rules(RuleSet::Mastermind);
    const AnswerTable table(rules, allSecrets(rules));
    const auto keyAfter = [&](const Symbols& guess) {
        Partition partition;
        partition.divide(table, table.everything(), table.guessId(guess));
        return Key(table, {partition.parts().back()}).words;
    };
    EXPECT_EQ(keyAfter({0, 0, 1, 2}), keyAfter({5, 3, 1, 3}));
    EXPECT_NE(keyAfter({0, 0, 1, 2}), keyAfter({0, 0, 1, 1}));
}

TEST(Search, FindsTheSameWithoutKnowingWhatIsFresh) {
    for (const FermiRules& rules : smallGames) {
        const AnswerTable table(rules, allSecrets(rules));
        Progress progress;
        const auto best = [&](const Node& node) {
            const Choice choice = Search(table, 10'000'000, progress).best(node).value();
            return std::pair(choice.guess, choice.total);
        };
        EXPECT_EQ(best(rootOf(table)), best({table.everything()}));
    }
}

TEST(Search, NeedsExactlyTheWorkThatItTookBefore) {
    const FermiRules rules(RuleSet::Mastermind);
    const AnswerTable table(rules, allSecrets(rules));
    const auto workLeft = [&](Work patience) {
        Progress progress;
        progress.patience = patience;
        EXPECT_EQ(Search(table, 10'000'000, progress).total(rootOf(table)), 5625);
        return progress.patience;
    };
    const Work needed = laptopSecond - workLeft(laptopSecond);
    EXPECT_EQ(workLeft(needed), 0);
    EXPECT_THROW(workLeft(needed - 1), OutOfPatience);
}

} // namespace parlor::test
