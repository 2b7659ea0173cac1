#include "window_fixture.hpp"

#include <QAccessible>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLayout>
#include <QSettings>
#include <QTest>

namespace parlor::test {
namespace {

QString nameOf(QWidget* widget) {
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

} // namespace

void Window::SetUp() {
    qputenv("XDG_DATA_HOME", (shell.home() / ".local/share").c_str());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope,
                       (shell.home() / ".config").c_str());
}

void Window::open(Screen screen) {
    window.reset();
    window = std::make_unique<desktop::MainWindow>(settings, language);
    window->open(screen);
    EXPECT_TRUE(QTest::qWaitForWindowExposed(window.get()));
    QCoreApplication::processEvents();
    settle();
}

void Window::settle() const {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    // There is no window manager to pass the focus on.
    if (front()->isVisible() && QApplication::activeWindow() != front()) {
        front()->activateWindow();
        EXPECT_TRUE(QTest::qWaitFor([this] { return QApplication::activeWindow() == front(); }));
    }
}

QWidget* Window::front() const {
    QWidget* modal = QApplication::activeModalWidget();
    return modal != nullptr ? modal : window.get();
}

std::string Window::text() const {
    std::string all = "\n";
    for (QWidget* widget : front()->findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->objectName() != "announcer" &&
            widget->parent()->objectName() != "announcer") {
            all += nameOf(widget).toStdString() + '\n';
        }
    }
    return all;
}

std::string Window::announced() const {
    auto* announcer = window->findChild<QWidget*>("announcer");
    return announcer == nullptr ? "" : nameOf(announcer->findChild<QLabel*>()).toStdString();
}

QWidget* Window::find(const QString& name, const char* type) const {
    for (QWidget* widget : front()->findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->inherits(type) &&
            (nameOf(widget) == name || nameOf(widget).startsWith(name + " ("))) {
            return widget;
        }
    }
    throw std::runtime_error("nothing is called " + name.toStdString() + " in" + text());
}

QAbstractButton* Window::button(const QString& name) const {
    return qobject_cast<QAbstractButton*>(find(name, "QAbstractButton"));
}

void Window::waitFor(const std::string& part) const {
    ASSERT_TRUE(QTest::qWaitFor([&] { return text().find(part) != std::string::npos; }, 60'000))
        << part << text();
    settle();
}

void Window::click(const QString& name) const {
    QTest::mouseClick(button(name), Qt::LeftButton);
    settle();
}

void Window::doubleClick(const QString& name) const {
    const QWidget* target = button(name);
    QTest::mouseDClick(window->windowHandle(), Qt::LeftButton, {},
                       target->mapTo(window.get(), QPoint(20, 20)));
    settle();
}

void Window::fill(const QString& name, const QString& contents) const {
    QWidget* field = find(name, "QLineEdit");
    QTest::mouseClick(field, Qt::LeftButton);
    field->setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Delete);
    type(contents);
}

void Window::type(const QString& keys) const {
    for (const QChar key : keys) {
        QTest::keyClick(front()->windowHandle(), key.toLatin1());
        settle();
    }
}

void Window::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(front()->windowHandle(), key, modifiers);
    settle();
}

void Window::pressAt(quint32 scanCode, const QString& text, Qt::KeyboardModifiers modifiers) const {
    QKeyEvent event(QEvent::KeyPress, text.toUpper().front().unicode(), modifiers, scanCode, 0, 0,
                    text);
    QApplication::sendEvent(QApplication::focusWidget(), &event);
    settle();
}

void Window::tabTo(const QString& name) const {
    for (int presses = 0; presses < 40; ++presses, press(Qt::Key_Tab)) {
        if (QApplication::focusWidget() != nullptr && nameOf(QApplication::focusWidget()) == name) {
            return;
        }
    }
    throw std::runtime_error("Tab never reaches " + name.toStdString());
}

void Window::expectUsable() const {
    for (QWidget* widget : front()->findChildren<QWidget*>()) {
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            EXPECT_NE(nameOf(widget), "") << widget->metaObject()->className();
        }
    }
    const QLayout* layout = (hasDialog() ? front() : window->centralWidget())->layout();
    EXPECT_LE(hasDialog() ? front()->width() : layout->minimumSize().width(), 480);
    EXPECT_LE(std::max(layout->minimumSize().height(), layout->minimumHeightForWidth(480)),
              600 - window->menuWidget()->height());
}

void Window::chooseFromMenu(const QString& name) const {
    for (QAction* action : window->findChildren<QAction*>()) {
        const auto* page = qobject_cast<QWidget*>(action->parent());
        if (action->iconText() == name &&
            (page == nullptr || page->isVisible() || page->inherits("QMenu"))) {
            action->trigger();
            settle();
            return;
        }
    }
    throw std::runtime_error("no menu offers " + name.toStdString());
}

} // namespace parlor::test

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("DBUS_SESSION_BUS_ADDRESS");
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
