#include <parlor/fermi/solver/close_up.hpp>
#include <parlor/fermi/solver/partition.hpp>
#include <parlor/fermi/solver/search.hpp>
#include <parlor/fermi/solver/survey.hpp>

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
        const Knowledge known = closeUp.glance(part);
        close[secrets] = {known.bound, known.exact};
    }
    EXPECT_EQ(close, plain);
}

/// A guess's saving and its score, by their definitions.
std::pair<int, int> plainScore(const AnswerTable& table, Position position, GuessId guess,
                               const Scale& scale) {
    Partition partition;
    partition.divide(table, position, guess);
    int saving = 0;
    int excess = 0;
    std::size_t losing = 0;
    for (const Position part : partition.parts()) {
        ++saving;
        losing += part.size();
        for (const int knee : scale.knees) {
            excess += std::max<int>(std::ssize(part) - knee, 0);
        }
    }
    saving += losing < position.size() ? 2 : 0;
    return {saving, scale.perExcess * excess - scale.perSaving * saving};
}

/// Checks the kernels of each instruction set on one position, for every guess of every bag.
void expectScoresAsPlain(const AnswerTable& table, Position position) {
    const std::array<std::uint16_t, 2> knees{3, 40};
    const Scale scale{4, 3, knees};
    for (std::size_t bag = 0; bag < table.bags().size(); bag += 5) {
        std::vector<int> plain;
        int most = 0;
        for (GuessId guess = table.bags()[bag].first; guess < table.bags()[bag].end; ++guess) {
            const auto [saving, score] = plainScore(table, position, guess, scale);
            plain.push_back(score);
            most = std::max(most, saving);
        }
        for (const Kernels& kernels : supportedKernels()) {
            std::vector<int> scores(AnswerTable::padded(plain.size()));
            kernels.scoreGuesses(table, position, bag, scale, scores.data());
            scores.resize(plain.size());
            EXPECT_EQ(scores, plain);
            EXPECT_EQ(kernels.mostSaving(table, position, bag), most);
            std::vector<int> floors(AnswerTable::padded(table.bags().size()));
            std::vector<std::uint8_t> hopes(floors.size());
            kernels.scoreBags(table, position, scale, floors.data());
            EXPECT_GE(kernels.hopeFor(table, position, hopes.data()), most);
            EXPECT_GE(hopes[bag], most);
            EXPECT_LE(floors[bag], std::ranges::min(plain));
        }
    }
}

} // namespace

TEST(Kernels, ScoreGuessesAndBoundBagsAlikeOnEveryInstructionSet) {
    Random random(1);
    for (const FermiRules& rules :
         {FermiRules(), FermiRules(RuleSet::Bagels), FermiRules(RuleSet::Mastermind),
          FermiRules(RuleSet::Mastermind, 5, 4), FermiRules(RuleSet::BullsAndCows, 5, 6),
          FermiRules(RuleSet::Fermi, 4, 5), FermiRules(RuleSet::Fermi, 5, 5)}) {
        const AnswerTable table(rules, allSecrets(rules));
        for (const std::size_t most : {16, 100, 2000}) {
            expectScoresAsPlain(table, reached(table, random, most));
        }
    }
}

TEST(Survey, MissesNoGuessInTheBagsThatItPassesOver) {
    Random random(1);
    for (const FermiRules& rules : smallGames) {
        const AnswerTable table(rules, allSecrets(rules));
        for (const std::size_t most : {20, 60, 400}) {
            const auto position = reached(table, random, most);
            if (obviousChoice(table, position)) {
                continue;
            }
            Progress progress;
            Survey survey(table, {position}, progress);
            int saving = 0;
            int least = impossible;
            Partition partition;
            for (GuessId guess = 0; guess < table.guesses().size(); ++guess) {
                saving = std::max(saving, plainScore(table, position, guess, {}).first);
                partition.divide(table, position, guess);
                int rating = static_cast<int>(position.size());
                for (const Position part : partition.parts()) {
                    rating += survey.reach().bound(part.size());
                }
                least = std::min(least, rating);
            }
            EXPECT_EQ(survey.reach().saving, saving);
            EXPECT_EQ(survey.favourite().total, least);
        }
    }
}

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
        ASSERT_EQ(kernels.split(answers, 14, parts.data()), 2U);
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
        std::vector<Choice> choices(table.guesses().size());
        for (GuessId guess = 0; guess < choices.size(); ++guess) {
            choices[guess].guess = guess;
        }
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
