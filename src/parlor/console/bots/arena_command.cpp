/// @file
/// `parlor roshambo arena`.
#include <parlor/console/commands.hpp>

#include <parlor/arena/tournament.hpp>
#include <parlor/classroom/forfeits.hpp>
#include <parlor/console/bots/flags.hpp>
#include <parlor/console/bots/ranking.hpp>
#include <parlor/console/progress_line.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace parlor::console {
namespace {

using namespace classroom;
using Json = nlohmann::ordered_json;
using Standings = std::vector<arena::Standing>;

/// Shows the table of pairs, the ranking and any forfeits.
void showText(Console& console, const arena::Plan& plan, const Standings& standings) {
    const text::Language& tr = console.tr;
    console.say(plural("{count} game of {throws} for each pair, seed {seed}.",
                       "{count} games of {throws} for each pair, seed {seed}.", plan.games,
                       {{"throws", tr(plural("{count} throw", "{count} throws", plan.throws))},
                        {"seed", plan.seed}}));
    console.say(tr("Wins less losses per game, for the row against the column:") + '\n');
    const std::size_t width = std::to_string(plan.throws).size() + 5;
    std::string heading = "   ";
    for (std::size_t index = 0; index < standings.size(); ++index) {
        heading += fmt::format("{:>{}}", index + 1, width);
    }
    console.say(heading);
    std::vector<double> aggregates;
    for (std::size_t index = 0; index < standings.size(); ++index) {
        std::string line = fmt::format("{:>3}", index + 1);
        for (const auto& result : standings[index].against) {
            line +=
                fmt::format("{:>{}}", result ? fmt::format("{:.1f}", result->mean) : "-", width);
        }
        console.say(line + "  " + plan.bots[index].name);
        aggregates.push_back(standings[index].aggregate.mean);
    }

    const std::vector<Ranked> ranking = rank(aggregates);
    Rows rows{{tr("Rank"), tr("Bot"), tr("Return"), tr("Exploitability"), tr("Aggregate")}};
    for (const auto [index, place] : ranking) {
        const arena::Standing& standing = standings[index];
        rows.push_back({std::to_string(place), plan.bots[index].name,
                        withError(standing.meanReturn), withError(standing.exploitability),
                        withError(standing.aggregate)});
    }
    console.say('\n' + leaderboard(rows));
    console.say(
        '\n' +
        tr("Return is the mean over all rivals, and aggregate is return less exploitability.\n"
           "Exploitability is the most that one rival gained; with few games, luck inflates it.") +
        '\n' + tr("After each ± is the standard error."));
    for (const auto [index, place] : ranking) {
        for (const auto& [reason, forfeit] : standings[index].forfeits) {
            console.say('\n' + toText(accountOf(tr, records::GameKind::RoShamBo,
                                                plan.bots[index].name, forfeit)));
        }
    }
}

/// The results under the keys that scripts rely on.
Json asJson(const arena::Plan& plan, const Standings& standings) {
    Json json{{"games", plan.games}, {"throws", plan.throws}, {"seed", std::to_string(plan.seed)}};
    for (std::size_t index = 0; index < standings.size(); ++index) {
        const arena::Standing& standing = standings[index];
        Json bot{{"name", plan.bots[index].name},
                 {"return", standing.meanReturn.mean},
                 {"return_error", standing.meanReturn.error},
                 {"exploitability", standing.exploitability.mean},
                 {"exploitability_error", standing.exploitability.error},
                 {"aggregate", standing.aggregate.mean},
                 {"aggregate_error", standing.aggregate.error},
                 {"forfeits", toJson(records::GameKind::RoShamBo, standing.forfeits)}};
        for (const auto& result : standing.against) {
            bot["against"].push_back(result ? Json{{"mean", result->mean}, {"error", result->error}}
                                            : Json());
        }

        json["bots"].push_back(bot);
    }
    return json;
}

} // namespace

cli::Command arenaCommand(Console& console, app::RoShamBoSettings& settings) {
    const auto plan = std::make_shared<arena::Plan>();
    const auto json = std::make_shared<bool>();
    const auto entries = std::make_shared<arena::Entries>();
    const app::Flags flags{
        botsFlag(msg("Two or more: a file, a folder, a built-in opponent or exec:COMMAND"),
                 *entries),
        app::integerFlag("--games", msg("Games for each pair of bots (default 10)"), plan->games, 1,
                         1'000'000),
        app::integerFlag("--throws", msg("Throws in each game (default 1000)"), plan->throws, 1,
                         10'000'000),
        app::valueFlag("--seed", "N", msg("Repeat the same tournament"), settings.seed, readSeed),

        jsonFlag(*json)};
    return {"arena",
            msg("Play bots against each other"),
            flags + termsFlags(plan->terms),
            [&console, &settings, plan, entries, json] {
                plan->bots = botsOf(console.tr, *entries);
                plan->seed = settings.random().seed();
                ProgressLine line;
                const Standings standings =
                    arena::playTournament(*plan, [&](std::int64_t done, std::int64_t games) {
                        line.show(console.tr(plural(
                            "{share} of {count} game played", "{share} of {count} games played",
                            games, {{"share", std::to_string(100 * done / games) + '%'}})));
                    });
                line.show("");
                *json ? console.say(asJson(*plan, standings).dump(2))
                      : showText(console, *plan, standings);
            },
            {},
            msg("Use fewer --throws or --games.")};
}

} // namespace parlor::console
