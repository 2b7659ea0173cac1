/// @file
/// `parlor stats`.
#include <parlor/console/commands.hpp>

#include <parlor/app/home/days.hpp>
#include <parlor/cli/clock.hpp>
#include <parlor/console/charts.hpp>
#include <parlor/core/text.hpp>
#include <parlor/records/statistics.hpp>
#include <parlor/sqlite/store.hpp>
#include <parlor/text/casino.hpp>
#include <parlor/text/fermi.hpp>
#include <parlor/text/opponents.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace parlor::console {
namespace {

using namespace records;
using Json = nlohmann::ordered_json;

/// Shows the streak and the stars.
void showDays(Console& console, const Days& days) {
    const text::Language& tr = console.tr;
    console.say(console.tinted(tr("Dailies"), Tone::Strong));
    console.say("  " + app::describeStreak(tr, days.streak));
    console.say("  " + tr.labelled(tr("Most days in a row"), std::to_string(days.streak.longest)));
    console.say("  " + tr.labelled(tr("Stars"), std::to_string(days.stars)) + '\n');
}

/// Shows Fermi's totals, and then each rule set's figures and distribution.
void showFermi(Console& console, const Statistics& stats) {
    const text::Language& tr = console.tr;
    console.say(tr.labelled(console.tinted(tr("Fermi"), Tone::Strong),
                            tr("{played} played, {won} won",
                               {{"played", stats.fermiPlayed}, {"won", stats.fermiWon}})));
    for (const auto& [name, record] : stats.ruleSets) {
        console.say("  " + tr("{rules}: {won} won, {lost} lost or given up",
                              {{"rules", text::describeVariant(tr, name)},
                               {"won", record.won},
                               {"lost", record.lost}}));
        console.say("    " + tr.labelled(tr("Wins in a row (best {longest})",
                                            {{"longest", record.streak.longest}}),
                                         std::to_string(record.streak.current)));
        if (record.won > 0) {
            console.say("    " + tr("Guesses to win: {average} on average, {best} at best.",
                                    {{"average", fmt::format("{:.2f}", record.average())},
                                     {"best", record.best()}}));
        }
        std::vector<app::Bar> bars;
        for (const auto& [label, count] : record.bars()) {
            bars.push_back(app::countBar(label, count));
        }
        console.out() << barChart(bars);
        if (const std::vector<int>& skills = record.skills; !skills.empty()) {
            console.say("    " + text::describeSkills(tr, std::ssize(skills), record.averageSkill(),
                                                      skills.back()));
        }
        if (record.skills.size() > 1) {
            console.out() << lineChart({record.skills.begin(), record.skills.end()}, {0, "0"},
                                       {100, "100"}, tr("oldest"), tr("latest"));
        }
    }
    if (stats.fermiAssisted > 0) {
        console.say(tr("Assisted games, left out of averages and bests: {games}",
                       {{"games", stats.fermiAssisted}}));
        console.say(text::explainAssisted(tr));
    }
}

/// Shows the locks' totals, and each rule set's first tries.
void showLocks(Console& console, const Statistics& stats) {
    const text::Language& tr = console.tr;
    console.say('\n' +
                tr.labelled(console.tinted(tr("Locks"), Tone::Strong),
                            tr("{played} tried, {opened} opened",
                               {{"played", stats.locksPlayed}, {"opened", stats.locksOpened}})));
    for (const auto& [name, record] : stats.locks) {
        console.say("  " + tr("{rules}: {opened} opened unaided, {first} at the first try.",
                              {{"rules", text::describeVariant(tr, name)},
                               {"opened", record.won},
                               {"first", record.firstTries()}}));
    }
}

/// Shows each game's figures and charts.
void showText(Console& console, const Statistics& stats) {
    const text::Language& tr = console.tr;
    if (stats.unreadable > 0) {
        console.say(tr(plural("{count} game cannot be read, and is left out.",
                              "{count} games cannot be read, and are left out.", stats.unreadable)),
                    Tone::Bad);
    }
    if (stats.days.streak.longest > 0) {
        showDays(console, stats.days);
    }
    showFermi(console, stats);
    if (stats.locksPlayed > 0) {
        showLocks(console, stats);
    }
    const MatchRecord& all = stats.roshambo;
    console.say(
        '\n' +
        tr.labelled(console.tinted(tr("RoShamBo"), Tone::Strong),
                    tr("{won} won, {lost} lost, {tied} tied",
                       {{"won", all.userWins}, {"lost", all.computerWins}, {"tied", all.ties}})));
    for (const auto& [name, record] : stats.opponents) {
        console.say("  " +
                    tr("Against {opponent}", {{"opponent", text::introduce(tr, name).name}}));
        console.out() << barChart({app::countBar(tr("Won"), record.userWins),
                                   app::countBar(tr("Lost"), record.computerWins),
                                   app::countBar(tr("Tied"), record.ties)});
    }
    const std::int64_t spins = stats.casino.spins;
    console.say('\n' + tr.labelled(console.tinted(tr("Casino Royale"), Tone::Strong),
                                   tr(plural("{count} spin, {money} net of credit",
                                             "{count} spins, {money} net of credit", spins,
                                             {{"money", stats.casino.net}}))));
    if (stats.capped) {
        console.say("  " + text::explainCap(tr));
    }
    if (stats.casino.spins > 0) {
        console.say("  " + text::explainCredit(tr));
        std::vector<Money> amounts(stats.balance.size());
        std::ranges::transform(stats.balance, amounts.begin(), &BalancePoint::net);
        console.out() << lineChart(amounts, "0",
                                   tr(plural("{count} spin", "{count} spins", spins)));
    }
}

/// Matches under the keys that scripts rely on.
Json toJson(const MatchRecord& record) {
    return {{"user_wins", record.userWins},
            {"computer_wins", record.computerWins},
            {"ties", record.ties}};
}

/// One rule set's games, with null for the figures that need a win.
Json toJson(const FermiRecord& record) {
    Json json{{"won", record.won},
              {"lost", record.lost},
              {"average", record.won > 0 ? Json(record.average()) : Json()},
              {"best", record.won > 0 ? Json(record.best()) : Json()},
              {"streak", record.streak.current},
              {"longest_streak", record.streak.longest},
              {"daily_streak", record.dailyStreak.current},
              {"longest_daily_streak", record.dailyStreak.longest},
              {"skills", record.skills},
              {"distribution", Json::object()}};
    for (const auto& [guesses, games] : record.distribution) {
        json["distribution"][std::to_string(guesses)] = games;
    }
    return json;
}

/// The whole of `--json`.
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
                {"capped", stats.capped},
                {"balance", Json::array()}}}};
    for (const auto& [name, record] : stats.ruleSets) {
        json["fermi"]["rule_sets"][printable(name)] = toJson(record);
    }
    json["locks"] = {{"played", stats.locksPlayed},
                     {"opened", stats.locksOpened},
                     {"rule_sets", Json::object()}};
    for (const auto& [name, record] : stats.locks) {
        json["locks"]["rule_sets"][printable(name)] = {
            {"opened", record.won},
            {"first_try", record.firstTries()},
            {"daily_streak", record.dailyStreak.current},
            {"longest_daily_streak", record.dailyStreak.longest}};
    }
    json["days"] = {{"streak", stats.days.streak.current},
                    {"longest_streak", stats.days.streak.longest},
                    {"stars", stats.days.stars}};
    json["unreadable"] = stats.unreadable;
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
                const Statistics stats = gatherStatistics(*openHistory(console), cli::localDate());
                if (*json) {
                    console.say(toJson(stats).dump(2));
                } else {
                    showText(console, stats);
                }
            }};
}

} // namespace parlor::console
