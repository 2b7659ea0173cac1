/// @file
/// A message across the top of the window.
#pragma once

#include <parlor/desktop/kit/widgets.hpp>

namespace parlor::desktop {

/// A message that stays until it is dismissed, and can offer one action.
class Banner : public QFrame {
    Q_OBJECT

public:
    /// Makes a hidden banner.
    /// @param actionName The name of its action's button; empty for none.
    /// @param action What that button does.
    explicit Banner(const QString& actionName = {}, const std::function<void()>& action = {});

    /// @param message What to show and announce.
    void say(const QString& message);

private:
    QLabel* message_ = label({}, "note");
};

} // namespace parlor::desktop
