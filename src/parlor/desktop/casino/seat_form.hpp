/// @file
/// The form that seats a player.
#pragma once

#include <parlor/desktop/kit/forms.hpp>

namespace parlor::desktop {

/// Asks for a name, money and a type, and shows each error beside its field.
class SeatForm : public QWidget {
    Q_OBJECT

public:
    /// Takes a valid type, name and amount.
    using Seat = std::function<void(std::string_view, const std::string&, Money)>;

    /// @param seat Called when the form is submitted without errors.
    explicit SeatForm(Seat seat);

    /// @param text What to say above the form.
    void setGreeting(const QString& text) { greeting_->setText(text); }

private:
    /// Submits on Enter.
    /// @param event The key.
    void keyPressEvent(QKeyEvent* event) override;

    /// Reads the fields and, if they pass, seats the player and empties them.
    void submit();

    Seat seat_;
    QLabel* greeting_ = label(tr("Pick a number, wager on it, and spin. It is all play money."));
    Field* name_ = new Field(tr("Name"));
    Field* money_ = new Field(tr("Play money to put on the table"), {}, tr("Less than $1,000"));
    Choice* type_ = new Choice(tr("Type of player"), {tr("Basic"), tr("Premium")}, 0);
};

} // namespace parlor::desktop
