#include <parlor/console/charts.hpp>

#include <parlor/console/columns.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace parlor::console {

std::string barChart(const std::vector<app::Bar>& bars) {
    constexpr double longest = 40;
    std::size_t labelWidth = 0;
    double largest = 0;
    for (const app::Bar& bar : bars) {
        labelWidth = std::max(labelWidth, widthOf(bar.label));
        largest = std::max(largest, bar.size);
    }
    std::string chart;
    for (const auto& [label, size, figure, tint, observed] : bars) {
        const long length = size > 0 ? std::lround(longest * size / largest) : 0;
        chart +=
            fmt::format("    {} │{:█<{}} {}\n", flushRight(label, labelWidth), "", length, figure);
    }
    return chart;
}

std::string lineChart(const app::LineChart& chart) {
    constexpr long rows = 8;
    constexpr std::size_t columns = 56;
    const auto& points = chart.series.at(0).points;
    const app::Tick& bottom = chart.levels.front();
    const app::Tick& top = chart.levels.back();
    const std::size_t labelWidth = std::max(widthOf(top.label), widthOf(bottom.label));

    std::string text;
    for (long row = rows; row >= 0; --row) {
        const std::string& label = row == 0 ? bottom.label : top.label;
        std::string line = "    " + flushRight(row % rows == 0 ? label : "", labelWidth) + " │";
        for (std::size_t column = 0; column <= columns; ++column) {
            const double value =
                points.at((column * (points.size() - 1) + columns / 2) / columns).second;
            line += std::lround(rows * (value - bottom.value) / (top.value - bottom.value)) == row
                        ? "•"
                        : " ";
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    const std::string first = fmt::format("{:<4.0f}", points.front().first);
    const std::string last = fmt::format("{:.0f}", points.back().first);
    const std::string middle =
        flushRight(chart.axis, (columns + widthOf(chart.axis)) / 2 - first.size());
    return text + fmt::format("    {0:{1}} └{0:─<{2}}\n    {0:{1}}  {3}{4}\n", "", labelWidth,
                              columns + 1, flushLeft(first + middle, columns + 1 - last.size()),
                              last);
}

} // namespace parlor::console
