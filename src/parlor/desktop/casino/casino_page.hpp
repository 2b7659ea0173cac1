/// @file
/// Casino Royale's screen.
#pragma once

#include <parlor/desktop/casino/seat_form.hpp>
#include <parlor/desktop/casino/wager_controls.hpp>
#include <parlor/desktop/casino/wheel.hpp>
#include <parlor/desktop/page.hpp>
#include <parlor/play/casino_session.hpp>

namespace parlor::desktop {

/// Seats a player, passes each wager to the table, and shows the spin.
class CasinoPage : public Page {
    Q_OBJECT

public:
    /// @param settings How the game is set up.
    /// @param archive Where games are saved.
    CasinoPage(const CasinoSettings& settings, Archive& archive);

    [[nodiscard]] QString help() const override;
    void enter() override;
    bool resume() override;

private:
    void abandon() override;
    /// Spins on Enter, and passes a digit to the number field.
    /// @param event The key.
    void keyPressEvent(QKeyEvent* event) override;

    /// @return The table.
    [[nodiscard]] const Table& table() const { return session_.table(); }

    /// Shows the table to a player who has just sat down.
    void welcome();

    /// Ends the player's game, and shows the form.
    void leave();

    /// Asks for new house rules.
    void askHouseRules();

    /// Places the wager. While the wheel turns it only stops the wheel, so that a double click
    /// is one wager.
    void spin();

    /// Shows the player's money and latest spin, and tells screen readers.
    void refresh();

    /// Words the latest spin.
    void showSpin();

    /// @return The house rules in a sentence.
    [[nodiscard]] QString houseRules() const;

    CasinoSession session_;
    SeatForm* form_ = nullptr;
    QWidget* play_ = nullptr;
    Paragraph* name_ = new Paragraph(displayFont(18));
    Wheel* wheel_ = new Wheel;
    QLabel* verdict_ = label({}, "heading", Qt::AlignCenter);
    QLabel* detail_ = label({}, "note", Qt::AlignCenter);
    QLabel* balance_ = label({}, "pill");
    QLabel* credit_ = label({}, "pill");
    WagerControls* controls_ = new WagerControls(table());
    QPushButton* spin_ = nullptr;
    QPushButton* newPlayer_ = nullptr;
    QAction* leave_ = nullptr;
};

} // namespace parlor::desktop
