#include "support/checks.hpp"

#include <parlor/fermi/locks/explain.hpp>
#include <parlor/fermi/locks/maker.hpp>
#include <parlor/fermi/notation.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace parlor::test {

using namespace fermi::locks;

namespace {

/// The definition of a level, with a plain list of codes and the rules' own answers.
class BruteForce {
public:
    /// What a solver knows: a bit for each digit that is possible in a place, or is present.
    struct Known {
        std::vector<unsigned> places;
        unsigned present = 0;
        bool operator==(const Known& other) const = default;
    };

    BruteForce(const std::vector<Code>& secrets, const Lock& lock)
        : secrets_(secrets), clues_(lock.clues.size()) {
        for (const Code& secret : secrets) {
            unsigned fits = 0;
            for (std::size_t clue = 0; clue < clues_; ++clue) {
                fits |= lock.rules.answer(secret, lock.clues[clue].guess) == lock.clues[clue].answer
                            ? 1U << clue
                            : 0;
            }
            fits_.push_back(fits);
        }
    }

    static unsigned bitsOf(const Code& digits) {
        unsigned bits = 0;
        for (const int digit : digits) {
            bits |= 1U << digit;
        }
        return bits;
    }

    [[nodiscard]] unsigned everyClue() const { return (1U << clues_) - 1; }

    [[nodiscard]] Known nothing() const { return {std::vector(secrets_[0].size(), ~0U), 0}; }

    [[nodiscard]] auto count(unsigned clues) const {
        return std::ranges::count_if(fits_,
                                     [clues](unsigned fits) { return (fits & clues) == clues; });
    }

    /// Every fact that follows from what is known and some clues.
    [[nodiscard]] Known follow(const Known& known, unsigned clues) const {
        Known next{std::vector(known.places.size(), 0U), ~0U};
        for (std::size_t index = 0; index < secrets_.size(); ++index) {
            if ((fits_[index] & clues) != clues) {
                continue;
            }
            const Code& secret = secrets_[index];
            bool alive = (known.present & ~bitsOf(secret)) == 0;
            for (std::size_t place = 0; alive && place < secret.size(); ++place) {
                alive = (known.places[place] >> secret[place] & 1U) != 0;
            }
            for (std::size_t place = 0; alive && place < secret.size(); ++place) {
                next.places[place] |= 1U << secret[place];
                next.present &= bitsOf(secret);
            }
        }
        return next;
    }

    [[nodiscard]] int level() const {
        Known known = nothing();
        for (int level = 1;; ++level) {
            for (Known before; before != known;) {
                before = known;
                for (unsigned clues = 1; clues <= everyClue(); ++clues) {
                    known = std::popcount(clues) <= level ? follow(known, clues) : known;
                }
            }
            if (std::ranges::all_of(known.places,
                                    [](unsigned digits) { return std::has_single_bit(digits); })) {
                return level;
            }
        }
    }

private:
    const std::vector<Code>& secrets_;
    std::size_t clues_;
    std::vector<unsigned> fits_;
};

bool isTrue(const Facts& facts, const Code& secret) {
    return std::ranges::all_of(facts, [&secret](const Fact& fact) {
        const bool placed = fact.kind == Fact::Kind::At || fact.kind == Fact::Kind::NotAt;
        const bool there = placed ? secret[static_cast<std::size_t>(fact.place)] == fact.digit
                                  : std::ranges::count(secret, fact.digit) > 0;
        return there == (fact.kind == Fact::Kind::At || fact.kind == Fact::Kind::In);
    });
}

/// Checks that each sentence rests only on earlier ones, and is true by itself.
void expectSound(const std::vector<Code>& secrets, const Lock& lock, const std::vector<Link>& links,
                 Facts& said) {
    for (const Link& link : links) {
        for (const Fact& premise : link.premises) {
            ASSERT_GT(std::ranges::count(said, premise), 0);
        }
        for (std::size_t index = 0; !link.given && index < secrets.size(); ++index) {
            const Code& secret = secrets[index];
            if (isTrue(link.premises, secret) &&
                (link.findings.empty() || !isTrue(link.findings, secret))) {
                const Turn& clue = lock.clues.at(link.clue.value());
                ASSERT_NE(lock.rules.answer(secret, clue.guess), clue.answer);
            }
        }
        said.insert(said.end(), link.findings.begin(), link.findings.end());
    }
}

/// Checks that each step follows from the one before, and that the last has the secret.
void expectSteps(const BruteForce& plain, const Lock& lock, const std::vector<Step>& steps) {
    BruteForce::Known known = plain.nothing();
    for (const Step& step : steps) {
        ASSERT_LE(step.uses.size(), static_cast<std::size_t>(lock.level));
        const auto allowed =
            plain.follow(known, BruteForce::bitsOf({step.uses.begin(), step.uses.end()}));
        const auto before = known;
        known.present = BruteForce::bitsOf(step.present);
        ASSERT_EQ(known.present & ~allowed.present, 0U);
        for (std::size_t place = 0; place < known.places.size(); ++place) {
            known.places[place] = BruteForce::bitsOf(step.places[place]);
            ASSERT_EQ(allowed.places[place] & ~known.places[place], 0U);
        }
        ASSERT_NE(known, before);
    }
    for (std::size_t place = 0; place < lock.secret.size(); ++place) {
        ASSERT_EQ(steps.back().places[place], Code{lock.secret[place]});
    }
}

} // namespace

class LocksOf : public testing::TestWithParam<RuleSet> {};

INSTANTIATE_TEST_SUITE_P(RuleSets, LocksOf, testing::ValuesIn(fermi::allRuleSets),
                         [](const auto& each) {
                             return std::string(fermi::nameOf(each.param).substr(0, 5));
                         });

TEST_P(LocksOf, AgreeWithABruteForce) {
    const FermiRules rules(GetParam());
    const Space space(rules);
    const std::vector<Code> secrets = space.list(space.all(), SIZE_MAX);
    ASSERT_EQ(std::ssize(secrets), rules.secretCount());
    Random random(14);
    for (int number = 0; number < 200 && !HasFailure(); ++number) {
        SCOPED_TRACE(number);
        const int level = rules.positional() ? 1 : std::array{1, 2, 1, 2, 3}.at(number % 5);
        const Lock lock = makeLock(space, static_cast<Level>(level), random);
        const BruteForce plain(secrets, lock);
        ASSERT_EQ(plain.count(plain.everyClue()), 1);
        for (std::size_t clue = 0; clue < lock.clues.size(); ++clue) {
            ASSERT_NE(lock.clues[clue].guess, lock.secret);
            ASSERT_GT(plain.count(plain.everyClue() ^ 1U << clue), 1) << "a spare clue";
        }
        ASSERT_EQ(plain.level(), level);

        const std::vector<Step> steps = explain(lock);
        expectSteps(plain, lock, steps);
        Facts said;
        for (std::size_t index = 0; number < 25 && index < steps.size(); ++index) {
            const Step& step = steps[index];
            ASSERT_TRUE(step.refutation.empty() || step.refutation.back().findings.empty());
            Facts supposing = said;
            expectSound(secrets, lock, step.refutation, supposing);
            expectSound(secrets, lock, step.links, said);
        }
    }
}

TEST(Grades, NeedMoreReasoningAsTheyRise) {
    Random random(10);
    std::pair<Level, std::size_t> before{Level::Easy, 0};
    for (int grade = 1; grade <= topGrade; ++grade) {
        std::size_t links = 0;
        for (int number = 0; number < (grade <= 7 ? 40 : 10); ++number) {
            const Lock lock = makeLock(grade, random);
            EXPECT_EQ(lock.level, gradeAt(grade).demands.level);
            for (const Step& step : explain(lock)) {
                links += step.refutation.size() + step.links.size();
            }
        }
        const std::pair now(gradeAt(grade).demands.level, links);
        EXPECT_GT(now, std::exchange(before, now)) << grade;
    }
}

TEST(Locks, OfALevelThatTheRulesLackAreRefused) {
    Random random(1);
    EXPECT_REFUSED(makeLock(Space({}), Level::Medium, random), "every lock is easy");
    EXPECT_REFUSED(makeLock(Space({RuleSet::Bagels, 2, 3}), Level::Medium, random), "only 6 codes");
}

} // namespace parlor::test
