#include <parlor/fermi/answers.hpp>

#include <parlor/fermi/notation.hpp>
#include <parlor/text/fermi.hpp>

#include "support/checks.hpp"

namespace parlor::test {

using enum Clue;
using fermi::readAnswer;

const FermiRules bagels(RuleSet::Bagels);
const ClueWords nearMiss("Hit", "Near", "Miss");

TEST(Answers, AreReadByPlace) {
    for (const char* text : {"fermi pico nano", "FPN", "f, p, n", "Ｆ\u00A0P N", "GYB", "gyx",
                             "🟩🟨⬛", "🟩🟨⬜\uFE0F", "🟧 🟦 ⬛", "●◆×", "green yellow grey"}) {
        EXPECT_EQ(readAnswer({}, {}, text), (Answer{Fermi, Pico, Nano})) << text;
        EXPECT_EQ(readAnswer({}, nearMiss, text), (Answer{Fermi, Pico, Nano})) << text;
    }
    for (const char* text : {"HNM", "hit near miss", "Hit n m", "Hit p n"}) {
        EXPECT_EQ(readAnswer({}, nearMiss, text), (Answer{Fermi, Pico, Nano})) << text;
    }
    EXPECT_EQ(readAnswer({}, {"Бык", "Корова", "Мимо"}, "бкм"), (Answer{Fermi, Pico, Nano}));
    EXPECT_EQ(readAnswer({}, {}, "Bagel"), Answer(3, Nano));
    EXPECT_EQ(readAnswer({}, {"2", "1", "0"}, "2 1 0"), (Answer{Fermi, Pico, Nano}));
    EXPECT_EQ(readAnswer({}, {"Pico", "Fermi", "Nano"}, "Pico Fermi Nano"),
              (Answer{Fermi, Pico, Nano}));
}

TEST(Answers, AreReadAsCounts) {
    for (const RuleSet set : {RuleSet::Bagels, RuleSet::BullsAndCows, RuleSet::Mastermind}) {
        const FermiRules rules(set, 4, 10);
        const ClueWords words = text::wordsFor({}, rules, {});
        for (const char* text : {"1 2",
                                 "1,2",
                                 "1-2",
                                 "1/2",
                                 "(1, 2)",
                                 "١ ٢",
                                 "1A2B",
                                 "2b 1a",
                                 "1 bull 2 cows",
                                 "1 bull and 2 cows.",
                                 "1B2W",
                                 "1B2C",
                                 "BWW",
                                 "⚫⚪⚪",
                                 "🔴⚪⚪",
                                 "1R2W",
                                 "Pico Pico Fermi",
                                 "nano pico fermi pico",
                                 "Fermi: 1, Pico: 2",
                                 "Pico: 2, Fermi: 1",
                                 "●◆◆×",
                                 "🟩🟨🟨⬛"}) {
            EXPECT_EQ(readAnswer(rules, words, text), (Answer{Fermi, Pico, Pico, Nano})) << text;
        }
        for (const char* text : {"Bagel", "BAGELS", "none", "0 0", "0A0B", "0B"}) {
            EXPECT_EQ(readAnswer(rules, words, text), Answer(4, Nano)) << text;
        }
        EXPECT_EQ(readAnswer(rules, words, "BBW"), (Answer{Fermi, Fermi, Pico, Nano}));
        EXPECT_EQ(readAnswer(rules, words, "BBBB"), Answer(4, Fermi));
    }
}

TEST(Answers, WithTwoReadingsAreRefusedWithBoth) {
    EXPECT_REFUSED(readAnswer({}, nearMiss, "NNN"), "“Miss Miss Miss” or “Near Near Near”");
    EXPECT_REFUSED(readAnswer(bagels, {}, "⬛⬜⬜"), "“Fermi: 0, Pico: 0” or “Fermi: 1, Pico: 2”");
    EXPECT_REFUSED(readAnswer(bagels, {}, "2B"), "“Fermi: 2, Pico: 0” or “Fermi: 0, Pico: 2”");
    EXPECT_REFUSED(readAnswer({}, {"Exact", "Misplaced", "Miss"}, "EMM"),
                   "“Exact Misplaced Misplaced” or “Exact Miss Miss”");
    EXPECT_REFUSED(readAnswer({}, {"N", "P", "F"}, "FPN"), "“N P F” or “F P N”");
    EXPECT_REFUSED(fermi::readClue({}, nearMiss, "n"), "“Miss” or “Near”");
}

TEST(Answers, CanBeTypedALetterAtATime) {
    const FermiRules rules(RuleSet::BullsAndCows);
    const ClueWords words = text::wordsFor({}, rules, {});
    for (const auto& [key, clue] : {std::pair("b", Fermi), std::pair("c", Pico),
                                    std::pair("m", Nano), std::pair("N", Nano)}) {
        EXPECT_EQ(fermi::readClue(rules, words, key), clue) << key;
    }
    EXPECT_EQ(fermi::readClue(rules, words, "a"), std::nullopt);
}

TEST(Answers, ThatCannotBeReadAreRefusedWithTheCause) {
    EXPECT_REFUSED(readAnswer(bagels, {}, "XX"), "not a clue");
    EXPECT_REFUSED(readAnswer({}, {}, "FP"), "3 clues, not 2");
    EXPECT_REFUSED(readAnswer({}, {}, "fermi piko nano"), "\"piko\"");
    EXPECT_REFUSED(readAnswer({}, {}, "1 2"), "a word for each position");
    EXPECT_REFUSED(readAnswer(bagels, {}, "2 2"), "from 0 to 1");
    EXPECT_REFUSED(readAnswer(bagels, {}, "-1 0"), "not -1");
    EXPECT_REFUSED(readAnswer(bagels, {}, "2A2B"), "from 0 to 1");
    for (const char* text : {"1", "123", "1 1 1", "1A1A", "1 bull 2", "1F 1P 0N", "1A2W"}) {
        EXPECT_REFUSED(readAnswer(bagels, {}, text), "two numbers") << text;
    }
}

TEST(Answers, AreReadAsTheyAreShown) {
    Random random(1);
    for (const RuleSet set : fermi::allRuleSets) {
        const FermiRules rules(set);
        for (int round = 0; round < 100; ++round) {
            const ClueWords words =
                text::wordsFor({}, rules, round % 2 == 0 ? nearMiss : ClueWords());
            const Answer answer = rules.answer(rules.drawSecret(random), rules.drawSecret(random));
            ASSERT_EQ(readAnswer(rules, words, text::describeAnswer({}, rules, words, answer)),
                      answer);
        }
    }
}

} // namespace parlor::test
