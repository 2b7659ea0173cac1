/// @file
/// What every screen of the window has.
#pragma once

#include <parlor/app/kit/presenter.hpp>
#include <parlor/desktop/kit/dialog_box.hpp>

#include <QAction>
#include <QPointer>

namespace parlor::desktop {

/// Draws one presenter's screen, and passes on what the user does. It decides nothing.
class Page : public QWidget {
    Q_OBJECT

public:
    /// Shows the screen as it stands.
    void draw();

    /// Opens or closes the dialog, and follows the cues, once the window has its place on screen.
    void perform(const app::Cues& cues);

signals:
    /// The presenter has been told something, so the window must be drawn again.
    void acted();

protected:
    /// Makes an action for each of the presenter's commands that has keys.
    explicit Page(app::Presenter& presenter);

    /// Shows the presenter's own view.
    virtual void drawView() = 0;

    /// Shows the move that has just been played.
    virtual void animate() {}

    /// Passes something on to the presenter.
    void act(const std::function<void()>& action);

    /// Passes on one of its commands.
    void run(const std::string& command) {
        act([&] { presenter_.run(command); });
    }

    /// What this page's forms do with their input.
    FormActions formActions();

    /// A button that runs a command, and is enabled when the command is.
    QPushButton* buttonFor(const std::string& command, const char* look = "");

    /// Makes a row hold the buttons of some commands, and no others. With `advise`, the last is put
    /// forward.
    void place(QBoxLayout* line, const std::vector<std::string>& commands, const char* look = "",
               bool advise = false);

    /// Where the presenter wants its commands.
    [[nodiscard]] app::Buttons buttons() const { return presenter_.frame().buttons; }

    /// Lays the screen out, centred and no wider than reads well, below any heading. That has a way
    /// home, and the bar's commands.
    void setBody(QLayout* body, bool heading = true);

    /// The label for refusals and notes, which the screen lays out if it can have any.
    [[nodiscard]] QLabel* notice() const { return notice_; }

    /// Makes Tab follow the layout rather than the order in which widgets were made.
    void orderTabs();

    /// Fits the words again after each change of size or layout.
    bool event(QEvent* event) override;

private:
    /// Shows the screen's name, in smaller type if it would not fit between the buttons.
    void fitTitle();

    /// Sets the buttons and the pills in smaller type if the language's words need the room.
    void fitControls();

    /// Shows a dialog that the presenter has opened.
    void openDialog(const app::DialogView& view);

    app::Presenter& presenter_;
    QLabel* notice_;
    QLabel* title_ = nullptr;
    QBoxLayout* bar_ = nullptr;
    int crampedAt_ = 0; ///< The width that the controls would need in their usual type.
    QPointer<DialogBox> dialog_;
    int dialogNumber_ = 0;
    FormLayout* dialogForm_ = nullptr;
};

} // namespace parlor::desktop
