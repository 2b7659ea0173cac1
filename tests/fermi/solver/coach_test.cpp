#include "brute_force.hpp"
#include "support/checks.hpp"
#include "support/shell.hpp"

#include <parlor/fermi/notation.hpp>
#include <parlor/fermi/solver/analyst.hpp>
#include <parlor/fermi/solver/coach.hpp>
#include <parlor/text/fermi.hpp>

#include <algorithm>
#include <future>

namespace parlor::test {

using namespace fermi::solver;

constexpr Work ample = endless;

TEST(Coach, AgreesWithBruteForceFromRandomPositions) {
    Random random(1);
    for (const FermiRules& rules :
         {FermiRules(), FermiRules(RuleSet::Bagels, 3, 6), FermiRules(RuleSet::BullsAndCows, 3, 6),
          FermiRules(RuleSet::Mastermind, 3, 5)}) {
        BruteForce brute(rules);
        for (int game = 0; game < 8; ++game) {
            const Code secret = rules.drawSecret(random);
            std::vector<Code> left = brute.secrets;
            std::vector<Turn> turns;
            const auto play = [&] {
                const Code guess =
                    brute.guesses[random.below(static_cast<int>(brute.guesses.size()))];
                turns.push_back({guess, rules.answer(secret, guess)});
                std::erase_if(left, [&](const Code& other) {
                    return rules.answer(other, guess) != turns.back().answer;
                });
            };
            while (left.size() > 14) {
                play();
            }
            const auto size = static_cast<double>(left.size());
            const Hint hint = hintFor(rules, turns, {}, ample);
            EXPECT_TRUE(hint.proven);
            EXPECT_EQ(hint.remaining, left.size());
            EXPECT_NEAR(hint.expected * size, brute.total(left), 1e-9);
            EXPECT_EQ(brute.totalAfter(left, hint.guess), brute.total(left));

            for (const int limit : {2, 3}) {
                const Hint limited = hintFor(rules, turns, limit, ample);
                EXPECT_EQ(limited.risky, brute.total(left, limit) == BruteForce::impossible);
                EXPECT_TRUE(limited.risky || brute.totalAfter(left, limited.guess, limit) ==
                                                 brute.total(left, limit));
            }

            const std::vector<Code> before = left;
            play();
            const TurnReview last = review(rules, turns, {}, ample).back();
            EXPECT_EQ(last.after, left.size());
            if (left != before && !isWin(turns.back().answer)) {
                const double played = brute.totalAfter(before, turns.back().guess) / size;
                EXPECT_NEAR(last.cost, played - brute.total(before) / size, 1e-9);
                EXPECT_NEAR(last.luck,
                            played - 1 - brute.total(left) / static_cast<double>(left.size()),
                            1e-9);
                const int least = brute.total(before, 3);
                const int within = brute.totalAfter(before, turns.back().guess, 3);
                const TurnReview limited =
                    review(rules, turns, static_cast<int>(turns.size()) + 2, ample).back();
                EXPECT_EQ(limited.risked,
                          least < BruteForce::impossible && within >= BruteForce::impossible);
                if (within < BruteForce::impossible) {
                    EXPECT_NEAR(limited.cost, (within - least) / size, 1e-9);
                }
            }
        }
    }
}

TEST(Coach, ProvesEverythingAtTheUsualSizesAfterPoorGuesses) {
    const std::vector<std::tuple<RuleSet, Code, std::vector<Code>>> games{
        {RuleSet::Fermi, {2, 5, 7}, {{1, 1, 1}, {3, 3, 3}}},
        {RuleSet::Bagels, {2, 5, 7}, {{1, 1, 1}, {3, 3, 3}}},
        {RuleSet::Mastermind, {2, 5, 4, 4}, {{1, 1, 1, 1}, {1, 1, 1, 3}}},
        {RuleSet::BullsAndCows, {2, 4, 5, 6}, {{0, 1, 2, 3}, {1, 0, 3, 2}}}};
    for (const auto& [set, secret, guesses] : games) {
        const FermiRules rules(set);
        std::vector<Turn> turns;
        EXPECT_TRUE(hintFor(rules, turns).proven);
        for (const Code& guess : guesses) {
            turns.push_back({guess, rules.answer(secret, guess)});
        }
        EXPECT_TRUE(hintFor(rules, turns, {}, laptopSecond).proven);
        EXPECT_TRUE(hintFor(rules, turns, 5, laptopSecond).proven);
        EXPECT_TRUE(std::ranges::all_of(review(rules, turns), &TurnReview::proven));
    }
}

TEST(Coach, RefusesToReviewTurnsThatNoSecretFits) {
    const Turn miss{{1, 2, 3}, Answer(3, Clue::Nano)};
    const Turn near{{1, 2, 3}, Answer(3, Clue::Pico)};
    EXPECT_THROW(review({}, {miss, near, miss}), InvalidArgumentException);
}

TEST(Coach, TakesAChanceOnTheLastGuess) {
    const std::vector<Turn> turns{{{2, 5, 8}, {Clue::Fermi, Clue::Fermi, Clue::Nano}}};
    EXPECT_FALSE(hintFor({}, turns, 3, ample).couldWin);
    EXPECT_TRUE(hintFor({}, turns, 1, ample).couldWin);
}

TEST(Coach, BlamesNoLastGuessThatCouldWinEvenFromTheBook) {
    const Turn win{{1, 1, 1, 1, 1}, Answer(5, Clue::Fermi)};
    EXPECT_EQ(review(fermi::superMastermind(), {win}, 1).front().cost, 0);
}

TEST(Coach, WarnsOfNoRiskUnderAGenerousLimit) {
    EXPECT_FALSE(hintFor({RuleSet::Fermi, 5, 9}, {}, 50).risky);
}

TEST(Coach, SaysWhenItHasNoProof) {
    const Hint hurried = hintFor(FermiRules(RuleSet::Mastermind), {}, {}, 0);
    EXPECT_FALSE(hurried.proven);
    EXPECT_NEAR(hurried.expected, 5625.0 / 1296, 0.1);
    const Hint huge = hintFor({RuleSet::Mastermind, 5, 10}, {});
    EXPECT_FALSE(huge.proven);
    EXPECT_EQ(huge.remaining, 100'000U);
}

TEST(Coach, EstimatesFromSamplesWhatASearchWouldFind) {
    // A search of width 1 totals 56,033 here, and takes too long for a test.
    const FermiRules rules(RuleSet::Fermi, 5, 9);
    ASSERT_GT(rules.secretCount(), Sampler::mostSearched(rules));
    const Hint hint = hintFor(rules, {});
    EXPECT_EQ(hint.guess, (Code{1, 2, 3, 4, 5}));
    EXPECT_NEAR(hint.expected, 56033.0 / rules.secretCount(), estimateError / 2);
}

TEST(Coach, BlamesNoGuessForLessThanItsError) {
    const FermiRules rules(RuleSet::Mastermind);
    Random random(1);
    int excused = 0;
    int blamed = 0;
    for (int game = 0; game < 12; ++game) {
        const Code secret = rules.drawSecret(random);
        std::vector<Turn> turns;
        for (const Code& guess : {Code{1, 1, 2, 3}, rules.drawSecret(random)}) {
            turns.push_back({guess, rules.answer(secret, guess)});
        }
        const TurnReview hurried = review(rules, turns, {}, 0).back();
        const TurnReview exact = reviewGuess(rules, {turns[0]}, turns[1].guess);
        ASSERT_FALSE(hurried.proven);
        EXPECT_TRUE(hurried.cost == 0 || hurried.cost >= estimateError);
        EXPECT_TRUE(hurried.cost == 0 || std::abs(hurried.cost - exact.cost) < estimateError);
        excused += hurried.cost == 0 && exact.cost > 0 ? 1 : 0;
        blamed += hurried.cost > 0 ? 1 : 0;
    }
    EXPECT_GT(excused, 0);
    EXPECT_GT(blamed, 0);
}

TEST(Coach, FindsNoFaultInItsOwnHintsAtSuperMastermind) {
    const FermiRules rules = fermi::superMastermind();
    const Code secret{6, 3, 8, 3, 1};
    std::vector<Turn> turns;
    while (turns.empty() || turns.back().guess != secret) {
        const Code guess = hintFor(rules, turns, 12 - static_cast<int>(turns.size())).guess;
        turns.push_back({guess, rules.answer(secret, guess)});
    }
    for (const TurnReview& turn : review(rules, turns, 12)) {
        EXPECT_EQ(turn.cost, 0);
    }
}

TEST(Coach, StopsInTheMiddleOfALongSearch) {
    const FermiRules rules(RuleSet::Mastermind, 5, 6);
    const std::vector<Turn> turns{{{1, 1, 1, 1, 1}, Answer(5, Clue::Nano)}};

    std::stop_source source;
    auto hint = std::async([&] { hintFor(rules, {}, {}, endless, source.get_token()); });
    auto reviews = std::async([&] { review(rules, turns, {}, endless, source.get_token()); });
    EXPECT_EQ(reviews.wait_for(std::chrono::milliseconds(300)), std::future_status::timeout);
    source.request_stop();
    EXPECT_THROW(hint.get(), Cancelled);
    EXPECT_THROW(reviews.get(), Cancelled);
}

TEST(RuleSets, AnswerInTheirOwnWays) {
    const auto answer = [](RuleSet set, const char* secret, const char* guess) {
        const FermiRules rules(set);
        return text::describeAnswer({}, rules, text::wordsFor({}, rules, {}),
                                    rules.answer(readCode(secret), readCode(guess)));
    };
    EXPECT_EQ(answer(RuleSet::Bagels, "057", "555"), "Fermi: 1, Pico: 2");
    EXPECT_EQ(answer(RuleSet::BullsAndCows, "0123", "0319"), "Bulls: 1, Cows: 2");
    EXPECT_EQ(answer(RuleSet::Mastermind, "1123", "3111"), "Exact: 1, Misplaced: 2");
    EXPECT_EQ(answer(RuleSet::Mastermind, "1234", "2222"), "Exact: 1, Misplaced: 0");
}

TEST(CoachDialogue, ExplainsAGuessThatCannotWinAndReviewsTheGame) {
    const std::string out = run("parlor fermi --secret 257", "258\nhint\n251\n257\n").out;
    EXPECT_HAS(out, "6 secrets remain: 251 253 254 256 257 259.");
    EXPECT_HAS(out, "It cannot be the secret");
    EXPECT_HAS(out, "The best guess that could win, 251, would take");
    EXPECT_HAS(out, "Best move. 504 → 6 possible.");
    EXPECT_HAS(out, "Parlor Fermi · 3 guesses · assisted");
}

TEST(AssistDialogue, FindsAMistakeAndLetsItBeCorrected) {
    const std::string out =
        run("parlor fermi assist", "nnn\nguess 456\nxyz\nnpn\nguess 257\nfff\n1\nnano pico nano\n")
            .out;
    EXPECT_HAS(out, "Turn 1: I guess 123.");
    EXPECT_HAS(out, "\"xyz\" is not a clue");
    EXPECT_HAS(out, "The mistake is in turn 3.");
    const std::string mended =
        run("parlor fermi assist", "nnn\nguess 456\nnfn\nguess 257\nfff\n1\nnano pico nano\n").out;
    EXPECT_HAS(mended, "The mistake could be in turn 1 or 3.");
    EXPECT_HAS(mended, "The secret is 257, found in 3 guesses.");
}

TEST(AssistDialogue, TakesNoClueForACommand) {
    const auto played = [](const std::string& flags, const std::string& lines) {
        return run("parlor fermi assist " + flags, lines).out;
    };
    for (const std::string word : {"Guessed", "Guess", "Undo", "Help", "Quit"}) {
        EXPECT_HAS(played("--words " + word + ",Near,Miss",
                          "guess 257\n" + text::joined({word, word, word})),
                   "The secret is 257, found in 1 guess.")
            << word;
        EXPECT_HAS(
            played("--rules bagels --words " + word + ",Near,Miss", "guess257\n" + word + "\n"),
            "Turn 2: ")
            << word;
    }
    EXPECT_HAS(played("--words Guessed,Near,Miss", "Guessed Near\n"), "3 clues, not 2");
    EXPECT_HAS(played("--rules bagels --words Guess,Near,Miss", "Guess: 3, Near: 0\n"),
               "found in 1 guess");
    EXPECT_HAS(played("", "guess 25\n"), "A guess has 3 digits, not 2.");
}

} // namespace parlor::test
