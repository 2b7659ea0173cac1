/// @file
/// `parlor roshambo grade`.
#include <parlor/console/commands.hpp>

#include <parlor/arena/field.hpp>
#include <parlor/console/bots/flags.hpp>
#include <parlor/console/bots/grading.hpp>
#include <parlor/core/text.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace parlor::console {
namespace {

using Json = nlohmann::ordered_json;

/// What the flags ask for.
struct Request : Grading {
    arena::Field field;
    arena::Entries rivals;
};

/// A performance, summed up.
struct Score {
    std::vector<classroom::Estimate> against;
    classroom::Estimate overall;
};

/// Sums up each rival's games, and then the rivals.
Score scoreOf(const arena::Performance& performance) {
    Score score{std::vector<classroom::Estimate>(performance.scores.size()), {}};
    std::ranges::transform(performance.scores, score.against.begin(), classroom::estimateOf);
    score.overall = meanOf(score.against);
    return score;
}

/// What a student is told first.
std::string verdictOn(const text::Language& tr, const Score& score,
                      const std::vector<double>& merits) {
    const auto beaten = std::ranges::count_if(score.against, [](const classroom::Estimate& each) {
        return each.mean > (std::isnan(each.error) ? 0 : 2 * each.error);
    });
    return text::joined({tr(plural("Your bot was clearly ahead of {beaten} of {count} rival.",
                                   "Your bot was clearly ahead of {beaten} of the {count} rivals.",
                                   std::ssize(score.against), {{"beaten", beaten}})),
                         merits.size() < 3
                             ? ""
                             : tr("The middle score in the class was {score}.",
                                  {{"score", fmt::format("{:.1f}", medianOf(merits))}})});
}

/// One bot's mark, but for its rank and its verdict.
Mark markOf(const text::Language& tr, const arena::Field& field, const std::string& name,
            const arena::Performance& performance) {
    const Score score = scoreOf(performance);
    const int forfeited = gamesIn(performance.forfeits);
    Mark mark;
    mark.name = name;
    mark.value = score.overall;
    mark.figures = {withError(score.overall), std::to_string(forfeited)};
    mark.numbers = {score.overall.mean, score.overall.error, static_cast<double>(forfeited)};
    for (std::size_t rival = 0; rival < score.against.size(); ++rival) {
        mark.numbers.push_back(score.against[rival].mean);
        mark.plots.push_back(
            {field.rivals[rival].name, score.against[rival], withError(score.against[rival])});
    }
    if (performance.walkovers > 0) {
        mark.warning = tr(plural("A rival forfeited {count} game, which raises this score.",
                                 "Rivals forfeited {count} games, which raises this score.",
                                 performance.walkovers));
    }
    mark.forfeits = accountsOf(tr, name, performance.forfeits);
    return mark;
}

/// The sheet's own words, with no marks yet.
Marksheet blankSheet(const text::Language& tr, const Request& request) {
    const arena::Field& field = request.field;
    Marksheet sheet;
    sheet.title = tr("RoShamBo marks");
    sheet.method =
        tr(plural("{count} game of {throws} against each rival, seed {seed}.",
                  "{count} games of {throws} against each rival, seed {seed}.", field.games,
                  {{"throws", tr(plural("{count} throw", "{count} throws", field.throws))},
                   {"seed", request.marking.seed}}));
    sheet.legend = tr("A score is wins less losses per game, ± its standard error.\nRandom play "
                      "scores 0, and a forfeited throw is a loss.");
    sheet.chartLegend = tr("Each error bar reaches two standard errors: where two overlap widely, "
                           "another seed could change the order.");
    sheet.headings = {tr("Score"), tr("Forfeits")};
    sheet.keys = {"score", "error", "forfeits"};
    for (const arena::Entry& rival : field.rivals) {
        sheet.keys.push_back(rival.name);
    }
    sheet.plotsHeading = tr("Against each rival");
    return sheet;
}

/// One bot's result under the keys that scripts rely on.
Json asJson(const Mark& mark, const arena::Performance& performance) {
    Json json{{"name", mark.name},
              {"rank", mark.rank},
              {"score", mark.value.mean},
              {"score_error", mark.value.error}};
    for (const Plot& rival : mark.plots) {
        json["against"].push_back(
            {{"name", rival.label}, {"mean", rival.value.mean}, {"error", rival.value.error}});
    }
    json["forfeits"] = toJson(records::GameKind::RoShamBo, performance.forfeits);
    json["walkovers"] = performance.walkovers;
    return json;
}

/// Marks the bots, and shows the result.
void grade(Console& console, Request& request, const app::RoShamBoSettings& settings) {
    const text::Language& tr = console.tr;
    arena::Field& field = request.field;
    field.rivals = botsOf(tr, request.rivals);
    field.rivals = field.rivals.empty() ? arena::ladder() : field.rivals;
    const auto performances = sitAll(tr, request, settings, [&](arena::Sitting& sitting) {
        return playField(field, request.marking, sitting);
    });
    std::vector<double> merits(performances.size());
    std::ranges::transform(performances, merits.begin(), [](const arena::Performance& each) {
        return scoreOf(each).overall.mean;
    });
    Marksheet sheet = blankSheet(tr, request);
    Json json{{"games", field.games},
              {"throws", field.throws},
              {"seed", std::to_string(request.marking.seed)}};
    for (const auto [index, place] : rank(merits)) {
        Mark& mark = sheet.marks.emplace_back(
            markOf(tr, field, request.marking.bots[index].name, performances[index]));
        mark.rank = place;
        mark.verdict = verdictOn(tr, scoreOf(performances[index]), merits);
        json["bots"][index] = asJson(mark, performances[index]);
    }
    publish(console, request, performances, std::move(sheet), std::move(json));
}

} // namespace

cli::Command gradeCommand(Console& console, app::RoShamBoSettings& settings) {
    const auto request = std::make_shared<Request>();
    const auto addRivals = [request](std::string_view text) {
        for (const std::string_view rival :
             text.starts_with("exec:") ? std::vector{text} : split(text, ',')) {
            request->rivals.add(trim(rival));
        }
    };
    const app::Flags flags{
        botsFlag(msg("One or more: a file, a folder, a built-in opponent or exec:COMMAND"),
                 request->entries),
        {"--against", "BOT,…", msg("The rivals, in place of the ladder"), addRivals},
        app::integerFlag("--games", msg("Games against each rival (default 10)"),
                         request->field.games, 1, 1'000'000),
        app::integerFlag("--throws", msg("Throws in each game (default 300)"),
                         request->field.throws, 1, 10'000'000)};
    return {"grade", msg("Mark bots, each against the same rivals on the same seeds"),
            flags + gradingFlags(*request, settings, roshamboPace),
            [&console, &settings, request] { grade(console, *request, settings); }};
}

} // namespace parlor::console
