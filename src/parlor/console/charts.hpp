/// @file
/// Charts made of text.
#pragma once

#include <parlor/app/kit/report.hpp>

namespace parlor::console {

/// Draws bars from top to bottom, as lines that each have their line end.
std::string barChart(const std::vector<app::Bar>& bars);

/// Plots the first line of a chart likewise. Its points must be evenly spaced.
std::string lineChart(const app::LineChart& chart);

} // namespace parlor::console
