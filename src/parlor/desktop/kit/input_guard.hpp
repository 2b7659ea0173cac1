/// @file
/// Keeping a hasty key or click from playing a move that the user did not mean.
#pragma once

#include <QAbstractButton>

namespace parlor::desktop {

/// Watches all input on behalf of one window.
///
/// - Any key skips the animations. If it is Enter or Space, that is all it does.
/// - A held Enter or Space presses once.
/// - The second half of a double click presses no button, since it might land on one that has
///   only just appeared. allowRapidClicks() makes the exceptions.
class InputGuard : public QObject {
public:
    /// @param window The window whose animations keys skip.
    explicit InputGuard(QWidget* window);

private:
    /// @param watched The event's receiver.
    /// @param event Any event in the application.
    /// @return Whether the event is used up.
    bool eventFilter(QObject* watched, QEvent* event) override;
};

/// @param button A button that is meant to be hit in quick succession, each click counting.
void allowRapidClicks(QAbstractButton* button);

/// @param key A key's code.
/// @return Whether it is either Enter key.
bool isEnter(int key);

} // namespace parlor::desktop
