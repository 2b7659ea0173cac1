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
    for (const auto& [label, size, figure, tint] : bars) {
        const long length = size > 0 ? std::lround(longest * size / largest) : 0;
        chart +=
            fmt::format("    {} │{:█<{}} {}\n", flushRight(label, labelWidth), "", length, figure);
    }
    return chart;
}

std::string lineChart(const std::vector<double>& values, const app::Tick& bottom,
                      const app::Tick& top, const std::string& first, const std::string& last) {
    constexpr long rows = 8;
    constexpr std::size_t columns = 56;
    const double range = std::max(top.value - bottom.value, 1.0);
    const std::size_t labelWidth = std::max(widthOf(top.label), widthOf(bottom.label));

    std::string chart;
    for (long row = rows; row >= 0; --row) {
        const std::string& label = row == 0 ? bottom.label : top.label;
        std::string line = "    " + flushRight(row % rows == 0 ? label : "", labelWidth) + " │";
        for (std::size_t column = 0; column <= columns; ++column) {
            const double value = values.at((column * (values.size() - 1) + columns / 2) / columns);
            line += std::lround(rows * (value - bottom.value) / range) == row ? "•" : " ";
        }
        chart += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return chart + fmt::format("    {0:{1}} └{0:─<{2}}\n    {0:{1}}  {3}{4}\n", "", labelWidth,
                               columns + 1, flushLeft(first, columns / 2),
                               flushRight(last, columns / 2 + 1));
}

std::string lineChart(const std::vector<Money>& amounts, const std::string& first,
                      const std::string& last) {
    const auto value = [](Money amount) { return static_cast<double>(amount.cents()); };
    const auto [lowest, highest] = std::ranges::minmax(amounts);
    std::vector<double> values(amounts.size());
    std::ranges::transform(amounts, values.begin(), value);
    return lineChart(values, {value(lowest), lowest.toString()},
                     {value(highest), highest.toString()}, first, last);
}

} // namespace parlor::console
