/// @file
/// `parlor stats`.
#include <parlor/console/commands.hpp>

#include <parlor/cli/clock.hpp>
#include <parlor/console/charts.hpp>
#include <parlor/core/text.hpp>
#include <parlor/records/statistics.hpp>
#include <parlor/sqlite/store.hpp>
#include <parlor/text/fermi.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace parlor::console {
namespace {

using namespace records;
using Json = nlohmann::ordered_json;

/// @param console Where to show them.
/// @param stats Fermi's statistics are taken from these.
void showFermi(Console& console, const Statistics& stats) {
    console.say(fmt::format("{}: {} played, {} won", console.tinted("Fermi", Tone::Strong),
                            stats.fermiPlayed, stats.fermiWon));
    for (const auto& [name, record] : stats.ruleSets) {
        console.say(fmt::format("  {}: {} won, {} lost or given up", printable(name), record.won,
                                record.lost));
        console.say(fmt::format("    Streak {} (longest {}). Daily streak {} (longest {}).",
                                record.streak.current, record.streak.longest,
                                record.dailyStreak.current, record.dailyStreak.longest));
        if (record.won > 0) {
            console.say(fmt::format("    Guesses to win: {:.2f} on average, {} at best.",
                                    record.average(), record.best()));
        }
        std::vector<TextBar> bars;
        for (const auto& [label, count] : record.bars()) {
            bars.push_back(countBar(label, count));
        }
        console.out() << barChart(bars);
    }
    if (stats.fermiAssisted > 0) {
        console.say("Averages and streaks leave out " +
                    counted(stats.fermiAssisted, "assisted game", "assisted games") + ".");
        console.say(text::explainAssisted(console.tr));
    }
}

/// @param console Where to show them.
/// @param stats The statistics of all games.
void showText(Console& console, const Statistics& stats) {
    showFermi(console, stats);
    const MatchRecord& all = stats.roshambo;
    console.say(fmt::format("\n{}: {} won, {} lost, {} tied",
                            console.tinted("RoShamBo", Tone::Strong), all.userWins,
                            all.computerWins, all.ties));
    for (const auto& [name, record] : stats.opponents) {
        console.say("  Against " + printable(name));
        console.out() << barChart({countBar("Won", record.userWins),
                                   countBar("Lost", record.computerWins),
                                   countBar("Tied", record.ties)});
    }
    const std::string spins = counted(stats.casino.spins, "spin", "spins");
    console.say(fmt::format("\n{}: {}, {} net of credit",
                            console.tinted("Casino Royale", Tone::Strong), spins,
                            stats.casino.net.toString()));
    if (stats.casino.spins > 0) {
        std::vector<Money> amounts(stats.balance.size());
        std::ranges::transform(stats.balance, amounts.begin(), &BalancePoint::net);
        console.out() << lineChart(amounts, "0", spins);
    }
}

/// @param record Matches of RoShamBo.
/// @return Them as JSON.
Json toJson(const MatchRecord& record) {
    return {{"user_wins", record.userWins},
            {"computer_wins", record.computerWins},
            {"ties", record.ties}};
}

/// @param record One rule set's games.
/// @return Them as JSON.
Json toJson(const FermiRecord& record) {
    Json json{{"won", record.won},
              {"lost", record.lost},
              {"average", record.won > 0 ? Json(record.average()) : Json()},
              {"best", record.won > 0 ? Json(record.best()) : Json()},
              {"streak", record.streak.current},
              {"longest_streak", record.streak.longest},
              {"daily_streak", record.dailyStreak.current},
              {"longest_daily_streak", record.dailyStreak.longest},
              {"distribution", Json::object()}};
    for (const auto& [guesses, games] : record.distribution) {
        json["distribution"][std::to_string(guesses)] = games;
    }
    return json;
}

/// @param stats The statistics of all games.
/// @return Them as JSON.
Json toJson(const Statistics& stats) {
    Json json{{"fermi",
               {{"played", stats.fermiPlayed},
                {"won", stats.fermiWon},
                {"assisted", stats.fermiAssisted},
                {"rule_sets", Json::object()}}},
              {"roshambo", toJson(stats.roshambo)},
              {"casino",
               {{"spins", stats.casino.spins},
                {"net_cents", stats.casino.net.cents()},
                {"balance", Json::array()}}}};
    for (const auto& [name, record] : stats.ruleSets) {
        json["fermi"]["rule_sets"][printable(name)] = toJson(record);
    }
    json["roshambo"]["opponents"] = Json::object();
    for (const auto& [name, record] : stats.opponents) {
        json["roshambo"]["opponents"][printable(name)] = toJson(record);
    }
    for (const auto& [spins, net] : stats.balance) {
        json["casino"]["balance"].push_back({{"spins", spins}, {"net_cents", net.cents()}});
    }
    return json;
}

} // namespace

cli::Command statsCommand(Console& console) {
    const auto json = std::make_shared<bool>();
    return {"stats",
            msg("Show the statistics of the saved games"),
            {jsonFlag(*json)},
            [&console, json] {
                sqlite::Store store;
                const Statistics stats = gatherStatistics(store, cli::localDate());
                if (*json) {
                    console.say(toJson(stats).dump(2));
                } else {
                    showText(console, stats);
                }
            }};
}

} // namespace parlor::console
