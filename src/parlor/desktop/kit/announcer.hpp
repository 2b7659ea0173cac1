/// @file
/// Telling screen readers what has just happened.
#pragma once

#include <QWidget>

namespace parlor::desktop {

/// Has a screen reader say something from the window that holds `source`, without moving the focus.
void announce(QWidget* source, const QString& text);

} // namespace parlor::desktop
