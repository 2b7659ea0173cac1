/// @file
/// The screen of statistics.
#pragma once

#include <parlor/app/presenter.hpp>
#include <parlor/app/report.hpp>

namespace parlor::app {

/// A card of figures and charts for each game, read afresh each time that the screen is entered.
class StatsPresenter : public Presenter {
public:
    /// Starts without cards.
    explicit StatsPresenter(Stage& shared)
        : Presenter(shared, msg("Statistics")), report_{tr("Statistics")} {}

    /// The cards, whose area has the id `report`.
    [[nodiscard]] const Report& view() const { return report_; }

    void enter() override;

private:
    [[nodiscard]] std::string help() const override;

    Report report_;
};

} // namespace parlor::app
