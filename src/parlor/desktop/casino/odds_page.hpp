/// @file
/// The screen that works out the odds of a way of betting.
#pragma once

#include <parlor/casino/odds/summary.hpp>
#include <parlor/desktop/kit/forms.hpp>
#include <parlor/desktop/kit/worker.hpp>
#include <parlor/desktop/page.hpp>

#include <span>

namespace parlor::desktop {

/// Redraws the spread of outcomes, and compares the systems, whenever an input changes.
class OddsPage : public Page {
    Q_OBJECT

public:
    /// @param rules The house rules to start from.
    explicit OddsPage(const HouseRules& rules);

    [[nodiscard]] QString help() const override;
    void enter() override { bankroll_->setFocus(); }

    /// @param rules The house rules to work from.
    void setRules(const HouseRules& rules);

private:
    /// A plan's forecast, or why there is none.
    struct Result {
        casino::odds::Plan plan;
        std::optional<casino::odds::Forecast> forecast;
        std::string refusal;
    };

    /// Reads the inputs and, if they pass, starts the work in the background.
    void recompute();

    /// @param result The chosen plan's result.
    /// @return Its figures and its histogram.
    static QWidget* spreadCard(const Result& result);

    /// @param results Each system's result, from the same goal.
    /// @return Their comparison.
    static QWidget* comparisonCard(std::span<const Result> results);

    HouseRules rules_;
    Field* bankroll_ = new Field(tr("Bankroll"), toQt(casino::odds::Plan().bankroll));
    Field* wager_ = new Field(tr("Wager"), toQt(casino::odds::Plan().wager));
    Field* spins_ = new Field(tr("Spins"), QString::number(casino::odds::Plan().spins));
    Field* goal_ = new Field(tr("Goal"), {}, tr("None"));
    Choice* system_ = new Choice(tr("System"), {tr("Flat"), tr("Martingale"), tr("Bold")}, 0);
    Choice* type_ = new Choice(tr("Player"), {tr("Basic"), tr("Premium")}, 1);
    QLabel* status_ = label({}, "note");
    QBoxLayout* results_ = column({}, 3 * gap / 2);
    Worker worker_;
};

} // namespace parlor::desktop
