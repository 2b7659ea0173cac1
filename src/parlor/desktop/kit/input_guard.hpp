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
    /// Starts watching, on behalf of the window whose animations keys skip.
    explicit InputGuard(QWidget* window);

private:
    /// Sees every event in the application, and says whether it is used up.
    bool eventFilter(QObject* watched, QEvent* event) override;
};

/// Marks a button as meant to be hit in quick succession, each click counting.
void allowRapidClicks(QAbstractButton* button);

/// Whether a key code is either Enter key, the main one or the keypad's.
bool isEnter(int key);

} // namespace parlor::desktop
