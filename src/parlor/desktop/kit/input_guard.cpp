#include <parlor/desktop/kit/input_guard.hpp>

#include <parlor/desktop/kit/motion.hpp>

#include <QCoreApplication>
#include <QKeyEvent>

namespace parlor::desktop {

constexpr auto rapidProperty = "parlorRapid";

InputGuard::InputGuard(QWidget* window) : QObject(window) { qApp->installEventFilter(this); }

bool InputGuard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonDblClick) {
        return watched->inherits("QAbstractButton") && !watched->property(rapidProperty).toBool();
    }
    // A key that is a shortcut never arrives as a press.
    const bool pressed = event->type() == QEvent::KeyPress;
    if ((!pressed && event->type() != QEvent::ShortcutOverride) || !watched->isWidgetType()) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool pressesButtons = isEnter(key->key()) || key->key() == Qt::Key_Space;
    if (pressesButtons && (!pressed || key->isAutoRepeat())) {
        return pressed;
    }
    return Motion::finishAll(parent()) && pressesButtons;
}

void allowRapidClicks(QAbstractButton* button) { button->setProperty(rapidProperty, true); }

bool isEnter(int key) { return key == Qt::Key_Return || key == Qt::Key_Enter; }

} // namespace parlor::desktop
