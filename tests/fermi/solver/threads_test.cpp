#include <parlor/fermi/solver/strategy.hpp>

#include <gtest/gtest.h>

namespace parlor::fermi::solver {

TEST(Threads, DoNotChangeTheStrategy) {
    for (const RuleSet set : {RuleSet::Fermi, RuleSet::Bagels, RuleSet::Mastermind}) {
        for (const std::optional<int> limit : {std::optional<int>(), std::optional(6)}) {
            Progress progress;
            const auto alone = findStrategy({FermiRules(set), limit, 1}, progress);
            ASSERT_TRUE(alone);
            for (const int threads : {2, 4}) {
                EXPECT_TRUE(findStrategy({FermiRules(set), limit, threads}, progress)->games ==
                            alone->games);
            }
        }
    }
}

} // namespace parlor::fermi::solver
