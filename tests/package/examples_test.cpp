#include "support/checks.hpp"
#include "support/shell.hpp"

namespace parlor::test {

TEST(Examples, FermiNarrowsTheSecretsDownToOne) {
    const std::string out = run("(echo 10; seq 123 987) | example-fermi").out;
    EXPECT_HAS(out, "must be from 1 to 9");
    EXPECT_HAS(out, "Fermi Fermi Fermi - secrets left: 1\nThe secret was ");
}

TEST(Examples, RoShamBoPlaysToThree) {
    const std::string out = run("(echo lizard; yes rock) | example-roshambo").out;
    EXPECT_HAS(out, "is not rock, paper or scissors");
    EXPECT_EQ(std::max(occurrences(out, "I play scissors. You win.\n"),
                       occurrences(out, "I play paper. You lose.\n")),
              3);
}

TEST(Examples, CasinoLosesAllInTenths) {
    const std::string out = run("example-casino").out;
    EXPECT_TRUE(out.starts_with("$1.00 on 2")) << out;
    EXPECT_TRUE(out.ends_with("the net is -$10.00.\n")) << out;
}

TEST(Starters, ForFermiPlayAlikeInEachLanguage) {
    EXPECT_EQ(
        run(R"(parlor fermi grade --json "$SOURCE"/examples/starters/{fermi.py,Fermi.java} exec:starter-fermi |)"
            " jq -r '.bots[] | .total, .worst, .unsolved, .optimum, .same_as[0]' | xargs -n 5 | "
            "uniq -c | xargs")
            .out,
        "3 2148 7 0 1914 starter\n");
}

TEST(Starters, ForRoShamBoPassTheCheckAndPlayAlikeInEachLanguage) {
    const std::string bots =
        R"("$SOURCE"/examples/starters/{roshambo.py,RoShamBo.java} exec:starter-roshambo)";
    const Result checked = run("parlor roshambo check " + bots);
    EXPECT_EQ(checked.status, 0);
    EXPECT_EQ(occurrences(checked.out, "Good: "), 12) << checked.out;
    EXPECT_EQ(run("parlor roshambo grade --against mule,parrot --games 2 --seed 1 --json " + bots +
                  " | jq -r '.bots[] | .against[0].mean > 150, .same_as[0]' | xargs")
                  .out,
              "true starter true starter true starter\n");
}

TEST(Starters, RunByHandSayWhatToDoNext) {
    const std::string out = run(R"(cd "$SOURCE/examples/starters"
        for bot in 'python3 '{roshambo,fermi}.py 'java '{RoShamBo,Fermi}.java starter-{roshambo,fermi}; do
            script -qc "$bot" /dev/null; done)")
                                .out;
    EXPECT_EQ(occurrences(out, "parlor roshambo check "), 3) << out;
    EXPECT_EQ(occurrences(out, "parlor fermi check "), 3);
}

} // namespace parlor::test
