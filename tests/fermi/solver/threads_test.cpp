#include <parlor/threads/solve.hpp>

#include <gtest/gtest.h>

namespace parlor::fermi::solver {

TEST(Threads, DoNotChangeTheStrategy) {
    for (const RuleSet set : {RuleSet::Fermi, RuleSet::Bagels, RuleSet::Mastermind}) {
        for (const SolveOptions& options :
             {SolveOptions{FermiRules(set), {}}, {FermiRules(set), 6}, {FermiRules(set), {}, 3}}) {
            Progress progress;
            const Solution alone = solve(options, progress);
            ASSERT_TRUE(alone.strategy);
            for (const int count : {2, 4}) {
                Progress shared;
                const Solution together = threads::solve(options, shared, count);
                EXPECT_TRUE(together.strategy->games == alone.strategy->games);
                EXPECT_EQ(together.lower, alone.lower);
            }
        }
    }
}

} // namespace parlor::fermi::solver
