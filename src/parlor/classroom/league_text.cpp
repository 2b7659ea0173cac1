#include <parlor/classroom/league_text.hpp>

#include <parlor/classroom/csv.hpp>
#include <parlor/classroom/exports.hpp>
#include <parlor/classroom/reception.hpp>

#include <nlohmann/json.hpp>

namespace parlor::classroom {

std::string methodOf(const text::Language& tr, const League& league) {
    return tr(
        plural("{count} game of {throws} for each pair, seed {seed}.",
               "{count} games of {throws} for each pair, seed {seed}.", league.length.games,
               {{"throws", tr(plural("{count} throw", "{count} throws", league.length.throws))},
                {"seed", league.seed}}));
}

std::string explainLeague(const text::Language& tr) {
    return text::joined(
        {tr("Bots are ranked by matches won, and then by matches drawn."),
         tr("A match is drawn unless one side leads by more than luck could explain."),
         tr("Return is wins less losses per game, ± its standard error.")},
        "\n");
}

std::string asCsv(const League& league) {
    std::string csv = "rank,name,won,drawn,lost,return,error,forfeits,id,late,status\r\n";
    for (const std::size_t index : league.ranked()) {
        const Standing& bot = league.standings[index];
        csv += bot.played()
                   ? fmt::format("{},{},{},{},{},{},{},{}", bot.rank, cellOf(bot.student.name),
                                 bot.won, bot.drawn, bot.lost, figureOf(bot.meanReturn.mean),
                                 figureOf(bot.meanReturn.error), gamesIn(bot.forfeits))
                   : fmt::format(",{},,,,,,", cellOf(bot.student.name));
        csv += fmt::format(",{},{:d},{}\r\n", bot.student.id ? cellOf(*bot.student.id) : "",
                           bot.student.late, nameOf(bot.reception.status));
    }
    return forSpreadsheet(csv);
}

std::string asJson(const League& league) {
    using Json = nlohmann::ordered_json;
    Json json{{"games", league.length.games},
              {"throws", league.length.throws},
              {"seed", std::to_string(league.seed)}};
    for (const Standing& standing : league.standings) {
        const Json figures{{"rank", standing.rank},
                           {"won", standing.won},
                           {"drawn", standing.drawn},
                           {"lost", standing.lost},
                           {"return", standing.meanReturn.mean},
                           {"return_error", standing.meanReturn.error},
                           {"exploitability", standing.exploitability.mean},
                           {"exploitability_error", standing.exploitability.error},
                           {"aggregate", standing.aggregate.mean},
                           {"aggregate_error", standing.aggregate.error}};
        Json bot = toJson(standing.student, standing.reception);
        for (const auto& figure : figures.items()) {
            bot[figure.key()] = standing.played() ? figure.value() : Json();
        }
        bot["forfeits"] = toJson(records::GameKind::RoShamBo, standing.forfeits);
        for (const auto& result : standing.against) {
            bot["against"].push_back(result ? Json{{"mean", result->mean}, {"error", result->error}}
                                            : Json());
        }
        json["bots"].push_back(bot);
    }
    return json.dump(2);
}

} // namespace parlor::classroom
