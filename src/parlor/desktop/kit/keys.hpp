/// @file
/// What a key stands for, on any layout.
#pragma once

#include <QKeyEvent>
#include <QKeySequence>

namespace parlor::desktop {

/// The text of a key or, where that is no Latin letter or digit, the one at its place in QWERTY.
QString latinText(const QKeyEvent& event);

/// Likewise the shortcut that a key with Ctrl stands for; empty if it stands for itself.
QKeySequence latinShortcut(const QKeyEvent& event);

} // namespace parlor::desktop
