/// @file
/// Layouts that change once the window is wide.
#pragma once

#include <parlor/desktop/kit/widgets.hpp>

namespace parlor::desktop {

/// The width from which reflowing() has two columns.
inline constexpr int twoColumns = 120 * gap;

/// Calls `arrange` now, and whenever a widget becomes at least as wide as a limit or ceases to be.
void watchWidth(QWidget* widget, int limit, const std::function<void(bool wide)>& arrange);

/// Three parts from top to bottom or, where there is room, the main one with the others beside it.
QWidget* reflowing(QLayout* top, QWidget* main, QLayout* bottom);

} // namespace parlor::desktop
