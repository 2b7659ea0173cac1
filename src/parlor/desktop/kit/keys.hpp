/// @file
/// What a key stands for, on any layout.
#pragma once

#include <QKeyEvent>
#include <QKeySequence>

#include <optional>

namespace parlor::desktop {

/// The text of a key or, where that is no Latin letter or digit, the one at its place in QWERTY.
QString latinText(const QKeyEvent& event);

/// The value of that text, if it is a digit.
std::optional<int> digitOf(const QKeyEvent& event);

/// The shortcut that a key with Ctrl stands for; empty if it stands for itself.
QKeySequence latinShortcut(const QKeyEvent& event);

} // namespace parlor::desktop
