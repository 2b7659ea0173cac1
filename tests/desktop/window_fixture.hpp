#pragma once

#include "support/checks.hpp"
#include "support/shell.hpp"

#include <parlor/desktop/main_window.hpp>

#include <QAbstractButton>

namespace parlor::test {

using desktop::Screen;

/// Drives the real window as a person would: by what is visible, and through the focus.
class Window : public testing::Test {
protected:
    void SetUp() override;
    void open(Screen screen);

    /// The open dialog, or else the main window.
    [[nodiscard]] QWidget* front() const;
    [[nodiscard]] bool hasDialog() const { return front() != window.get(); }
    /// Everything that a screen reader would find there, one name to a line.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string announced() const;
    [[nodiscard]] QAbstractButton* button(const QString& name) const;

    /// Waits for work in the background to show some text.
    void waitFor(const std::string& part) const;
    void click(const QString& name) const;
    void doubleClick(const QString& name) const;
    /// Clicks a field, and types over what it holds.
    void fill(const QString& name, const QString& contents) const;
    void type(const QString& keys) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// Presses the key at a place on the keyboard, as a layout on which it types some text would.
    void pressAt(quint32 scanCode, const QString& text, Qt::KeyboardModifiers modifiers = {}) const;
    void tabTo(const QString& name) const;
    void chooseFromMenu(const QString& name) const;

    /// Every control has a name, and everything fits in 480 by 600.
    void expectUsable() const;

    Shell shell;
    app::Settings settings;
    parlor::text::Language language;
    std::unique_ptr<desktop::MainWindow> window;

private:
    void settle() const;
    [[nodiscard]] QWidget* find(const QString& name, const char* type) const;
};

} // namespace parlor::test
