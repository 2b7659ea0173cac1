/// @file
/// The ladder and the challenges as lists, with how far the player has come in each.
#pragma once

#include <parlor/app/kit/list.hpp>
#include <parlor/records/trials.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// Lists the trials of one of those two screens.
ListView trialsOf(const text::Language& tr, Screen series, const records::Standings& standings);

/// The number of the first trial that is not done, or else of the last.
int nextTrial(const ListView& trials);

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
