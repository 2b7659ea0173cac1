/// @file
/// Charts made of text.
#pragma once

#include <parlor/core/money.hpp>

#include <string>
#include <vector>

namespace parlor::console {

/// One bar of a chart.
struct TextBar {
    std::string label;
    double size = 0;
    std::string figure; ///< Shown after the bar.
};

/// A bar whose size and figure are both one count.
inline TextBar countBar(const std::string& label, std::int64_t count) {
    return {label, static_cast<double>(count), std::to_string(count)};
}

/// Draws bars from top to bottom, as lines that each have their line end.
std::string barChart(const std::vector<TextBar>& bars);

/// Plots two or more amounts at even steps, as lines that each have their line end; `first` and
/// `last` label the left and right ends of the axis.
std::string lineChart(const std::vector<Money>& amounts, const std::string& first,
                      const std::string& last);

} // namespace parlor::console
