#include "support/checks.hpp"
#include "support/shell.hpp"

#include <parlor/app/locks/lock_session.hpp>
#include <parlor/app/locks/lock_solver.hpp>
#include <parlor/cli/languages.hpp>
#include <parlor/fermi/locks/explain.hpp>
#include <parlor/fermi/notation.hpp>

namespace parlor::test {

TEST(LockLines, AreShortInEveryLanguage) {
    std::vector<text::Language> languages;
    for (const char* code : {"en", "es", "de", "ru", "zh_CN", "ar"}) {
        languages.push_back(cli::findLanguage({code}));
    }
    for (const RuleSet set : {RuleSet::Bagels, RuleSet::BullsAndCows, RuleSet::Mastermind}) {
        app::LockSettings settings;
        settings.choice.set = set;
        settings.level = fermi::locks::Level::Hard;
        settings.seed = 1;
        for (const fermi::locks::Lock& lock : dealLocks(settings, 10)) {
            const text::Evidence evidence{lock.rules, lock.clues};
            for (const fermi::locks::Step& step : explain(lock)) {
                for (const text::Thought& thought : thoughtsOf(evidence, step)) {
                    for (const text::Language& tr : languages) {
                        const std::string line = describeThought(tr, evidence, thought);
                        EXPECT_LE(text::wordsIn(line), 25) << line;
                    }
                }
            }
        }
    }
}

TEST(PrintedLock, IsReadBackInAnotherLanguageWithItsRules) {
    int seed = 0;
    for (const std::string language : {"en", "es", "de", "ru", "zh_CN", "ar"}) {
        for (const std::string flags :
             {"--level medium", "--rules fermi", "--rules mastermind", "--climb 3"}) {
            const std::string lock =
                "parlor fermi lock --seed " + std::to_string(++seed) + ' ' + flags;
            const std::string printed = run(text::joined({lock, "--lang", language})).out;
            const app::Solution solution =
                solveLock(app::readPasted({}, printed, {RuleSet::Bagels}), 2);
            ASSERT_EQ(solution.count, 1U) << printed;
            EXPECT_EQ(toString(solution.secrets[0]), run(lock + " --json | jq -j .secret").out);
        }
    }
}

} // namespace parlor::test
