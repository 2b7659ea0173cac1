/// @file
/// Asking for values: fields, choices and dialogs.
#pragma once

#include <parlor/core/errors.hpp>
#include <parlor/desktop/kit/widgets.hpp>

#include <QButtonGroup>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>

#include <optional>

namespace parlor::desktop {

/// A captioned line of text, which shows its own error.
class Field : public QWidget {
public:
    /// @param caption What the field is called.
    /// @param text What it holds at first.
    /// @param placeholder What it shows while empty.
    explicit Field(const QString& caption, const QString& text = {},
                   const QString& placeholder = {});

    /// Reads the text, and shows a refusal beside the field.
    /// @param parse Turns the text into a value, or throws InvalidArgumentException.
    /// @return The value, unless it was refused.
    template <typename Read> auto read(Read parse) -> std::optional<decltype(parse(""))> {
        try {
            auto value = parse(edit_->text().toStdString());
            setError({});
            return value;
        } catch (const InvalidArgumentException& refusal) {
            setError(translated(refusal.what()));
            return std::nullopt;
        }
    }

    /// As read(), for a field that may be left empty.
    /// @param parse Turns the text into a value, or throws InvalidArgumentException.
    /// @return The value, unless there is none or it was refused.
    template <typename Read> auto readIfFilled(Read parse) {
        return edit_->text().trimmed().isEmpty() ? std::nullopt : read(parse);
    }

    /// As read(), but silent about a refusal, since the user may still be typing.
    /// @param parse Turns the text into a value, or throws InvalidArgumentException.
    /// @return The value, unless it was refused.
    template <typename Read> auto peek(Read parse) const -> std::optional<decltype(parse(""))> {
        try {
            return parse(edit_->text().toStdString());
        } catch (const InvalidArgumentException&) {
            return std::nullopt;
        }
    }

    /// @return Whether the last read was refused.
    [[nodiscard]] bool hasError() const { return !error_->text().isEmpty(); }

    /// Takes the focus and says its error, if it has one.
    /// @return Whether it has one.
    bool claimError();

    /// @param caption What the field is now called.
    void setCaption(const QString& caption);

    /// Puts buttons beside the text.
    /// @param before The button on the left.
    /// @param after The buttons on the right.
    void flank(QPushButton* before, const QList<QPushButton*>& after);

    /// @return The line of text.
    [[nodiscard]] QLineEdit* edit() const { return edit_; }

private:
    /// @param message The error to show; empty for none.
    void setError(const QString& message);

    QLabel* caption_;
    QLineEdit* edit_;
    QBoxLayout* line_;
    QLabel* error_;
};

/// Takes the user to the first field that has an error.
/// @param fields Fields that have just been read.
/// @return Whether none has an error.
bool allValid(std::initializer_list<Field*> fields);

/// A captioned set of buttons, of which one is chosen.
class Choice : public QWidget {
public:
    /// @param caption What is being chosen.
    /// @param options The buttons' names.
    /// @param chosen The index of the first choice.
    /// @param perRow How many buttons go side by side.
    Choice(const QString& caption, const QStringList& options, int chosen, int perRow = 4);

    /// @return The index of the chosen button.
    [[nodiscard]] int chosen() const { return group_.checkedId(); }

    /// @param meanings A line about each option, shown below while it is chosen.
    void explain(const QStringList& meanings);

    /// @param action Called with the index whenever the choice changes.
    void onChange(const std::function<void(int)>& action);

private:
    QButtonGroup group_;
};

/// A modal dialog in Parlor's style. It deletes itself when it closes.
class Dialog : public QDialog {
public:
    /// @param parent A widget in the window that it covers.
    /// @param title Its heading.
    /// @param body What goes below the heading.
    /// @param buttons Its buttons.
    Dialog(QWidget* parent, const QString& title, QLayout* body,
           QDialogButtonBox::StandardButtons buttons = QDialogButtonBox::Close);

    /// Opens the dialog as a form.
    /// @param read Called on OK. Gives the form's value, or nothing to keep the dialog open.
    /// @param apply Takes the value once the dialog has closed.
    template <typename Read, typename Apply> void ask(const Read& read, const Apply& apply) {
        submit_ = [this, read, apply] {
            if (const auto value = read()) {
                QDialog::accept();
                apply(*value);
            }
        };
        open();
    }

private:
    /// Submits the form, if there is one, or else closes the dialog.
    void accept() override { submit_ ? submit_() : QDialog::accept(); }

    std::function<void()> submit_;
};

} // namespace parlor::desktop
