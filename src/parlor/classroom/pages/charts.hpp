/// @file
/// Bar charts, as the cells of a table.
#pragma once

#include <parlor/classroom/marksheet.hpp>

#include <algorithm>

namespace parlor::classroom {

/// The span of a chart's values, which always holds zero.
struct Span {
    double low = 0;
    double high = 1;

    /// Widens the span to hold a value and its error bar.
    void hold(const Estimate& value) {
        const double reach = value.error > 0 ? 2 * value.error : 0;
        low = std::min(low, value.mean - reach);
        high = std::max(high, value.mean + reach);
    }

    /// How far across the chart a value lies, in per cent.
    [[nodiscard]] double at(double value) const {
        return 100 * (std::clamp(value, low, high) - low) / (high - low);
    }
};

/// A cell with a bar from zero, an error bar of two standard errors, and a line at a reference.
std::string barOf(const Span& span, const Plot& plot, double reference = 0);

/// A table with a row for each plot, and a CSS class.
std::string chartOf(const std::vector<Plot>& plots, const std::string& style = "");

} // namespace parlor::classroom
