/// @file
/// The ladder and the challenges as lists, with how far the player has come in each.
#pragma once

#include <parlor/app/view.hpp>
#include <parlor/records/trials.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// One rung or one challenge.
struct TrialView {
    int number;
    std::string id;
    std::string art; ///< If empty, the number stands in its place.
    std::string name;
    std::string line;
    std::string state;
    bool done = false;
    bool next = false;            ///< The first that is not done.
    std::string description = {}; ///< The line and the state, for a screen reader.
};

/// The ladder, or the challenges.
struct TrialsView {
    std::string art;
    std::string summary; ///< How many are done.
    std::string intro;
    std::vector<TrialView> trials;

    /// How many are done.
    [[nodiscard]] std::int64_t done() const {
        return std::ranges::count(trials, true, &TrialView::done);
    }

    /// The number of the first that is not done, or else of the last.
    [[nodiscard]] int next() const;
};

/// The variant under which a trial of Screen::Ladder or Screen::Challenges is saved.
std::string trialVariant(Screen series, int number);

/// Lists the trials of one of those two screens.
TrialsView trialsOf(const text::Language& tr, Screen series, const records::Standings& standings);

/// A trial to be played, and the id of its unfinished try, if it has one.
struct ChosenTrial {
    int number;
    std::int64_t unfinished;
};

/// Looks up a trial by its number, where 0 is the next to be done.
ChosenTrial chooseTrial(Screen series, int number, records::Standings standings);

/// Says why a game with a chosen seed earns nothing.
std::string explainSeeded(const text::Language& tr);

} // namespace parlor::app
