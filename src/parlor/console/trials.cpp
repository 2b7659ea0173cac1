/// @file
/// The lists of opponents and of challenges.
#include <parlor/console/commands.hpp>

#include <parlor/app/saving/trials.hpp>
#include <parlor/console/columns.hpp>
#include <parlor/console/dialogues.hpp>
#include <parlor/text/challenges.hpp>
#include <parlor/text/opponents.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace parlor::console {
namespace {

using Json = nlohmann::ordered_json;

/// Lists the opponents off the ladder, and then those on it.
void listOpponents(Console& console, bool asJson) {
    const auto all = roshambo::opponents::opponentKinds();
    std::vector<roshambo::opponents::OpponentKind> kinds(all.begin(), all.end());
    std::ranges::stable_sort(kinds, {}, &roshambo::opponents::OpponentKind::rung);
    Json json;
    Rows rows;
    for (const auto& [name, make, rung] : kinds) {
        json["opponents"].push_back({{"name", name}, {"rung", rung == 0 ? Json() : Json(rung)}});
        // The flag takes only the English name.
        const auto [called, summary] = text::introduce(console.tr, name);
        rows.push_back({rung == 0 ? "" : console.tr("Rung {number}", {{"number", rung}}),
                        std::string(name),
                        called == name ? summary : console.tr.labelled(called, summary)});
    }
    console.say(asJson ? json.dump(2) : inColumns(rows));
}

/// Lists each challenge's task, its wheel and the best chance.
void listChallenges(Console& console, bool asJson) {
    const text::Language& tr = console.tr;
    Json json;
    int number = 0;
    for (const auto& [name, plan] : casino::odds::challenges()) {
        const double best = casino::odds::Attempt(++number).bestChance();
        json["challenges"].push_back(
            {{"name", name},
             {"number", number},
             {"bankroll_cents", plan.bankroll.cents()},
             {"goal_cents", plan.goal.value().cents()},
             {"spins", plan.spins.value()},
             {"limit_cents", plan.limit ? Json(plan.limit->cents()) : Json()},
             {"payout", plan.rules.payout()},
             {"highest", plan.rules.highest()},
             {"draws", plan.rules.draws()},
             {"p_goal", best}});
        if (!asJson) {
            console.say(
                fmt::format("{}  {:<12}{}\n{:15}{}\n{:15}{}", number, name,
                            text::describeTask(tr, plan), "", text::describeRules(tr, plan.rules),
                            "", tr.labelled(tr("Best chance"), text::describeChance(tr, best))));
        }
    }
    if (asJson) {
        console.say(json.dump(2));
    }
}

/// A command that lists something as text or JSON.
cli::Command listing(const char* name, const Message& summary, Console& console,
                     void (*list)(Console&, bool)) {
    const auto json = std::make_shared<bool>();
    return {name, summary, {jsonFlag(*json)}, [&console, json, list] { list(console, *json); }};
}

} // namespace

void showTrials(Console& console, const app::Trials& series, app::Archive& archive) {
    const app::ListView view = app::trialsOf(console.tr, series, archive.standings());
    console.say(view.intro);
    for (const app::ListItem& trial : view.items) {
        const std::string number = trial.art.empty() ? std::to_string(trial.number) + ". " : "";
        const std::string state = trial.state.empty() ? "" : "  (" + trial.state + ')';
        console.say(fmt::format("  {} {}{}{}", trial.done ? console.tinted("✓", Tone::Good) : "·",
                                number, trial.name, state));
    }
    console.say(view.summary + '\n');
}

cli::Command opponentsCommand(Console& console) {
    return listing("opponents", msg("List the opponents, and their rungs of the ladder"), console,
                   listOpponents);
}

cli::Command challengesCommand(Console& console) {
    return listing("challenges", msg("List the challenges, and the best chance in each"), console,
                   listChallenges);
}

} // namespace parlor::console
