/// @file
/// The screen of statistics.
#pragma once

#include <parlor/app/archive.hpp>
#include <parlor/desktop/page.hpp>
#include <parlor/records/statistics.hpp>

namespace parlor::desktop {

/// A card of figures and charts for each game, read afresh each time that it is shown.
class StatsPage : public Page {
    Q_OBJECT

public:
    /// @param archive Where games are saved.
    explicit StatsPage(app::Archive& archive);

    [[nodiscard]] QString help() const override;
    void enter() override;

private:
    /// @param stats The statistics of all games.
    /// @return Fermi's card.
    static QWidget* fermiCard(const records::Statistics& stats);

    /// @param stats The statistics of all games.
    /// @return RoShamBo's card.
    static QWidget* roshamboCard(const records::Statistics& stats);

    /// @param stats The statistics of all games.
    /// @return The casino's card.
    static QWidget* casinoCard(const records::Statistics& stats);

    app::Archive& archive_;
    QBoxLayout* cards_ = column({}, 3 * gap / 2);
    QScrollArea* area_ = scrolling(box(cards_), tr("Statistics"));
};

} // namespace parlor::desktop
