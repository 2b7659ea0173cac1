/// @file
/// Telling screen readers what has just happened.
#pragma once

#include <QWidget>

namespace parlor::desktop {

/// Has a screen reader say something without moving the focus.
/// @param source Any widget in the window that speaks.
/// @param text What to say.
void announce(QWidget* source, const QString& text);

} // namespace parlor::desktop
