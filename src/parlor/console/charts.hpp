/// @file
/// Charts made of text.
#pragma once

#include <parlor/app/kit/report.hpp>

namespace parlor::console {

/// Draws bars from top to bottom, as lines that each have their line end.
std::string barChart(const std::vector<app::Bar>& bars);

/// Plots two or more amounts evenly spaced, as lines that each have their line end; `first` and
/// `last` label the left and right ends of the axis.
std::string lineChart(const std::vector<Money>& amounts, const std::string& first,
                      const std::string& last);

/// The same for any values, between two levels.
std::string lineChart(const std::vector<double>& values, const app::Tick& bottom,
                      const app::Tick& top, const std::string& first, const std::string& last);

} // namespace parlor::console
