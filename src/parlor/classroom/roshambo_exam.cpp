/// @file
/// From a bot's games of RoShamBo to its score and its feedback.
#include <parlor/classroom/exams.hpp>

#include <parlor/classroom/next_step.hpp>
#include <parlor/classroom/own_seats.hpp>
#include <parlor/text/opponents.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <climits>

namespace parlor::classroom {
namespace {

/// The exam.
class RoShamBoExam final : public Exam {
public:
    /// Plays nothing yet.
    RoShamBoExam(const Setting& setting, Field field)
        : setting_(setting), field_(std::move(field)) {}

    Marksheet blankSheet() override {
        const text::Language& tr = setting_.tr;
        Marksheet sheet;
        sheet.title = tr("RoShamBo marks");
        sheet.method =
            tr(plural("{count} game of {throws} against each rival, seed {seed}.",
                      "{count} games of {throws} against each rival, seed {seed}.", field_.games,
                      {{"throws", tr(plural("{count} throw", "{count} throws", field_.throws))},
                       {"seed", setting_.seed}}));
        sheet.legend =
            tr("A score is wins less losses per game, ± its standard error.\nRandom play "
               "scores 0, and a forfeited throw is a loss.");
        sheet.chartLegend =
            tr("Each error bar reaches two standard errors: where two overlap widely, "
               "another seed could change the order.");
        sheet.headings = {tr("Score"), tr("Forfeits")};
        sheet.keys = {"score", "error", "forfeits"};
        for (const Rival& rival : field_.rivals) {
            sheet.keys.push_back(rival.name);
        }
        sheet.plotsHeading = tr("Against each rival");
        sheet.json = nlohmann::ordered_json{{"games", field_.games},
                                            {"throws", field_.throws},
                                            {"seed", std::to_string(setting_.seed)}}
                         .dump();
        sheet.unmarkedJson =
            R"({"score": null, "score_error": null, "against": [], "forfeits": [], "walkovers": 0})";
        Sitting starter{{}, roshamboStarter()};
        sheet.starter = sit(starter);
        sheet.target = setting_.forPages ? target(sheet.starter->score.mean) : std::nullopt;
        return sheet;
    }

    Result sit(Sitting& sitting) override {
        const text::Language& tr = setting_.tr;
        const Performance performance = playField(field_, setting_.seed, sitting);
        std::vector<Estimate> against(performance.scores.size());
        std::ranges::transform(performance.scores, against.begin(), estimateOf);
        const int forfeited = gamesIn(performance.forfeits);
        Result result;
        result.score = meanOf(against);
        result.figures = {withError(result.score), std::to_string(forfeited)};
        result.numbers = {result.score.mean, result.score.error, static_cast<double>(forfeited)};
        result.play = performance.finishedAGame ? performance.play.value : 0;
        nlohmann::ordered_json json{{"score", result.score.mean},
                                    {"score_error", result.score.error}};
        for (std::size_t rival = 0; rival < against.size(); ++rival) {
            const auto [mean, error] = against[rival];
            result.numbers.push_back(mean);
            result.plots.push_back({labelOf(rival), against[rival], withError(against[rival])});
            json["against"].push_back(
                {{"name", field_.rivals[rival].name}, {"mean", mean}, {"error", error}});
        }
        json.update({{"forfeits", toJson(records::GameKind::RoShamBo, performance.forfeits)},
                     {"walkovers", performance.walkovers}});
        result.json = json.dump();
        result.games = setting_.forComparing ? performance.scores : result.games;
        if (performance.walkovers > 0) {
            result.warning = tr(plural("A rival forfeited {count} game, which raises this score.",
                                       "Rivals forfeited {count} games, which raises this score.",
                                       performance.walkovers));
        }
        result.forfeits =
            accountsOf(tr, sitting.name, sitting.dialect, anonymous(performance.forfeits));
        result.nextStep = tr(nextStepAfter(field_, performance));
        if (setting_.forPages) {
            const auto beaten = std::ranges::count_if(
                against, [](const Estimate& each) { return each.mean > each.margin(); });
            result.verdict =
                tr(plural("Your bot was clearly ahead of {beaten} of {count} rival.",
                          "Your bot was clearly ahead of {beaten} of the {count} rivals.",
                          std::ssize(against), {{"beaten", beaten}}));
            result.replay = replayOf(performance);
        }
        for (const std::optional<WorstGame>& worst : performance.worst) {
            if (worst && setting_.forLab) {
                result.recordings.push_back(worst->game);
            }
        }
        return result;
    }

private:
    /// The champion's score, if that beats the starter's. A scale sets a target of its own.
    std::optional<double> target(double starter) {
        Sitting champion{{}, seatOf(*roshambo::opponents::readOpponent("champion"))};
        const double score = std::round(sit(champion).score.mean);
        return score > starter ? std::optional(score) : std::nullopt;
    }

    /// A rival as a student is told of it.
    [[nodiscard]] std::string labelOf(std::size_t index) const {
        const Rival& rival = field_.rivals[index];
        return rival.handedIn && setting_.forPages
                   ? setting_.tr("Rival {number}", {{"number", index + 1}})
                   : rival.name;
    }

    /// Forfeits in which each rival is named in that way.
    [[nodiscard]] Forfeits anonymous(Forfeits forfeits) const {
        for (auto& [reason, forfeit] : forfeits) {
            for (Place& place : forfeit.places) {
                place.rival = labelOf(static_cast<std::size_t>(
                    std::ranges::find(field_.rivals, place.rival, &Rival::name) -
                    field_.rivals.begin()));
            }
        }
        return forfeits;
    }

    /// The end of the worst game, in words; one whose rival has a habit to reveal is preferred.
    [[nodiscard]] Replay replayOf(const Performance& performance) const {
        constexpr int mostThrows = 20;
        const auto worst = std::ranges::min_element(
            performance.worst, {}, [](const std::optional<WorstGame>& each) {
                return each ? std::pair(!each->thinking, each->game.score)
                            : std::pair(true, INT_MAX);
            });
        if (!*worst) {
            return {};
        }
        const auto& [game, thinking] = **worst;
        const auto index = static_cast<std::size_t>(worst - performance.worst.begin());
        const int score = game.score;
        const bool worstOfAll =
            std::ranges::all_of(performance.scores, [&](const std::vector<int>& scores) {
                return std::ranges::min(scores) >= score;
            });
        const text::Language& tr = setting_.tr;
        const Rival& rival = field_.rivals[index];
        const int last = static_cast<int>(game.pairs.size() / 2);
        const int first = std::max(last - mostThrows, 0) + 1;
        return {worstOfAll || !thinking ? tr("Its worst game")
                                        : tr("Its worst game against a rival with a habit"),
                tr("It scored {score} against {rival}. These are throws {first} to {last}.",
                   {{"score", score}, {"rival", labelOf(index)}, {"first", first}, {"last", last}}),
                labelOf(index),
                rival.builtIn ? rival.name : "",
                thinking        ? text::describeThinking(tr, thinking)
                : rival.builtIn ? text::introduce(tr, rival.name).summary
                                : "",
                first,
                game.pairs.substr(2 * static_cast<std::size_t>(first - 1))};
    }

    Setting setting_;
    Field field_;
};

} // namespace

std::unique_ptr<Exam> roshamboExam(const Setting& setting, Field field) {
    return std::make_unique<RoShamBoExam>(setting, std::move(field));
}

} // namespace parlor::classroom
