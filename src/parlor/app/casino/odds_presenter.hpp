/// @file
/// The screen that works out the odds of a way of betting.
#pragma once

#include <parlor/app/kit/presenter.hpp>
#include <parlor/app/kit/report.hpp>
#include <parlor/casino/odds/plan.hpp>

namespace parlor::app {

/// All that the screen shows.
struct OddsView {
    std::vector<Field> fields;
    std::string status;
    Report results;
};

/// Works out the spread of outcomes, and compares the systems, whenever an input changes.
class OddsPresenter : public Presenter {
public:
    /// Starts from a plan and house rules, on which it sets to work once the screen is entered.
    OddsPresenter(Stage& shared, const casino::odds::Plan& plan, const HouseRules& rules);

    /// The inputs, and the latest results to have arrived.
    [[nodiscard]] OddsView view() const { return {form_.fields(), status_, results_}; }

    void enter() override;
    [[nodiscard]] Bookmark bookmark() const override { return {.plan = plan_}; }
    [[nodiscard]] Query address() const override { return flagsFor(plan_); }

    /// Works from other house rules.
    void setRules(const HouseRules& rules);

    /// Asks for other house rules, which are for the odds alone.
    void askRules();

private:
    [[nodiscard]] std::string help() const override;
    Form* form() override { return &form_; }

    /// Reads the inputs and, if they pass, starts the work.
    void recompute();

    casino::odds::Plan plan_;
    Form form_;
    std::string status_;
    Report results_;
    std::string csv_;
    bool upToDate_ = false;
};

} // namespace parlor::app
