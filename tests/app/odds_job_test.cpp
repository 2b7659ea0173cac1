#include <parlor/app/casino/odds_job.hpp>

#include "support/checks.hpp"

#include <parlor/casino/odds/forecast.hpp>

namespace parlor::test {

using namespace app;

TEST(OddsCards, GiveASystemOneSetOfFigures) {
    const auto notesOn = [](const casino::odds::Plan& plan) {
        const OddsResult result = OddsJob{plan}.run({});
        std::string notes;
        for (const Line& line : std::get<Lines>(result.cards.at(1).parts.back())) {
            notes += line.text + '\n';
        }
        return std::pair(std::get<Figures>(result.cards.at(0).parts.front()), notes);
    };
    // Stopping at $40 would change both figures.
    EXPECT_LACKS(notesOn({.rules = {4, 3, 1}}).second, "Expected result");
    const auto [figures, notes] = notesOn({.goal = cents(4000), .rules = {4, 3, 1}});
    EXPECT_HAS(notes, "on every spin. Expected result: " + figures.at(0).value +
                          ". Chance of going broke: " + figures.at(1).value + ".");
}

TEST(OddsCards, HaveGreenBarsThatAddUpToEndingAhead) {
    const casino::odds::Plan plan{.bankroll = cents(10'000), .spins = 100, .rules = {1, 36, 18}};
    const OddsResult result = OddsJob{plan}.run({});
    double green = 0;
    for (const Bar& bar : std::get<BarChart>(result.cards.at(0).parts.at(1)).bars) {
        green += bar.tint == Tint::Good ? bar.size : 0;
    }
    EXPECT_NEAR(green, forecast(plan).ahead, 1e-13);
}

} // namespace parlor::test
