/// @file
/// The one drawing of every form.
#pragma once

#include <parlor/app/kit/view.hpp>
#include <parlor/desktop/kit/widgets.hpp>

#include <QLineEdit>

namespace parlor::desktop {

/// Where a form sends what the user types and chooses, each with its field's id.
struct FormActions {
    std::function<void(const std::string&, const std::string&)> edit;
    std::function<void(const std::string&, std::size_t)> choose;
};

/// The widget for one field.
class FieldBox : public QWidget {
public:
    /// Shows the field as it now stands.
    virtual void draw(const app::Field& field) = 0;
};

/// A captioned line of text, with its error below.
class TextBox : public FieldBox {
public:
    /// Takes the field's id as its object name, by which the focus finds it.
    TextBox(const app::Field& field, const FormActions& actions);

    void draw(const app::Field& field) override;

    /// Puts buttons beside the text, one on the left and the rest on the right.
    void flank(QPushButton* before, const QList<QPushButton*>& after);

    /// Takes the focus, with the text selected so that typing replaces it.
    void claimFocus();

    /// The line of text itself.
    [[nodiscard]] QLineEdit* edit() const { return edit_; }

private:
    QLabel* caption_ = label({}, "note");
    QLineEdit* edit_ = new QLineEdit;
    QBoxLayout* line_ = row({edit_}, gap / 2);
    QLabel* error_ = label({}, "error");
    QString drawn_;
};

/// A column that holds a widget for each field, some of them side by side.
class FormLayout : public QVBoxLayout {
public:
    /// Lays out fields, whose number and kinds then stay the same.
    FormLayout(const std::vector<app::Field>& fields, const FormActions& actions);

    /// Shows the same fields as they now stand.
    void draw(const std::vector<app::Field>& fields);

private:
    std::vector<FieldBox*> boxes_;
};

} // namespace parlor::desktop
