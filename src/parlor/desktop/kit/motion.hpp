/// @file
/// Animation that never stands between a player and the game.
#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include <functional>

namespace parlor::desktop {

/// Takes a number from 0 to 1 over a short time, repainting a widget. Any key skips to the end.
/// It only ever shows a result that has been decided already.
class Motion : public QObject {
    Q_OBJECT
public:
    /// Starts at rest; each run will take `milliseconds`, and repaint `target` as it goes.
    Motion(QWidget* target, int milliseconds, QEasingCurve::Type easing);

    /// Turns all motion on or off, in the whole application.
    static void setEnabled(bool enabled);

    /// Skips every run within a widget to its end, and says whether any was under way.
    static bool finishAll(const QObject* window);

    /// Starts a run after finishing any that is under way, and calls `whenDone` once, at the end.
    void play(std::function<void()> whenDone = {});

    /// Skips to the end of the run, if there is one.
    void finish();

    /// Whether a run is under way.
    [[nodiscard]] bool running() const { return animation_.state() == QAbstractAnimation::Running; }

    /// How far the run has gone, from 0; 1 when at rest.
    [[nodiscard]] double progress() const {
        return running() ? animation_.currentValue().toDouble() : 1;
    }

private:
    /// Ends a run.
    void done();

    QWidget* target_;
    QVariantAnimation animation_;
    std::function<void()> whenDone_;
};

} // namespace parlor::desktop
