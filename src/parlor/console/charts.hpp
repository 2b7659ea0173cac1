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

/// @param label What the bar counts.
/// @param count How many.
/// @return The bar.
inline TextBar countBar(const std::string& label, std::int64_t count) {
    return {label, static_cast<double>(count), std::to_string(count)};
}

/// @param bars The bars, from top to bottom.
/// @return The chart's lines, each with its line end.
std::string barChart(const std::vector<TextBar>& bars);

/// @param amounts Two or more amounts at even steps.
/// @param first Labels the left end of the axis.
/// @param last Labels its right end.
/// @return The chart's lines, each with its line end.
std::string lineChart(const std::vector<Money>& amounts, const std::string& first,
                      const std::string& last);

} // namespace parlor::console
