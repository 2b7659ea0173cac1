/// @file
/// The screens that list the ladder and the challenges.
#pragma once

#include <parlor/app/presenter.hpp>
#include <parlor/app/trials.hpp>

namespace parlor::app {

/// Leads to each trial of a series. None is locked, so a teacher can set any.
class TrialsPresenter : public Presenter {
public:
    /// Takes Screen::Ladder or Screen::Challenges.
    TrialsPresenter(Stage& shared, Screen series);

    /// The list, from the history as it stood when the screen was entered.
    [[nodiscard]] TrialsView view() const { return trialsOf(tr, series_, standings_); }

    void enter() override;

    /// Starts the trial with a number, from 1, or goes on with its unfinished try.
    void play(int number);

private:
    [[nodiscard]] std::string help() const override;

    Screen series_;
    records::Standings standings_;
};

} // namespace parlor::app
