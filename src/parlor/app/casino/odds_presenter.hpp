/// @file
/// The screen that works out the odds of a way of betting.
#pragma once

#include <parlor/app/casino/settings.hpp>
#include <parlor/app/kit/presenter.hpp>
#include <parlor/app/kit/report.hpp>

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
    bool resume(const Bookmark& from) override;
    [[nodiscard]] Bookmark bookmark() const override { return bookmarkOf(plan_); }
    [[nodiscard]] Query address() const override { return flagsFor(plan_); }

    [[nodiscard]] std::string shareText() const override;

    /// The bookmark that sets every input.
    static Bookmark bookmarkOf(const casino::odds::Plan& plan);

    /// One that sets only the house rules.
    static Bookmark bookmarkOf(const HouseRules& rules);

    /// Asks for other house rules, which are for the odds alone.
    void askRules();

private:
    [[nodiscard]] std::string help() const override;
    [[nodiscard]] Buttons buttons() const override {
        return {{"table", "rules"}, {"crowd", "link", "csv"}};
    }
    Form* form() override { return &form_; }

    /// Makes the form afresh, and fills it in from the plan.
    void makeForm();

    /// Reads the inputs and, if they pass, starts the work. With a seed, a crowd plays too.
    void recompute(std::optional<int> crowdSeed = {});

    casino::odds::Plan plan_;
    Form form_;
    std::string status_;
    Report results_;
    std::string csv_;
    bool upToDate_ = false;
};

} // namespace parlor::app
