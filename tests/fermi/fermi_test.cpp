#include "support/checks.hpp"

#include <algorithm>
#include <parlor/fermi/fermi_game.hpp>
#include <parlor/fermi/puzzle.hpp>

namespace parlor::test {

using Words = std::array<std::string, 3>;

TEST(FermiGame, AnswersTheWorkedExample) {
    FermiGame game({2, 5, 7});
    EXPECT_EQ(game.guess(1, 3, 4), (Words{"Nano", "Nano", "Nano"}));
    EXPECT_EQ(game.guess(2, 7, 9), (Words{"Fermi", "Pico", "Nano"}));
    EXPECT_EQ(game.guess(7, 2, 5), (Words{"Pico", "Pico", "Pico"}));
    EXPECT_EQ(game.guess(5, 5, 5), (Words{"Pico", "Fermi", "Pico"}));
    EXPECT_FALSE(game.isWinner());
    EXPECT_EQ(game.guess(2, 5, 7), (Words{"Fermi", "Fermi", "Fermi"}));
    EXPECT_TRUE(game.isWinner());
}

TEST(FermiGame, AnswersEveryGuessAtEverySecret) {
    const auto digitsOf = [](int index) {
        return std::array{index / 81 + 1, index / 9 % 9 + 1, index % 9 + 1};
    };
    FermiGame game;
    int pairs = 0;
    for (int hidden = 0; hidden < 729; ++hidden) {
        const auto secret = digitsOf(hidden);
        if (refusal([&] { game.newGame(secret); }) != "accepted") {
            continue;
        }
        const auto wordFor = [&](int digit, int there) {
            const bool elsewhere = digit == secret[0] || digit == secret[1] || digit == secret[2];
            return digit == there ? "Fermi" : elsewhere ? "Pico" : "Nano";
        };
        for (int tried = 0; tried < 729; ++tried, ++pairs) {
            const auto [a, b, c] = digitsOf(tried);
            ASSERT_EQ(game.guess(a, b, c),
                      (Words{wordFor(a, secret[0]), wordFor(b, secret[1]), wordFor(c, secret[2])}));
            ASSERT_EQ(game.isWinner(), tried >= hidden);
        }
    }
    EXPECT_EQ(pairs, 504 * 729);
}

TEST(FermiGame, FillsInMissingWords) {
    FermiGame game(nullptr, std::string("Near"), "");
    game.newGame({2, 5, 7});
    EXPECT_EQ(game.guess(2, 7, 9), (Words{"Fermi", "Near", "Nano"}));
}

TEST(FermiGame, RefusesEqualWords) {
    EXPECT_REFUSED(FermiGame("Hit", "HIT", "Miss"), "\"HIT\"");
    EXPECT_REFUSED(FermiGame("a", "b", "B"), "must differ");
    EXPECT_REFUSED(FermiGame("nano", "b", nullptr), "\"Nano\"");
    EXPECT_THROW(FermiGame("É", "é", "x"), std::invalid_argument);
}

TEST(FermiGame, ValidatesWordsOnRequest) {
    EXPECT_EQ(FermiGame::validateParameters("Hit", nullptr, ""), ClueWords("Hit", "Pico", "Nano"));
    EXPECT_REFUSED(FermiGame::validateParameters("pico", nullptr, "c"), "\"pico\" and \"Pico\"");
}

TEST(FermiGame, JudgesOtherRuleSets) {
    using enum Clue;
    FermiGame game(FermiRules(RuleSet::Mastermind), {1, 1, 2, 3});
    EXPECT_EQ(game.judge({3, 1, 1, 1}), (Answer{Fermi, Pico, Pico, Nano}));
    EXPECT_REFUSED(game.guess(1, 1, 2), "4 digits, not 3");
    game.judge({1, 1, 2, 3});
    EXPECT_TRUE(game.isWinner());
    EXPECT_REFUSED(FermiGame(FermiRules(), {1, 1, 2}), "repeats 1");
}

TEST(FermiGame, ChangesNothingWhenItRefuses) {
    FermiGame game({2, 5, 7});
    game.guess(2, 5, 7);
    EXPECT_REFUSED(game.guess(0, 1, 2), "not 0");
    EXPECT_REFUSED(game.guess(1, 10, 2), "not 10");
    EXPECT_REFUSED(game.guess(1, 2, -4), "not -4");
    EXPECT_REFUSED(game.newGame({1, 1, 2}), "repeats 1");
    EXPECT_TRUE(game.isWinner());
    EXPECT_EQ(game.guess(2, 7, 9), (Words{"Fermi", "Pico", "Nano"}));
    game.newGame();
    EXPECT_FALSE(game.isWinner());
}

TEST(FermiGame, DrawsItsSecretsFromTheCallersSource) {
    FermiGame game(Random(5));
    Random same(5);
    for (int round = 0; round < 3; ++round, game.newGame()) {
        const Code secret = FermiRules().drawSecret(same);
        game.guess(secret[0], secret[1], secret[2]);
        EXPECT_TRUE(game.isWinner());
    }
}

TEST(FermiRules, DrawsAllSecretsEquallyOften) {
    Random random(1);
    EXPECT_TRUE(isUniform(504, [&] { return FermiRules().drawSecret(random); }));
    EXPECT_TRUE(
        isUniform(64, [&] { return FermiRules(RuleSet::Mastermind, 3, 4).drawSecret(random); }));
}

TEST(FermiRules, ReadsEachWayOfTypingACode) {
    for (const char* text : {"257", "2 5 7", "2,5,7", " 2, 5,  7\r", "２５７"}) {
        EXPECT_EQ(readCode(text), (Code{2, 5, 7})) << text;
    }
    EXPECT_REFUSED(readCode("2x7"), "other than digits");
    EXPECT_REFUSED(FermiRules().checkGuess(readCode("2 10")), "not 10");
}

TEST(Puzzle, IsLostAtItsLimitButWonOnTheLastGuess) {
    fermi::Puzzle lost(FermiRules(), {2, 5, 7}, 2);
    lost.guess({1, 2, 3});
    fermi::Puzzle won = lost;
    lost.guess({1, 2, 3});
    won.guess({2, 5, 7});
    EXPECT_EQ(lost.status(), fermi::Puzzle::Status::Lost);
    EXPECT_EQ(won.status(), fermi::Puzzle::Status::Won);
    EXPECT_REFUSED(lost.guess({2, 5, 7}), "over");
    EXPECT_REFUSED(won.giveUp(), "over");
}

TEST(Puzzle, KnowsTheBestClueOfEachDigit) {
    fermi::Puzzle puzzle(FermiRules(), {2, 5, 7});
    puzzle.guess({2, 7, 9});
    puzzle.guess({1, 2, 1});
    const auto known = [&](int digit) {
        return fermi::knownClue(puzzle.rules(), puzzle.turns(), digit);
    };
    EXPECT_EQ(known(2), Clue::Fermi);
    EXPECT_EQ(known(7), Clue::Pico);
    EXPECT_EQ(known(9), Clue::Nano);
    EXPECT_EQ(known(5), std::nullopt);
}

TEST(FermiRules, ListsEachSecretOnceInOrder) {
    EXPECT_EQ(FermiRules(RuleSet::Mastermind, 2, 2).secrets(),
              (std::vector<Code>{{1, 1}, {1, 2}, {2, 1}, {2, 2}}));
    for (const RuleSet set :
         {RuleSet::Fermi, RuleSet::Bagels, RuleSet::BullsAndCows, RuleSet::Mastermind}) {
        const FermiRules rules(set);
        const std::vector<Code> secrets = rules.secrets();
        EXPECT_EQ(std::ssize(secrets), rules.secretCount());
        EXPECT_EQ(std::ranges::adjacent_find(secrets, std::greater_equal()), secrets.end());
        EXPECT_NO_THROW(
            std::ranges::for_each(secrets, [&](const Code& each) { rules.checkSecret(each); }));
    }
}

} // namespace parlor::test
