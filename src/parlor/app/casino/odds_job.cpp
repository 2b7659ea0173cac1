/// @file
/// Turning a plan's forecasts into cards.
#include <parlor/app/casino/odds_job.hpp>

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

OddsResult OddsJob::run(const text::Language& tr, const std::stop_token& stop) const {
    std::vector<Result> results;
    for (const Plan& each : withComparison(plan)) {
        try {
            results.push_back({each, forecast(each, stop), {}});
        } catch (const InvalidArgumentException& refusal) {
            results.push_back({each, {}, refusal.message()});
        }
    }
    const Result& chosen = results.front();
    return {{spreadCard(tr, chosen), comparisonCard(tr, std::span(results).subspan(1))},
            chosen.forecast ? tr("Expected result: {expected}",
                                 {{"expected", text::average(chosen.forecast->expectedNetCents)}})
                            : tr(chosen.refusal)};
}

std::string titleOf(const text::Language& tr, casino::odds::System system) {
    return tr(std::array{msgIn("betting system", "Flat"), msgIn("betting system", "Martingale"),
                         msgIn("betting system", "Bold")}
                  .at(static_cast<std::size_t>(system)));
}

} // namespace parlor::app
