/// @file
/// `parlor casino odds`.
#include <parlor/console/commands.hpp>

#include <parlor/casino/odds/summary.hpp>
#include <parlor/casino/player.hpp>
#include <parlor/console/charts.hpp>
#include <parlor/core/text.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace parlor {
namespace {

using Json = nlohmann::ordered_json;

/// @param text `basic` or `premium`, in any letter case, since this is a flag and not the dialogue.
/// @return The player type.
std::string_view readType(std::string_view text) {
    for (const std::string_view type : {Player::BASIC, Player::PREMIUM}) {
        if (isWord(text, type)) {
            return type;
        }
    }
    throw InvalidArgumentException(msg("The types are basic and premium."));
}

/// @param plan Any plan.
/// @return Its player's type as the flag spells it.
const char* typeOf(const casino::odds::Plan& plan) {
    return plan.type == Player::BASIC ? "basic" : "premium";
}

/// @param console Where to show it.
/// @param plan The way of betting.
/// @param result How it can end.
void showText(Console& console, const casino::odds::Plan& plan,
              const casino::odds::Forecast& result) {
    console.say(
        fmt::format("A {} player with {} plays {}{} for up to {}{}.\n", typeOf(plan),
                    plan.bankroll.toString(), nameOf(plan.system),
                    plan.system == casino::odds::System::Bold ? "" : " at " + plan.wager.toString(),
                    counted(plan.spins, "spin", "spins"),
                    plan.goal ? ", stopping at " + plan.goal->toString() : ""));
    const auto show = [&console](const char* name, const std::string& value) {
        console.say(fmt::format("{:<20}{}", name, value));
    };
    show("House edge:", fmt::format("{:.4g}%", 100 * casino::odds::houseEdge(plan.rules)));
    show("Expected result:", casino::odds::average(result.expectedNetCents));
    show("Going broke:", casino::odds::percent(result, result.broke));
    show("Ending ahead:", casino::odds::percent(result, result.ahead));
    if (result.goal) {
        show("Reaching the goal:", casino::odds::percent(result, *result.goal));
    }
    console.say("\nFinal balance, by percentile:");
    for (const int percentile : casino::odds::reportedPercentiles) {
        console.say(
            fmt::format("{:>6}th  {}", percentile,
                        casino::odds::quantile(result.outcomes, percentile / 100.0).toString()));
    }
    std::vector<TextBar> bars;
    for (const casino::odds::Bin& bin : casino::odds::histogram(result.outcomes, plan.goal)) {
        bars.push_back({bin.label, bin.probability, casino::odds::percent(bin.probability)});
    }
    console.out() << "\nChance of each final balance:\n" << barChart(bars) << '\n';
    for (const std::string& sentence : casino::odds::caveats(plan, result)) {
        console.say(sentence);
    }
}

/// @param plan The way of betting.
/// @param result How it can end.
/// @return Both as JSON.
Json toJson(const casino::odds::Plan& plan, const casino::odds::Forecast& result) {
    Json json{{"bankroll_cents", plan.bankroll.cents()},
              {"wager_cents", plan.wager.cents()},
              {"spins", plan.spins},
              {"system", nameOf(plan.system)},
              {"goal_cents", plan.goal ? Json(plan.goal->cents()) : Json()},
              {"type", typeOf(plan)},
              {"house_edge", casino::odds::houseEdge(plan.rules)},
              {"expected_net_cents", result.expectedNetCents},
              {"p_broke", result.broke},
              {"p_ahead", result.ahead},
              {"p_goal", result.goal ? Json(*result.goal) : Json()},
              {"p_dropped", result.dropped}};
    for (const int percentile : casino::odds::reportedPercentiles) {
        json["percentiles_cents"][std::to_string(percentile)] =
            casino::odds::quantile(result.outcomes, percentile / 100.0).cents();
    }
    for (const casino::odds::Bin& bin : casino::odds::histogram(result.outcomes, plan.goal)) {
        json["histogram"].push_back({{"from_cents", bin.from.cents()},
                                     {"to_cents", bin.to.cents()},
                                     {"p", bin.probability}});
    }
    return json;
}

} // namespace

Command oddsCommand(Console& console, CasinoSettings& settings) {
    const auto plan = std::make_shared<casino::odds::Plan>();
    const auto json = std::make_shared<bool>();
    const std::vector<Flag> flags{
        valueFlag("--bankroll", "AMOUNT", "The money brought to the table (default $20)",
                  plan->bankroll, casino::odds::readBankroll),
        valueFlag("--wager", "AMOUNT", "The stake, or a martingale's first (default $1)",
                  plan->wager, casino::odds::readStake),
        valueFlag("--spins", "N", "Stop after N spins (default 50)", plan->spins,
                  casino::odds::readSpins),
        valueFlag("--system", "NAME", "flat (the default), martingale or bold", plan->system,
                  casino::odds::readSystem),
        valueFlag("--goal", "AMOUNT", "Stop at or above this balance", plan->goal,
                  casino::odds::readStake),
        valueFlag("--type", "TYPE", "basic or premium (the default)", plan->type, readType),
        jsonFlag(*json)};
    return {"odds", "Work out exactly how a way of betting can end", flags + houseFlags(settings),
            [&console, &settings, plan, json] {
                plan->rules = settings.rules();
                const casino::odds::Forecast result = casino::odds::forecast(*plan);
                *json ? console.say(toJson(*plan, result).dump(2))
                      : showText(console, *plan, result);
            }};
}

} // namespace parlor
