/// @file
/// The one drawing of every dialog.
#pragma once

#include <parlor/desktop/kit/form_layout.hpp>

#include <QDialog>
#include <QPushButton>

namespace parlor::desktop {

/// A modal dialog in Parlor's style. It deletes itself when it closes.
class DialogBox : public QDialog {
public:
    /// Opens with the view's title and buttons around any body. `answer` is told whether the user
    /// accepted; a dismissal closes the dialog by itself, and an acceptance does not.
    DialogBox(QWidget* parent, const app::DialogView& view, QLayout* body,
              std::function<void(bool)> answer = {});

    /// Closes it without an answer.
    void withdraw() { QDialog::done(Rejected); }

private:
    /// Takes the press of a button, Escape, or the closing of the window.
    void done(int result) override;

    /// Presses a question's button by its underlined letter, which needs no Alt there.
    void keyPressEvent(QKeyEvent* event) override;

    std::function<void(bool)> answer_;
    QList<QPushButton*> answers_;
};

} // namespace parlor::desktop
