/// @file
/// Describing charts, and choosing their axes.
#include <parlor/app/kit/report.hpp>

#include <algorithm>
#include <cmath>

namespace parlor::app {
namespace {

/// A round whole gap that divides an axis of this length into about four.
double tickGap(double range) {
    const double power = std::pow(10, std::floor(std::log10(std::max(range / 4, 1.0))));
    for (const double factor : {1, 2, 5}) {
        if (range <= 4 * factor * power) {
            return factor * power;
        }
    }
    return 10 * power;
}

/// An amount on an axis as currency, without needless cents.
std::string moneyLabel(double cents) {
    const std::string label =
        Money::fromCents(std::llround(std::clamp(cents, -9e18, 9e18))).toString();
    return label.substr(0, label.find(".00"));
}

} // namespace

BarChart barChart(const text::Language& tr, const std::string& caption,
                  const std::vector<Bar>& bars, double full) {
    std::string description = caption;
    for (const Bar& bar : bars) {
        description += ". " + tr.labelled(bar.label, bar.figure);
        full = std::max({full, bar.size, bar.observed.value_or(0)});
    }
    return {caption, bars, full > 0 ? full : 1, description};
}

LineChart withAxes(LineChart chart) {
    double least = chart.series.at(0).points.at(0).second;
    double most = least;
    for (const Series& line : chart.series) {
        for (const auto& [spins, cents] : line.points) {

            least = std::min(least, cents);
            most = std::max(most, cents);
        }
    }
    // All but the smallest balances get whole dollars, which read best.
    const double gap = tickGap(std::max(most - least, most < 400 ? 100.0 : 400.0));
    const double low = std::floor(least / gap);
    const auto gaps = std::max(static_cast<int>(std::ceil(most / gap) - low), 1);
    for (int tick = 0; tick <= gaps; ++tick) {
        chart.levels.push_back({(low + tick) * gap, moneyLabel((low + tick) * gap)});
    }
    return withMarks(std::move(chart));
}

LineChart withMarks(LineChart chart) {
    for (const Series& line : chart.series) {
        chart.spins = std::max(chart.spins, line.points.empty() ? 0 : line.points.back().first);
    }
    for (int tick = 0; tick * tickGap(chart.spins) <= chart.spins; ++tick) {
        const double spins = tick * tickGap(chart.spins);
        chart.marks.push_back({spins, std::to_string(std::llround(spins))});
    }
    return chart;
}

} // namespace parlor::app
