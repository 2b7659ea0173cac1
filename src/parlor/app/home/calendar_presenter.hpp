/// @file
/// The calendar of past puzzles and locks.
#pragma once

#include <parlor/app/home/days.hpp>
#include <parlor/app/kit/presenter.hpp>

namespace parlor::app {

/// All that the calendar shows.
struct CalendarView {
    Field kind;      ///< Puzzles or locks.
    MonthView month; ///< Today, if it is there, has the id `today`.
    std::string note;
};

/// Shows a month at a time, and opens any day that has come.
class CalendarPresenter : public Presenter {
public:
    /// Starts on the puzzles of this month.
    explicit CalendarPresenter(Stage& shared);

    /// The month, from the history as it stood when the screen was entered.
    [[nodiscard]] CalendarView view() const;

    void enter() override;
    bool catchUp() override { return true; }

    /// Opens a day of the month, from 1.
    void playDay(int number);

private:
    [[nodiscard]] std::string help() const override;
    Form* form() override { return &form_; }

    /// Turns to the month of a date.
    void turnTo(Date date);

    records::Dailies dailies_;
    Date month_ = stage.archive.today().firstOfMonth();
    const Daily* daily_ = &dailyPuzzle();
    Form form_;
};

} // namespace parlor::app
