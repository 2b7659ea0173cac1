/// @file
/// Casino Royale's screen.
#pragma once

#include <parlor/app/casino/casino_session.hpp>
#include <parlor/desktop/casino/seat_form.hpp>
#include <parlor/desktop/casino/wager_controls.hpp>
#include <parlor/desktop/casino/wheel.hpp>
#include <parlor/desktop/kit/charts.hpp>
#include <parlor/desktop/page.hpp>

namespace parlor::desktop {

/// Seats a player, passes each wager to the table, and shows the spin.
class CasinoPage : public Page {
    Q_OBJECT

public:
    /// @param settings How the game is set up.
    /// @param archive Where games are saved.
    CasinoPage(const app::CasinoSettings& settings, app::Archive& archive);

    [[nodiscard]] QString help() const override;
    void enter() override;
    bool resume() override;

signals:
    /// The user wants the odds of this table.
    /// @param rules Its house rules.
    void oddsRequested(const parlor::HouseRules& rules);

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
    void changeRules();

    /// Places the wager. While the wheel turns it only stops the wheel, so that a double click
    /// is one wager.
    void spin();

    /// Shows the player's money and latest spin, and tells screen readers.
    void refresh();

    /// Words the latest spin.
    void showSpin();

    /// Shows the odds of the wager as it stands.
    void showOdds();

    /// Redraws the player's balance against the expected line.
    void showChart();

    /// Shows the wheel, the chart or, where there is room, both.
    void arrange();

    /// Calls arrange().
    /// @param event The change of size.
    void resizeEvent(QResizeEvent* event) override;

    app::CasinoSession session_;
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
    QLabel* odds_ = label({}, "note", Qt::AlignCenter);
    LineChart* chart_ = new LineChart;
    QLabel* chartNote_ = label({}, "note");
    QWidget* felt_ = nullptr;
    QWidget* chartCard_ = nullptr;
    QPushButton* chartButton_ = nullptr;
};

} // namespace parlor::desktop
