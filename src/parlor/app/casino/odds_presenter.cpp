/// @file
/// Reading a plan, and turning its forecasts into cards.
#include <parlor/app/casino/odds_presenter.hpp>

#include <parlor/app/casino/forms.hpp>
#include <parlor/text/casino.hpp>

#include <span>

namespace parlor::app {
namespace {

using namespace casino::odds;

/// A plan's forecast, or why there is none.
struct Result {
    Plan plan;
    std::optional<Forecast> forecast;
    Message refusal;
};

/// The work of forecasting a plan, and then each system beside it.
Job<std::vector<Result>> oddsJob(const Plan& chosen) {
    return [chosen](const std::stop_token& stop) {
        std::vector<Result> results;
        for (const Plan& plan : withComparison(chosen)) {
            try {
                results.push_back({plan, forecast(plan, stop), {}});
            } catch (const InvalidArgumentException& refusal) {
                results.push_back({plan, {}, refusal.message()});
            }
        }
        return results;
    };
}

/// A system's name as it reads on its own.
std::string titleOf(const text::Language& tr, System system) {
    return tr(std::array{msgIn("betting system", "Flat"), msgIn("betting system", "Martingale"),
                         msgIn("betting system", "Bold")}
                  .at(static_cast<std::size_t>(system)));
}

/// The chosen plan's figures and its histogram.
Card spreadCard(const text::Language& tr, const Result& result) {
    if (!result.forecast) {
        return {.parts = {Lines{{tr(result.refusal), Look::Error}}}};
    }
    const Forecast& forecast = *result.forecast;
    const Figures figures{{text::average(forecast.expectedNetCents), tr("Expected result")},
                          {text::percent(forecast, forecast.broke), tr("Go broke")},
                          {text::percent(forecast, forecast.ahead), tr("End ahead")}};
    std::vector<Bar> bars;
    for (const Bin& bin : histogram(forecast.outcomes, result.plan.goal)) {
        bars.push_back({text::describeBin(tr, bin), bin.probability, text::percent(bin.probability),
                        bin.from > result.plan.bankroll ? Tint::Good : Tint::Accent});
    }
    const std::string note =
        text::joined({tr("The median final balance is {median}; the 5th and 95th percentiles are "
                         "{low} and {high}.",
                         {{"median", quantile(forecast.outcomes, 0.5)},
                          {"low", quantile(forecast.outcomes, 0.05)},
                          {"high", quantile(forecast.outcomes, 0.95)}}),
                      forecast.goal ? tr("The chance of reaching {goal} is {chance}.",
                                         {{"goal", *result.plan.goal},
                                          {"chance", text::percent(forecast, *forecast.goal)}})
                                    : "",
                      text::joined(text::caveats(tr, result.plan, forecast))});
    return {.parts = {figures, barChart(tr, tr("Final balance, and its chance"), bars),
                      Lines{{note, Look::Note}}}};
}

/// Each system's chance of reaching one goal.
Card comparisonCard(const text::Language& tr, std::span<const Result> results) {
    std::vector<Bar> bars;
    Lines notes;
    for (const auto& [plan, forecast, refusal] : results) {
        const std::string name = titleOf(tr, plan.system);
        if (forecast) {
            bars.push_back({name, *forecast->goal, text::percent(*forecast, *forecast->goal)});
            notes.push_back({tr("{system}: expected result {expected}, broke {chance}",
                                {{"system", name},
                                 {"expected", text::average(forecast->expectedNetCents)},
                                 {"chance", text::percent(*forecast, forecast->broke)}}),
                             Look::Note});
        } else {
            notes.push_back({tr.labelled(name, tr(refusal)), Look::Error});
        }
    }
    return {.parts = {Lines{{tr("The three systems, aiming for {goal}",
                                {{"goal", *results.front().plan.goal}}),
                             Look::Heading}},
                      barChart(tr, tr("System, and its chance of reaching the goal"), bars, 1),
                      notes}};
}

} // namespace

OddsPresenter::OddsPresenter(Stage& shared, const HouseRules& rules)
    : Presenter(shared, msg("Odds")), results_{tr("Results")} {
    plan_.rules = rules;
    std::vector<Option> systems(allSystems.size());
    std::ranges::transform(allSystems, systems.begin(),
                           [this](System system) { return Option{titleOf(tr, system)}; });
    form_.addText({"bankroll", tr("Bankroll"), plan_.bankroll.toString()}, plan_.bankroll,
                  readBankroll);
    form_.addText({"wager", tr("Wager"), plan_.wager.toString()}, plan_.wager, readStake).beside();
    form_.addText({"spins", tr("Spins"), textOf(plan_.spins)}, plan_.spins, readSpins).beside();
    form_
        .addText({"goal", tr("Goal"), {}, tr(msgIn("goal", "None"))}, plan_.goal,
                 ifFilled(readStake))
        .beside();
    form_.addChoice("system", tr("System"), systems, plan_.system, allSystems);
    form_.addChoice("type", tr("Player"), {{tr("Basic")}, {tr("Premium")}}, plan_.type, playerTypes)
        .beside();
    form_.changed = [this](Form&, std::string_view) { recompute(); };
    addCommand("table", msg("To the &table"), "Ctrl+O", [this] { open(Screen::Casino); });
    addCommand("rules", msg("&House rules…"), "Ctrl+,", [this] { askRules(); });
}

void OddsPresenter::enter() {
    stage.cues.focus = "bankroll";
    if (!upToDate_) {
        recompute();
    }
}

void OddsPresenter::setRules(const HouseRules& rules) {
    plan_.rules = rules;
    recompute();
}

void OddsPresenter::askRules() {
    show(houseRules(tr, plan_.rules,
                    tr("These rules are for the odds alone; the table keeps its own."),
                    [this](const HouseRules& chosen) { setRules(chosen); }));
}

std::string OddsPresenter::help() const {
    return tr("These odds are exact, not sampled. Play stops after the spins, at or above the "
              "goal, or at zero, before any credit.\n\n"
              "Flat always stakes the wager. Martingale doubles its stake after a loss. Bold "
              "stakes the least that would reach the goal. Without a goal, bold play and the "
              "comparison aim for double the bankroll.\n\n"
              "A system changes the spread of outcomes, but every dollar staked loses the house "
              "edge on average.");
}

void OddsPresenter::recompute() {
    upToDate_ = false;
    if (form_.read(tr) != nullptr) {
        stage.jobs.stop();
        status_ = tr("The figures below are out of date until that is mended.");
        return;
    }
    status_ = tr("Working it out…");
    stage.jobs.start(oddsJob(plan_), [this](const std::vector<Result>& results) {
        const Result& chosen = results.front();
        upToDate_ = true;
        ++results_.edition;
        results_.cards = {spreadCard(tr, chosen),
                          comparisonCard(tr, std::span(results).subspan(1))};
        status_ = text::joined({text::describeRules(tr, plan_.rules),
                                tr("House edge: {edge}.", {{"edge", text::edgeOf(plan_.rules)}})});
        stage.announce(chosen.forecast
                           ? tr("Expected result: {expected}",
                                {{"expected", text::average(chosen.forecast->expectedNetCents)}})
                           : tr(chosen.refusal));
    });
}

} // namespace parlor::app
