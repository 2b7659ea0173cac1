/// @file
/// The fields in which a number and a wager are chosen.
#pragma once

#include <parlor/casino/table.hpp>
#include <parlor/desktop/kit/forms.hpp>

namespace parlor::desktop {

/// A number and a wager, each with buttons that step within what the table allows.
class WagerControls : public QWidget {
    Q_OBJECT

public:
    /// @param table Judges the values. It must outlive the controls.
    explicit WagerControls(const Table& table);

    /// Shows the table's present limits, and brings the values within them.
    void followTable();

    /// Reads both fields, and shows any error beside its own.
    /// @return The number and the wager, if the table allows both.
    std::optional<std::pair<int, Money>> read();

    /// @param number The number to choose; held to the wheel.
    void setNumber(int number);

    /// @param digit The start of a new number, whose field takes the focus.
    void startNumber(const QString& digit);

    /// @return The number as typed so far, if it is one.
    [[nodiscard]] std::optional<int> number() const;

    /// @return The wager as typed so far, if it is an amount.
    [[nodiscard]] std::optional<Money> wager() const;

    /// @return The wager as typed so far, if the table allows it.
    [[nodiscard]] std::optional<Money> allowedWager() const;

signals:
    /// The number or the wager has changed.
    void changed();

private:
    /// @param wager The wager to choose; held to the player's limit.
    void setWager(Money wager);

    /// @param direction 1 to raise the wager by a step, or -1 to lower it.
    void stepWager(int direction);

    /// @param symbol What the button shows.
    /// @param name What screen readers call it.
    /// @param field The field that it changes, whose new value is announced.
    /// @param action What it does.
    /// @return The button.
    static QPushButton* stepper(const QString& symbol, const QString& name, Field* field,
                                const std::function<void()>& action);

    const Table& table_;
    Field* number_ = new Field({}, "0");
    Field* wager_ = new Field({}, "$1.00");
};

} // namespace parlor::desktop
