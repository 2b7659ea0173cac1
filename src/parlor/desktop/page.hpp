/// @file
/// What every screen of the window has.
#pragma once

#include <parlor/desktop/kit/widgets.hpp>
#include <parlor/desktop/screen.hpp>

#include <QAction>

namespace parlor::desktop {

/// A screen: a heading with a way home, a body, and commands for the Game menu.
class Page : public QWidget {
    Q_OBJECT

public:
    /// @return The screen's name.
    [[nodiscard]] const QString& title() const { return title_; }

    /// @return The text of How to play.
    [[nodiscard]] virtual QString help() const = 0;

    /// Called each time that the screen is shown; takes the focus.
    virtual void enter() = 0;

    /// Turns to the unfinished game that was played last, if this screen is a game's.
    /// @return Whether there was one.
    virtual bool resume() { return false; }

    /// @param message What to show in notice() and announce, until the next attempt().
    void notify(const QString& message);

signals:
    /// The user has started to play on this screen.
    void used();

    /// This screen's game has gone on in another program.
    void gameTaken();

    /// The user wants another screen.
    /// @param screen Which one.
    void screenRequested(parlor::desktop::Screen screen);

protected:
    /// @param title The screen's name.
    explicit Page(QString title);

    /// Lays the screen out, centred and no wider than reads well.
    /// @param body What goes below the heading.
    /// @param withHeading Whether there is a heading.
    void setBody(QLayout* body, bool withHeading = true);

    /// Adds a command to the Game menu.
    /// @param text Its name.
    /// @param shortcut Its keys.
    /// @param run What it does.
    /// @return The command.
    QAction* addCommand(const QString& text, const QKeySequence& shortcut,
                        const std::function<void()>& run);

    /// @param command A command of this screen.
    /// @param look The button's look.
    /// @return A button that runs the command, and is enabled and visible when it is.
    static QPushButton* buttonFor(QAction* command, const char* look = "");

    /// @param command A command to offer in the heading too.
    void addToHeading(QAction* command);

    /// Runs something that the rules may refuse, and shows a refusal in notice().
    /// @param action What to try.
    void attempt(const std::function<void()>& action);

    /// Drops a game that has gone on in another program.
    virtual void abandon() {}

    /// @return The label for refusals and notes, which the screen must lay out.
    [[nodiscard]] QLabel* notice() const { return notice_; }

    /// Makes Tab follow the layout rather than the order in which widgets were made.
    void orderTabs();

private:
    QString title_;
    QBoxLayout* heading_ = nullptr;
    QLabel* notice_;
};

} // namespace parlor::desktop
