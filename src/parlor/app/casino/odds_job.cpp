/// @file
/// Turning a plan's forecasts into cards.
#include <parlor/app/casino/odds_job.hpp>

#include <parlor/casino/odds/crowd.hpp>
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

constexpr int crowdSize = 1000;

/// Marks on the bars of some bins where a crowd ended, and sums that up.
Line addCrowd(const text::Language& tr, const Plan& plan, const std::vector<Money>& crowd,
              const std::vector<Bin>& bins, std::vector<Bar>& bars) {
    std::vector<int> counts(bins.size());
    for (const Money balance : crowd) {
        const auto above = std::ranges::upper_bound(bins, balance, {}, &Bin::from) - bins.begin();
        ++counts.at(static_cast<std::size_t>(std::max<std::ptrdiff_t>(above - 1, 0)));
    }
    for (std::size_t index = 0; index < bars.size(); ++index) {
        bars[index].observed = static_cast<double>(counts[index]) / crowdSize;
        bars[index].figure += " · " + std::to_string(counts[index]);
    }
    return {tr("Of 1,000 players, {ahead} ended ahead and {broke} went broke. The dots show where "
               "they ended.",
               {{"ahead",
                 std::ranges::count_if(crowd, [&plan](Money end) { return end > plan.bankroll; })},
                {"broke", std::ranges::count(crowd, Money())}}),
            Look::Hint};
}

/// The chosen plan's figures and its histogram, with a crowd if there is a seed for one.
Card spreadCard(const text::Language& tr, const Result& result, std::optional<int> seed,
                const std::stop_token& stop) {
    if (!result.forecast) {
        return {.parts = {Lines{{tr(result.refusal), Look::Error}}}};
    }
    const Forecast& forecast = *result.forecast;
    const text::Chances chances = text::chancesOf(tr, result.plan, forecast);
    Figures figures{{text::average(forecast.expectedNetCents), tr("Expected result")},
                    {chances.broke, tr("Go broke")},
                    {chances.ahead, tr("End ahead")}};
    if (forecast.bestWager) {
        figures.push_back({forecast.bestWager->toString(), tr("Best first wager")});
    }
    if (!result.plan.spins) {
        figures.push_back({text::averageSpins(forecast.expectedSpins), tr("Expected spins")});
    }
    std::vector<Bar> bars;
    const std::vector<Bin> bins = histogram(forecast.outcomes, result.plan);
    bars.reserve(bins.size());
    for (const Bin& bin : bins) {
        bars.push_back({text::describeBin(tr, bin), bin.probability,
                        text::describeChance(tr, bin.probability, forecast.dropped),
                        bin.from > result.plan.bankroll ? Tint::Good : Tint::Accent});
    }
    const std::string note = text::joined(
        {tr("A typical player ends with {median}. Nine in ten end between {low} and {high}.",
            {{"median", quantile(forecast.outcomes, 0.5)},
             {"low", quantile(forecast.outcomes, 0.05)},
             {"high", quantile(forecast.outcomes, 0.95)}}),
         forecast.goal ? tr("The chance of reaching {goal} is {chance}.",
                            {{"goal", *result.plan.goal}, {"chance", chances.goal}})
                       : "",
         text::joined(text::caveats(tr, result.plan, forecast))});
    Lines lines{{note, Look::Note}};
    try {
        if (seed) {
            const auto crowd =
                playCrowd(result.plan, crowdSize, Random(static_cast<std::uint64_t>(*seed)), stop);
            lines.insert(lines.begin(), addCrowd(tr, result.plan, crowd, bins, bars));
        }
    } catch (const InvalidArgumentException& refusal) {
        lines.insert(lines.begin(), {tr(refusal.message()), Look::Error});
    }
    return {.parts = {figures, barChart(tr, tr("Final balance, and its chance"), bars), lines}};
}

/// Each system's chance of reaching one goal. Its other figures are given only if the player set
/// that goal, for otherwise they would be of a game that stops where the player's goes on.
Card comparisonCard(const text::Language& tr, std::span<const Result> results, bool goalIsSet) {
    std::vector<Bar> bars;
    Lines notes;
    for (const auto& [plan, forecast, refusal] : results) {
        const std::string name = titleOf(tr, plan.system);
        std::string outcome = tr(refusal);
        if (forecast) {
            const text::Chances chances = text::chancesOf(tr, plan, *forecast);
            bars.push_back({name, *forecast->goal, chances.goal});
            outcome = !goalIsSet
                          ? ""
                          : tr("Expected result: {expected}. Chance of going broke: {chance}.",
                               {{"expected", text::average(forecast->expectedNetCents)},
                                {"chance", chances.broke}});
        }
        notes.push_back(
            {text::joined({text::explainSystem(tr, plan.system), outcome}), Look::Note});
    }
    return {.parts = {Lines{{tr("The four systems, aiming for {goal}",
                                {{"goal", *results.front().plan.goal}}),
                             Look::Heading}},
                      barChart(tr, tr("System, and its chance of reaching the goal"), bars, 1),
                      notes}};
}

} // namespace

OddsResult OddsJob::run(const text::Language& tr, const std::stop_token& stop) const {
    std::vector<Result> results;
    for (const Plan& each : withComparison(plan)) {
        if (!results.empty() && each.system == plan.system && each.goal == results[0].plan.goal) {
            results.push_back(results[0]);
            continue;
        }
        try {
            results.push_back({each, forecast(each, stop), {}});
        } catch (const InvalidArgumentException& refusal) {
            results.push_back({each, {}, refusal.message()});
        }
    }
    const Result& chosen = results.front();
    return {{spreadCard(tr, chosen, crowdSeed, stop),
             comparisonCard(tr, std::span(results).subspan(1), plan.goal.has_value())},
            chosen.forecast ? tr("Expected result: {expected}",
                                 {{"expected", text::average(chosen.forecast->expectedNetCents)}})
                            : tr(chosen.refusal),
            chosen.forecast ? text::asCsv(chosen.forecast->outcomes) : ""};
}

std::string titleOf(const text::Language& tr, casino::odds::System system) {
    return tr(std::array{msgIn("betting system", "Flat"), msgIn("betting system", "Martingale"),
                         msgIn("betting system", "Bold"), msgIn("betting system", "Optimal")}
                  .at(static_cast<std::size_t>(system)));
}

} // namespace parlor::app
