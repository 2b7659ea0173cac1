/// @file
/// The ladder and the challenges as lists, with how far the player has come in each.
#pragma once

#include <parlor/app/kit/list.hpp>
#include <parlor/records/trials.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// A series of trials, as its game describes it. Trials are numbered from 1.
struct Trials {
    records::TrialSeries series;
    records::GameKind kind; ///< The game that they are played in.
    Screen screen;          ///< The one that lists them.
    int count;
    Message title;
    Message progress; ///< Says that `{done}` of `{all}` are done.
    Message score;    ///< The same in short, for Home.
    Message pitch;    ///< What Home says of it.
    Message intro;
    std::string (*help)(const text::Language&);
    std::string_view (*variantOf)(int number); ///< What a trial is saved as.
    ListItem (*itemOf)(const text::Language&, int number, const records::Standing&);
};

/// Lists a series, with how the player stands in each trial.
ListView trialsOf(const text::Language& tr, const Trials& trials,
                  const records::Standings& standings);

/// The number of the first trial that is not done, or else of the last.
int nextTrial(const ListView& trials);

/// A trial to be played, and the id of its unfinished try, if it has one.
struct ChosenTrial {
    int number;
    std::int64_t unfinished;
};

/// Looks up a trial by its number, where 0 is the next to be done.
ChosenTrial chooseTrial(const Trials& trials, int number, records::Standings standings);

/// Says why a game with a chosen seed earns nothing.
std::string explainSeeded(const text::Language& tr);

} // namespace parlor::app
