/// @file
/// The reports that all front ends share, as text.
#pragma once

#include <parlor/app/kit/report.hpp>
#include <parlor/console/console.hpp>

namespace parlor::console {

/// Shows a card's heading, if it has one, and under it the paragraphs, figures and charts.
void showCard(Console& console, const app::Card& card);

/// Shows any warning and then each card, with blank lines between.
void showReport(Console& console, const app::Report& report);

} // namespace parlor::console
