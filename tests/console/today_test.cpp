#include "support/checks.hpp"
#include "support/shell.hpp"

#include <parlor/app/fermi/daily.hpp>

namespace parlor::test {

TEST(Today, OffersBothDailiesAndTellsAScriptHowTheyStand) {
    const Shell shell;
    const auto json = [&shell](const std::string& query) {
        return shell.run("parlor today --json | jq -j '" + query + "'").out;
    };
    const std::string standing = R"([.streak, .puzzle, .lock] | join(" "))";
    EXPECT_EQ(json(standing), "0 new new");
    const Date today = readDate(json(".date"));
    const std::array week{"fermi",      "bagels",         "bagels",        "mastermind",
                          "mastermind", "bulls-and-cows", "bulls-and-cows"};
    EXPECT_EQ(json(".rules"), week.at(static_cast<std::size_t>(today.weekday())));

    const std::string secret = toString(app::dailySecret(app::dailyRules(today), today));
    const std::string out = shell.run("parlor today", "puzzle\n" + secret + "\nlock\nhint\n").out;
    for (const char* part : {"The coach averages", "Example: if the secret", "Your first star!",
                             "Streak: 1 day", "Still to play: Today's lock"}) {
        EXPECT_HAS(out, part);
    }
    EXPECT_EQ(json(standing), "1 solved open");
    EXPECT_HAS(shell.run("parlor today", "lock\nquit\n").out, "New ones come in");
    EXPECT_EQ(json(standing), "1 solved failed");
}

TEST(Today, LetsARungBeConcededInTheTerminal) {
    std::string throws;
    while (throws.size() < 78) {
        throws += "r\n";
    }
    const std::string out =
        run("parlor roshambo --ladder owl --seed 1", "retry\n" + throws + "claim\nretry\n").out;
    for (const char* part : {"You can still clear", "not enough to claim",
                             "out of reach now. Type retry", "Expected", "A clue"}) {
        EXPECT_HAS(out, part);
    }
}

} // namespace parlor::test
