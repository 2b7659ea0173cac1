#include <parlor/desktop/kit/motion.hpp>

#include <QCoreApplication>
#include <QKeyEvent>

#include <utility>

namespace parlor::desktop {

constexpr auto stillProperty = "parlorStill";

Motion::Motion(QWidget* target, int milliseconds, QEasingCurve::Type easing) : target_(target) {
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setDuration(milliseconds);
    animation_.setEasingCurve(easing);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [target] { target->update(); });
    connect(&animation_, &QVariantAnimation::finished, this, &Motion::done);
}

void Motion::setEnabled(bool enabled) { qApp->setProperty(stillProperty, !enabled); }

void Motion::play(std::function<void()> whenDone) {
    finish();
    whenDone_ = std::move(whenDone);
    if (qApp->property(stillProperty).toBool()) {
        done();
    } else {
        qApp->installEventFilter(this);
        animation_.start();
    }
}

void Motion::finish() {
    if (running()) {
        animation_.setCurrentTime(animation_.duration());
    }
}

bool Motion::eventFilter(QObject* /*watched*/, QEvent* event) {
    // A key that is a shortcut never arrives as a press.
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool onlySkips = whenDone_ && (isEnter(key) || key == Qt::Key_Space);
    if (onlySkips && event->type() == QEvent::ShortcutOverride) {
        return false;
    }
    // A held key would stop each run and start the next, over and over.
    if (!static_cast<QKeyEvent*>(event)->isAutoRepeat()) {
        finish();
    }
    return onlySkips;
}

void Motion::done() {
    qApp->removeEventFilter(this);
    target_->update();
    if (const auto whenDone = std::exchange(whenDone_, {})) {
        whenDone();
    }
}

bool isEnter(int key) { return key == Qt::Key_Return || key == Qt::Key_Enter; }

} // namespace parlor::desktop
