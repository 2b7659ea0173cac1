#include <parlor/threads/solve.hpp>

#include <gtest/gtest.h>

namespace parlor::fermi::solver {

TEST(Threads, DoNotChangeTheStrategy) {
    for (const RuleSet set : {RuleSet::Fermi, RuleSet::Bagels, RuleSet::Mastermind}) {
        for (const std::optional<int> limit : {std::optional<int>(), std::optional(6)}) {
            Progress progress;
            const auto alone = findStrategy({FermiRules(set), limit}, progress);
            ASSERT_TRUE(alone);
            for (const int count : {2, 4}) {
                EXPECT_TRUE(threads::solve({FermiRules(set), limit}, progress, count)->games ==
                            alone->games);
            }
        }
    }
}

} // namespace parlor::fermi::solver
