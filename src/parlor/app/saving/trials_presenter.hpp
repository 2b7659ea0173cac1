/// @file
/// The screens that list the ladder and the challenges.
#pragma once

#include <parlor/app/saving/trials.hpp>

namespace parlor::app {

/// Leads to each trial of a series. None is locked, so a teacher can set any.
class TrialsPresenter : public ListPresenter {
public:
    /// The series must outlive the presenter.
    TrialsPresenter(Stage& shared, const Trials& series)
        : ListPresenter(shared, series.title), series_(series) {}

    [[nodiscard]] ListView view() const override { return trialsOf(tr, series_, standings_); }

    void enter() override;

    /// Starts the trial with a number, from 1, or goes on with its unfinished try.
    void play(int number) override;

private:
    [[nodiscard]] std::string help() const override { return series_.help(tr); }

    const Trials& series_;
    records::Standings standings_;
};

} // namespace parlor::app
