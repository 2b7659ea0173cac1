#include "support/checks.hpp"

#include <parlor/fermi/notation.hpp>
#include <parlor/fermi/solver/codes.hpp>
#include <parlor/fermi/tutor/audit.hpp>
#include <parlor/fermi/tutor/mistakes.hpp>
#include <parlor/fermi/tutor/nudge.hpp>
#include <parlor/fermi/tutor/score.hpp>
#include <parlor/text/lines.hpp>

namespace parlor::test {
namespace {

using namespace fermi;

std::vector<Turn> play(const FermiRules& rules, const Code& secret,
                       const std::vector<std::string>& guesses) {
    std::vector<Turn> turns;
    turns.reserve(guesses.size());
    for (const std::string& guess : guesses) {
        turns.push_back({readCode(guess), rules.answer(secret, readCode(guess))});
    }
    return turns;
}

std::vector<Turn> randomTurns(const FermiRules& rules, const Code& secret, Random& random) {
    std::vector<std::string> guesses(1 + static_cast<std::size_t>(random.below(4)));
    std::ranges::generate(guesses, [&] { return toString(rules.drawSecret(random)); });
    return play(rules, secret, guesses);
}

/// The secrets that fit some turns, found without the engines.
std::vector<Code> fitting(const FermiRules& rules, std::span<const Turn> turns) {
    std::vector<Code> secrets;
    for (const solver::Symbols& symbols : solver::allSecrets(rules)) {
        const Code code = solver::toCode(rules, symbols);
        if (std::ranges::all_of(turns, [&](const Turn& turn) {
                return rules.answer(code, turn.guess) == turn.answer;
            })) {
            secrets.push_back(code);
        }
    }
    return secrets;
}

bool proves(const std::vector<Code>& secrets, const locks::Fact& fact) {
    return std::ranges::all_of(secrets, [&](const Code& code) { return holdsOf(fact, code); });
}

/// The lines of a nudge.
std::vector<std::string> linesOf(const FermiRules& rules, const std::vector<Turn>& turns,
                                 const locks::Step& step) {
    const text::Evidence evidence{rules, turns, ClueWords()};
    std::vector<std::string> lines(thoughtsOf(evidence, step).size());
    for (std::size_t line = 0; line < lines.size(); ++line) {
        lines[line] = describeNudge({}, evidence, step, line);
    }
    return lines;
}

std::string nudge(const FermiRules& rules, const std::vector<std::string>& guesses,
                  const locks::Facts& noticed = {}) {
    const auto turns = play(rules, {2, 5, 7}, guesses);
    const auto step = tutor::nudgeFor(rules, turns, noticed);
    return step ? text::joined(linesOf(rules, turns, *step)) : "";
}

/// Checks that each line of a nudge is short, and rests only on what is known. A fact
/// is known if a line has found it, or if it is what one answer says of its own digits.
void expectExplained(const FermiRules& rules, const std::vector<Turn>& turns,
                     const locks::Step& step, locks::Facts known) {
    for (const Turn& turn : turns) {
        for (int place = 0; place < rules.length(); ++place) {
            const auto index = static_cast<std::size_t>(place);
            const Clue clue = turn.answer[index];
            using enum locks::Fact::Kind;
            if (rules.positional() || turn.answer.front() == turn.answer.back()) {
                known.push_back({clue == Clue::Nano ? Out : In, turn.guess[index]});
                known.push_back({clue == Clue::Fermi ? At : NotAt, turn.guess[index], place});
            }
        }
    }
    for (const text::Thought& line : text::thoughtsOf({rules, turns, ClueWords()}, step)) {
        for (const locks::Fact& premise : line.premises) {
            EXPECT_TRUE(isEvident(rules, known, premise))
                << text::joined(linesOf(rules, turns, step));
        }
        known.insert(known.end(), line.findings.begin(), line.findings.end());
    }
    for (const std::string& line : linesOf(rules, turns, step)) {
        EXPECT_LE(text::wordsIn(line), 25) << line;
    }
}

} // namespace

TEST(Nudges, AreTrueAndNewAndNeverPlaceTwoDigits) {
    Random random(1);
    int given = 0;
    for (const RuleSet set : allRuleSets) {
        const FermiRules rules(set, 3, 7);
        for (int game = 0; game < 25; ++game) {
            const auto turns = randomTurns(rules, rules.drawSecret(random), random);
            const auto secrets = fitting(rules, turns);
            locks::Facts told;
            while (const auto step = tutor::nudgeFor(rules, turns, told)) {
                const locks::Facts& found = step->links.at(0).findings;
                EXPECT_LE(std::ranges::count(found, locks::Fact::Kind::At, &locks::Fact::kind), 1);
                expectExplained(rules, turns, *step, told);
                for (const locks::Fact& fact : found) {
                    ASSERT_EQ(std::ranges::count(told, fact), 0);
                    EXPECT_TRUE(proves(secrets, fact));
                    told.push_back(fact);
                }
                ++given;
            }
        }
    }
    EXPECT_GT(given, 200);
}

TEST(Nudges, InMastermindRestOnNothingUnshown) {
    const FermiRules rules(RuleSet::Mastermind);
    Random random(3);
    for (int game = 0; game < 25; ++game) {
        const auto turns = play(rules, rules.drawSecret(random), {"1122", "1344", "4523", "4426"});
        locks::Facts told;
        while (const auto step = tutor::nudgeFor(rules, turns, told)) {
            expectExplained(rules, turns, *step, told);
            const locks::Facts& found = step->links.at(0).findings;
            told.insert(told.end(), found.begin(), found.end());
        }
    }
}

TEST(Nudges, PutWhatWasForgottenBeforeWhatIsHiddenAndThatBeforeWhatIsPlain) {
    EXPECT_EQ(nudge({}, {}), "");
    EXPECT_EQ(nudge({}, {"134"}), "Guess 1 (134) has Nano Nano Nano. So 1, 3 and 4 are out.");
    EXPECT_HAS(nudge({}, {"713", "476"}), "7 is third.");
    EXPECT_HAS(nudge({}, {"713", "176"}), "Guess 1 (713) has Pico Nano Nano. So 1 is out.");
    EXPECT_LACKS(nudge({}, {"713", "476"}, {{locks::Fact::Kind::At, 7, 2}}), "7 is third.");
    EXPECT_LACKS(nudge({}, {"713", "476", "897"}), "7 is third.") << "the last guess used it";
}

TEST(Nudges, CountBeforeTheySupposeAndNameTheGuessesBehindAPremise) {
    const FermiRules bagels(RuleSet::Bagels);
    EXPECT_EQ(nudge(bagels, {"123", "456", "780"}),
              "Guesses 1, 2 and 3 share no digit, and together they find 3 of the secret's 3. So 9 "
              "is out.");
    EXPECT_HAS(nudge(bagels, {"123", "456", "890"}), "find 2 of the secret's 3. So 7 is in.");
    EXPECT_HAS(nudge({}, {"713", "476"}), "Look back at guess");
}

TEST(Mistakes, AreFoundInEveryCostlyGuessAndRestOnWhatWasProved) {
    Random random(2);
    int ignored = 0;
    for (const RuleSet set : allRuleSets) {
        const FermiRules rules(set, 3, 6);
        for (int game = 0; game < 25; ++game) {
            const Code secret = rules.drawSecret(random);
            auto turns = randomTurns(rules, secret, random);
            turns.erase(std::ranges::find(turns, secret, &Turn::guess), turns.end());
            tutor::Critic critic(rules);
            for (std::size_t index = 0; const solver::TurnReview& turn :
                                        solver::review(rules, turns, {}, solver::endless)) {
                const auto mistakes = critic.mistakesIn(turn.guess, turn.best);
                EXPECT_FALSE(mistakes.empty());
                for (const tutor::Mistake& each : mistakes) {
                    if (each.kind == tutor::Mistake::Kind::Ignored) {
                        ASSERT_LT(each.turn, index);
                        const auto proof = std::span(turns)
                                               .first(each.turn + 1)
                                               .last(each.alone ? 1 : each.turn + 1);
                        EXPECT_TRUE(proves(fitting(rules, proof), each.fact));
                        EXPECT_FALSE(holdsOf(each.fact, turn.guess));
                        EXPECT_TRUE(holdsOf(each.fact, turn.best));
                        ++ignored;
                    }
                }
                critic.learn(turns[index++]);
            }
        }
    }
    EXPECT_GT(ignored, 50);
}

TEST(Mistakes, SayThatFewerDigitsWereTestedOnlyWhenTheyWere) {
    Random random(4);
    const FermiRules rules(RuleSet::Mastermind, 5, 3);
    const tutor::Critic critic(rules);
    int doubled = 0;
    for (int round = 0; round < 200; ++round) {
        const Code guess = rules.drawSecret(random);
        const Code better = rules.drawSecret(random);
        for (const tutor::Mistake& each : critic.mistakesIn(guess, better)) {
            if (each.kind == tutor::Mistake::Kind::Doubled) {
                EXPECT_LT(std::set(guess.begin(), guess.end()).size(),
                          std::set(better.begin(), better.end()).size());
                EXPECT_GT(std::ranges::count(guess, each.fact.digit), 1);
                EXPECT_GT(std::ranges::count(guess, each.fact.digit),
                          std::ranges::count(better, each.fact.digit));
                ++doubled;
            }
        }
    }
    EXPECT_GT(doubled, 20);
}

TEST(Skill, NeverFaultsAHintWhateverTheLimitAndThePatience) {
    Random random(5);
    int swayed = 0;
    for (int game = 0; game < 160; ++game) {
        const FermiRules rules(allRuleSets.at(static_cast<std::size_t>(game % 4)), 3, 6);
        const solver::Work patience =
            game % 3 == 0 ? solver::Work{1} << random.below(22) : solver::endless;
        const Code secret = rules.drawSecret(random);
        const int limit = 2 + random.below(4);
        std::vector<Turn> turns;
        std::vector<std::size_t> hinted;
        for (int left = limit; left > 0 && (turns.empty() || turns.back().guess != secret);
             --left) {
            Code guess = rules.drawSecret(random);
            if (random.below(4) > 0) {
                guess = solver::hintFor(rules, turns, left, patience).guess;
                swayed += guess == solver::hintFor(rules, turns, {}, patience).guess ? 0 : 1;
                hinted.push_back(turns.size());
            }
            turns.push_back({guess, rules.answer(secret, guess)});
        }
        const auto reviews = solver::review(rules, turns, limit, patience);
        for (const std::size_t turn : hinted) {
            EXPECT_EQ(reviews[turn].cost, 0) << "game " << game << ", turn " << turn;
        }
    }
    EXPECT_GT(swayed, 10);
}

TEST(Skill, IsFullForTheCoachWhateverTheSecretAndParIsItsLength) {
    const FermiRules rules;
    std::set<int> pars;
    for (Random random(3); pars.size() < 4;) {
        const Code secret = rules.drawSecret(random);
        std::vector<Turn> turns;
        do {
            const Code guess = solver::hintFor(rules, turns).guess;
            turns.push_back({guess, rules.answer(secret, guess)});
        } while (!isWin(turns.back().answer));
        ASSERT_EQ(tutor::skillOf(solver::review(rules, turns)), 100);
        ASSERT_EQ(tutor::parFor(rules, secret), std::ssize(turns));
        pars.insert(static_cast<int>(turns.size()));
    }
}

TEST(Skill, HalvesForEachWastedGuessAndIgnoresLuck) {
    const auto skill = [](const Code& secret, const std::vector<std::string>& guesses) {
        return tutor::skillOf(solver::review({}, play({}, secret, guesses)));
    };
    EXPECT_EQ(skill({2, 5, 7}, {"134", "134"}), 50);
    EXPECT_EQ(skill({2, 5, 7}, std::vector<std::string>(10, "134")), 0);
    EXPECT_EQ(skill({2, 5, 7}, {"225"}), skill({1, 3, 4}, {"225"}));
    EXPECT_LT(skill({2, 5, 7}, {"225"}), 100);
}

TEST(Skill, DoesNotFaultAnOpeningThatMirrorsTheBestWhenTimeRunsOut) {
    const FermiRules rules(RuleSet::BullsAndCows);
    const auto turns = solver::review(rules, play(rules, {1, 2, 3, 4}, {"9582"}), {}, 0);
    EXPECT_FALSE(turns.at(0).proven);
    EXPECT_EQ(tutor::skillOf(turns), 100);
}

TEST(Audit, CostsAddUpToTheTotalLessTheOptimum) {
    const FermiRules rules;
    std::vector<std::vector<Code>> games;
    int total = 0;
    for (const Code& secret : rules.secrets()) {
        // The first secret that fits, after one guess that is made twice.
        std::vector<Code>& guesses =
            games.emplace_back(secret == Code{1, 2, 3} ? 0 : 1, Code{1, 2, 3});
        for (std::vector<Code> left = rules.secrets();
             guesses.empty() || guesses.back() != secret;) {
            const Code guess = guesses.emplace_back(left.front());
            std::erase_if(left, [&](const Code& each) {
                return rules.answer(each, guess) != rules.answer(secret, guess);
            });
        }
        total += static_cast<int>(guesses.size());
    }
    ASSERT_EQ(total, 2148 + 503);
    fermi::tutor::Auditor auditor(rules);
    EXPECT_EQ(auditor.optimum(solver::endless), 1914);
    const fermi::tutor::Audit audit = auditor.audit(games, solver::endless);
    double costs = 0;
    for (const auto& each : audit.guesses) {
        costs += each.cost;
        EXPECT_NE(each.guess, each.best);
    }
    EXPECT_TRUE(audit.complete);
    EXPECT_DOUBLE_EQ(costs, total - 1914);
    EXPECT_EQ(audit.guesses.front().left, 120U) << "the repeat after three Nanos";
    EXPECT_FALSE(auditor.audit(games, 0).complete);
    EXPECT_FALSE(fermi::tutor::Auditor::suits({RuleSet::Mastermind, 5, 10}));
}

} // namespace parlor::test
