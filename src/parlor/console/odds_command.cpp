/// @file
/// `parlor casino odds`.
#include <parlor/console/commands.hpp>

#include <parlor/casino/player.hpp>
#include <parlor/console/charts.hpp>
#include <parlor/console/columns.hpp>
#include <parlor/core/text.hpp>
#include <parlor/text/casino.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace parlor::console {
namespace {

using Json = nlohmann::ordered_json;

/// Says who plays, in what way, and for how long.
std::string describePlan(const text::Language& tr, const casino::odds::Plan& plan) {
    const Arguments named{
        {"bankroll", plan.bankroll}, {"wager", plan.wager}, {"goal", plan.goal.value_or(Money())}};
    const std::array systems{msg("The system is flat, at {wager}.", named),
                             msg("The system is a martingale, from {wager}.", named),
                             msg("The system is bold."),
                             msg("The system is optimal, in steps of {wager}.", named)};
    return text::joined(
        {plan.type == Player::BASIC ? tr("A basic player brings {bankroll}.", named)
                                    : tr("A premium player brings {bankroll}.", named),
         tr(systems.at(static_cast<std::size_t>(plan.system))),
         plan.goal ? tr("The goal is {goal}.", named) : "",
         plan.spins
             ? tr(plural("There is {count} spin.", "There are up to {count} spins.", *plan.spins))
             : tr("There is no last spin.")});
}

/// Shows the chances, the percentiles and the histogram.
void showText(Console& console, const casino::odds::Plan& plan,
              const casino::odds::Forecast& result) {
    const text::Language& tr = console.tr;
    console.say(describePlan(tr, plan));
    console.say(text::explainSystem(tr, plan.system) + '\n');
    Rows figures;
    const auto show = [&figures](const std::string& name, const std::string& value) {
        figures.push_back({flushLeft(name, 18), value});
    };
    const text::Chances chances = text::chancesOf(tr, plan, result);
    show(tr("House edge:"), text::edgeOf(plan.rules));
    show(tr("Expected result:"), text::average(result.expectedNetCents));
    show(tr("Going broke:"), chances.broke);
    show(tr("Ending ahead:"), chances.ahead);
    if (result.goal) {
        show(tr("Reaching the goal:"), chances.goal);
    }
    if (result.bestWager) {
        show(tr("Best first wager:"), result.bestWager->toString());
    }
    if (!plan.spins) {
        show(tr("Expected spins:"), text::averageSpins(result.expectedSpins));
    }
    console.say(inColumns(figures) + "\n\n" + tr("Final balance, by percentile:"));
    for (const int percentile : casino::odds::reportedPercentiles) {
        console.say(flushRight(tr("{percentile}th", {{"percentile", percentile}}), 8) + "  " +
                    casino::odds::quantile(result.outcomes, percentile / 100.0).toString());
    }
    std::vector<app::Bar> bars;
    for (const casino::odds::Bin& bin : casino::odds::histogram(result.outcomes, plan)) {
        bars.push_back({text::describeBin(tr, bin), bin.probability,
                        text::describeChance(tr, bin.probability, result.dropped)});
    }
    console.out() << '\n' << tr("Chance of each final balance:") << '\n' << barChart(bars) << '\n';
    for (const std::string& sentence : text::caveats(tr, plan, result)) {
        console.say(sentence);
    }
}

/// The plan and its forecast under the keys that scripts rely on.
Json toJson(const casino::odds::Plan& plan, const casino::odds::Forecast& result) {
    Json json{{"bankroll_cents", plan.bankroll.cents()},
              {"wager_cents", plan.wager.cents()},
              {"spins", plan.spins ? Json(*plan.spins) : Json()},
              {"limit_cents", plan.limit ? Json(plan.limit->cents()) : Json()},
              {"system", nameOf(plan.system)},
              {"goal_cents", plan.goal ? Json(plan.goal->cents()) : Json()},
              {"type", plan.type == Player::BASIC ? "basic" : "premium"},
              {"house_edge", casino::odds::houseEdge(plan.rules)},
              {"expected_net_cents", result.expectedNetCents},
              {"p_broke", result.broke},
              {"p_ahead", result.ahead},
              {"p_goal", result.goal ? Json(*result.goal) : Json()},
              {"p_dropped", result.dropped},
              {"expected_spins", result.expectedSpins}};
    if (plan.system == casino::odds::System::Optimal) {
        json["best_wager_cents"] = result.bestWager ? Json(result.bestWager->cents()) : Json();
        json["simplified"] = result.simplified;
    }
    for (const int percentile : casino::odds::reportedPercentiles) {
        json["percentiles_cents"][std::to_string(percentile)] =
            casino::odds::quantile(result.outcomes, percentile / 100.0).cents();
    }
    for (const casino::odds::Bin& bin : casino::odds::histogram(result.outcomes, plan)) {
        json["histogram"].push_back({{"from_cents", bin.from.cents()},
                                     {"to_cents", bin.to.cents()},
                                     {"p", bin.probability}});
    }
    return json;
}

} // namespace

cli::Command oddsCommand(Console& console, app::CasinoSettings& settings) {
    const auto plan = std::make_shared<casino::odds::Plan>();
    const auto json = std::make_shared<bool>();
    const auto csv = std::make_shared<std::optional<std::string>>();
    const app::Flags outputs{
        jsonFlag(*json),
        fileFlag("--csv", msg("Write the chance of each final balance to a file"), *csv)};
    return {"odds",
            msg("Work out exactly how a way of betting can end"),
            app::planFlags(*plan) + outputs + houseFlags(settings),
            [&console, &settings, plan, json, csv] {
                plan->rules = settings.rules();
                if (*csv) {
                    requireWritable(**csv);
                }
                const casino::odds::Forecast result = casino::odds::forecast(*plan);
                if (*csv) {
                    writeFile(**csv, text::asCsv(result.outcomes));
                }
                *json ? console.say(toJson(*plan, result).dump(2))
                      : showText(console, *plan, result);
            },
            {},
            msg("Use fewer --spins, or a larger --wager.")};
}

} // namespace parlor::console
