/// @file
/// Qt 6.4 has no announcement event. Screen readers do speak a notification that appears, so each
/// window keeps an invisible one, and shows it again for every message.
#include <parlor/desktop/kit/announcer.hpp>

#include <QAccessibleWidget>
#include <QApplication>
#include <QLabel>

namespace parlor::desktop {
namespace {

constexpr auto announcerName = "announcer";

/// Gives the announcer the role of a notification; null for any other object.
QAccessibleInterface* describeAnnouncer(const QString& className, QObject* object) {
    Q_UNUSED(className);
    if (object == nullptr || object->objectName() != QLatin1String(announcerName)) {
        return nullptr;
    }
    return new QAccessibleWidget(qobject_cast<QWidget*>(object), QAccessible::Notification);
}

} // namespace

void announce(QWidget* source, const QString& text) {
    QWidget* window = source->window();
    // A control that has the focus says its new name by itself.
    if (const QWidget* focused = QApplication::focusWidget();
        focused != nullptr && focused->accessibleName() == text) {
        return;
    }
    auto* announcer = window->findChild<QWidget*>(announcerName, Qt::FindDirectChildrenOnly);
    if (announcer == nullptr) {
        QAccessible::installFactory(describeAnnouncer);
        announcer = new QWidget;
        // Named before it has a parent, since the first look at it fixes its role.
        announcer->setObjectName(announcerName);
        announcer->setParent(window);
        announcer->setGeometry(0, 0, 1, 1);
        // Orca gives a braille display only the labels inside a notification, and not one that is
        // the same as its name. So it has no name, and the label serves speech too.
        auto* words = new QLabel(announcer);
        words->setTextFormat(Qt::PlainText);
        words->setGeometry(0, 0, 1, 1);
        words->setStyleSheet("color: transparent");
    }
    announcer->hide();
    announcer->findChild<QLabel*>()->setText(text);
    announcer->show();
}

} // namespace parlor::desktop
