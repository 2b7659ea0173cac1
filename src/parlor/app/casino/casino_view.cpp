/// @file
/// Wording a spin, and charting the spins so far.
#include <parlor/app/casino/casino_view.hpp>

#include <parlor/text/casino.hpp>
#include <parlor/text/challenges.hpp>

#include <fmt/format.h>

namespace parlor::app {
namespace {

/// The winning numbers or, where they are too many to read, whether the player's is among them.
Message numbersOf(const text::Language& tr, const Spin& spin) {
    constexpr std::int64_t mostListed = 12;
    const auto count = std::ssize(spin.numbers);
    const Arguments named{{"numbers", text::listNumbers(tr, spin.numbers)}, {"number", spin.guess}};
    if (count <= mostListed) {
        return plural("The winning number is {numbers}.", "The winning numbers are {numbers}.",
                      count, named);
    }
    return spin.hit ? counted("{number} is one of the {count} winning numbers.", count, named)
                    : counted("{number} is not one of the {count} winning numbers.", count, named);
}

/// The player's balance against the expected line.
LineChart chartOf(const text::Language& tr, const CasinoSession& session) {
    const auto start = static_cast<double>(session.table().bankroll().cents());
    LineChart chart{tr("Spins"),
                    {{tr("Balance less credit")}, {tr("Expected")}},
                    text::joined({tr("The balance against the expected line."),
                                  text::describeLedger(tr, session.ledger())})};
    for (const auto& [spins, net, expected] : session.ledger().entries()) {
        chart.series[0].points.emplace_back(static_cast<double>(spins),
                                            start + static_cast<double>(net.cents()));
        chart.series[1].points.emplace_back(static_cast<double>(spins), start + expected);
    }
    return withAxes(chart);
}

} // namespace

TableView tableOf(const text::Language& tr, const CasinoSession& session) {
    const Table& table = session.table();
    const Player& player = table.player();
    TableView view{.player = player.name(),
                   .verdict = tr("Place your wager"),
                   .detail = text::describeRules(tr, table.rules()),
                   .balance = tr("Play money: {money}", {{"money", player.money()}}),
                   .credit = player.creditDrawn() == Money()
                                 ? ""
                                 : tr("Credit drawn: {money}", {{"money", player.creditDrawn()}}),
                   .spin = tr("Spin"),
                   .canSpin = session.canSpin(),
                   .chartName = tr("Chart"),
                   .chart = chartOf(tr, session),
                   .chartNote = text::describeLedger(tr, session.ledger())};
    if (const Spin& spin = table.lastSpin(); !spin.numbers.empty()) {
        view.spin = tr("Spin again");
        view.verdict = spin.hit ? tr("You win {money}!", {{"money", spin.gain}})
                                : tr("You lose {money}.", {{"money", spin.wager}});
        view.detail =
            text::joined({tr(numbersOf(tr, spin)),
                          spin.credit == Money() ? ""
                                                 : tr("Your line of credit gives you {money}.",
                                                      {{"money", spin.credit}}),
                          table.canPlay() ? "" : tr("You are out of money.")});
    }
    if (const auto& attempt = session.attempt()) {
        view.player = text::challengeTitle(tr, attempt->number());
        view.chart.series[0].name = tr("Balance");
        view.goal = text::describeGoal(tr, *attempt);
        if (attempt->decisions().empty()) {
            view.detail = text::joined({text::describeTask(tr, attempt->plan()), view.detail});
        }
    }
    return view;
}

} // namespace parlor::app
