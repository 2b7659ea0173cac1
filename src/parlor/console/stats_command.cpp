/// @file
/// `parlor stats`.
#include <parlor/console/commands.hpp>

#include <parlor/app/casino/statistics.hpp>
#include <parlor/app/fermi/statistics.hpp>
#include <parlor/app/home/statistics.hpp>
#include <parlor/app/locks/statistics.hpp>
#include <parlor/app/roshambo/statistics.hpp>
#include <parlor/cli/clock.hpp>
#include <parlor/console/cards.hpp>
#include <parlor/core/text.hpp>
#include <parlor/fermi/locks/lock.hpp>
#include <parlor/text/fermi.hpp>

#include <nlohmann/json.hpp>

namespace parlor::console {
namespace {

using Json = nlohmann::ordered_json;

/// Matches under the keys that scripts rely on.
Json toJson(const app::MatchRecord& record) {
    return {{"user_wins", record.userWins},
            {"computer_wins", record.computerWins},
            {"ties", record.ties}};
}

/// One rule set's games, with null for the figures that need a win.
Json toJson(const app::FermiRecord& record) {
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

/// Fermi's part of `--json`.
Json toJson(const app::FermiStatistics& stats) {
    Json json{{"played", stats.played},
              {"won", stats.won},
              {"assisted", stats.assisted},
              {"rule_sets", Json::object()}};
    for (const auto& [name, record] : stats.ruleSets) {
        json["rule_sets"][printable(name)] = toJson(record);
    }
    return json;
}

/// The locks' part.
Json toJson(const app::LockStatistics& stats) {
    Json json{{"played", stats.played}, {"opened", stats.opened}, {"rule_sets", Json::object()}};
    for (const auto& [name, record] : stats.ruleSets) {
        json["rule_sets"][printable(name)] = {{"opened", record.opened},
                                              {"first_try", record.firstTries},
                                              {"daily_streak", record.dailyStreak.current},
                                              {"longest_daily_streak", record.dailyStreak.longest}};
    }
    json["grade"] = stats.grades.back();
    json["grades"] = stats.grades;
    const auto orNull = [](std::optional<int> time) { return time ? Json(*time) : Json(); };
    for (std::size_t level = 0; level < stats.levels.size(); ++level) {
        const app::LevelRecord& record = stats.levels.at(level);
        json["levels"][fermi::locks::levelNames.at(level)] = {
            {"opened", record.opened},
            {"median_seconds", orNull(record.medianSeconds)},
            {"best_seconds", orNull(record.bestSeconds)}};
    }
    return json;
}

/// RoShamBo's part.
Json toJson(const app::RoShamBoStatistics& stats) {
    Json json = toJson(static_cast<const app::MatchRecord&>(stats));
    json["opponents"] = Json::object();
    for (const auto& [name, record] : stats.opponents) {
        json["opponents"][printable(name)] = toJson(record);
    }
    return json;
}

/// The casino's part.
Json toJson(const app::CasinoStatistics& stats) {
    Json json{{"spins", stats.spins},
              {"net_cents", stats.net.cents()},
              {"capped", stats.capped},
              {"balance", Json::array()}};
    for (const auto& [spins, net] : stats.balance) {
        json["balance"].push_back({{"spins", spins}, {"net_cents", net.cents()}});
    }
    return json;
}

/// The key and the value of one kind's part.
std::pair<const char*, Json> partOf(records::GameKind kind, const records::Timeline& timeline) {
    switch (kind) {
    case records::GameKind::Fermi:
        return {"fermi", toJson(app::countFermi(timeline))};
    case records::GameKind::RoShamBo:
        return {"roshambo", toJson(app::countRoShamBo(timeline))};
    case records::GameKind::Casino:
        return {"casino", toJson(app::countCasino(timeline))};
    case records::GameKind::Lock:
        return {"locks", toJson(app::countLocks(timeline))};
    }
    throw std::logic_error("Every kind needs a part.");
}

/// The whole of `--json`.
Json toJson(const records::Timeline& timeline) {
    Json json;
    for (std::size_t kind = 0; kind < records::kindNames.size(); ++kind) {
        const auto [key, part] = partOf(static_cast<records::GameKind>(kind), timeline);
        json[key] = part;
    }
    const records::Days days = timeline.dailies.days();
    json["days"] = {{"streak", days.streak.current},
                    {"longest_streak", days.streak.longest},
                    {"stars", days.stars}};
    json["unreadable"] = timeline.unreadable;
    return json;
}

} // namespace

cli::Command statsCommand(Console& console) {
    const auto json = std::make_shared<bool>();
    return {"stats",
            msg("Show the statistics of the saved games"),
            {jsonFlag(*json)},
            [&console, json] {
                const auto history = openHistory(console);
                if (!*json) {
                    showReport(console,
                               app::reportStatistics(console.tr, *history, cli::localDate()));
                    console.say('\n' + text::explainAssisted(console.tr), Tone::Quiet);
                    return;
                }
                Json all;
                readTimeline(*history, cli::localDate(),
                             [&all](const records::Timeline& timeline) { all = toJson(timeline); });
                console.say(all.dump(2));
            }};
}

} // namespace parlor::console
