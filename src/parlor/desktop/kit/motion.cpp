#include <parlor/desktop/kit/motion.hpp>

#include <QCoreApplication>

#include <utility>

namespace parlor::desktop {

constexpr auto stillProperty = "parlorStill";

Motion::Motion(QWidget* target, int milliseconds, QEasingCurve::Type easing)
    : QObject(target), target_(target) {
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

        animation_.start();
    }
}

void Motion::finish() {
    if (running()) {
        animation_.setCurrentTime(animation_.duration());
    }
}

bool Motion::finishAll(const QObject* window) {
    QList<Motion*> motions = window->findChildren<Motion*>();
    motions.removeIf([](const Motion* motion) { return !motion->running(); });
    for (Motion* motion : motions) {
        motion->finish();
    }
    return !motions.empty();
}

void Motion::done() {

    target_->update();
    if (const auto whenDone = std::exchange(whenDone_, {})) {
        whenDone();
    }
}

} // namespace parlor::desktop
