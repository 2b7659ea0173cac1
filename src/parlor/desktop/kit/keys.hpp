/// @file
/// What a key stands for, on any layout.
#pragma once

#include <QKeyEvent>

namespace parlor::desktop {

/// The text of a key or, where that is no Latin letter or digit, the one at its place in QWERTY.
QString latinText(const QKeyEvent& event);

} // namespace parlor::desktop
