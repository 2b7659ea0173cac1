/// @file
/// All that crosses between the lab's C++ and its TypeScript, for `page/protocol.ts`.
#pragma once

#include <parlor/lab/lab.hpp>
#include <parlor/web/call.hpp>

namespace parlor::lab {

/// Calls `on` with the name and the method of each thing that the page can tell the lab.
template <typename On> void forEachLabAction(const On& on) {
    on("follow", &Lab::follow);
    on("notePython", &Lab::notePython);
    on("noteSandbox", &Lab::noteSandbox);
    on("noteProgress", &Lab::noteProgress);
    on("finish", &Lab::finish);
    on("lose", &Lab::lose);
    on("retry", &Lab::retry);
    on("press", &Bench::press);
    on("edit", &Bench::edit);
    on("openFile", &Bench::openFile);
    on("restore", &Bench::restore);
    on("showRival", &Bench::showRival);
    on("showThrow", &Bench::showThrow);
    on("play", &Bench::play);
    on("wake", &Bench::wake);
    on("print", &Bench::print);
}

/// The names of the ways to lose a sandbox.
constexpr auto namesOf(Loss /*type*/) {
    return std::array{"notFetched", "notStarted", "stalled", "crashed"};
}

/// The names of the errands.
constexpr auto namesOf(ErrandKind /*type*/) { return std::array{"check", "run", "duel", "throw"}; }

/// The names of how a test went.
constexpr auto namesOf(TestState /*type*/) { return std::array{"passed", "failed", "untried"}; }

} // namespace parlor::lab

/// @cond
namespace parlor::app {

PARLOR_MEMBERS(classroom::Recording, rival, start, score, pairs)
PARLOR_MEMBERS(lab::Problem, heading, advice, line, traceback, place)
PARLOR_MEMBERS(lab::Milestone, name, figure, at, reached)
PARLOR_MEMBERS(lab::ScoreView, verdict, figures, grades, at, gap, full)
PARLOR_MEMBERS(lab::TestView, state, stateName, name, points, evidence, hint)
PARLOR_MEMBERS(lab::CostlyView, heading, rows, left, ownName, own, bestName, best)
PARLOR_MEMBERS(lab::ResultsView, score, nextStep, warning, barsName, bars, barsNote, testsName,
               tests, costlyName, costly)
PARLOR_MEMBERS(lab::Errand, kind, assignment, code, move)
PARLOR_MEMBERS(lab::Checked, points, score, games, recordings, results)
PARLOR_MEMBERS(lab::Findings, problem, checked, duel)
PARLOR_MEMBERS(lab::ReplayView, name, rivals, rival, caption, habit, stepName, step, steps, earlier,
               later, ownName, rivalName, recent, outcome, thought)
PARLOR_MEMBERS(lab::TryView, number, name, score, change, tint, note, restore, description)
PARLOR_MEMBERS(lab::Control, id, name, enabled, pressed)
PARLOR_MEMBERS(lab::CodeView, name, file, keys, saved, faultyLine, fault)
PARLOR_MEMBERS(lab::HintsView, names, hints, note, next)
PARLOR_MEMBERS(lab::BenchView, tools, actions, tabs, warning, handout, code, outputName, output,
               outputNote, edition, resultsNote, problem, results, change, nextStepName, hint,
               replay, hints, triesNote, tries, duel, thinking)
PARLOR_MEMBERS(lab::Effects, code, undoable, line, chooseFile, download, announcement, animate,
               focus)
PARLOR_MEMBERS(lab::AssignmentCard, art, title, task, state, link)
PARLOR_MEMBERS(lab::Activity, text, share, retry)
PARLOR_MEMBERS(lab::Dispatch, number, errand, patience)
PARLOR_MEMBERS(lab::LabScene, title, heading, backName, backLink, refusal, intro, cards, bench,
               activity, unsaved, wantsPython, dispatch, mostMemory, mostDisk, mostPrinted,
               mostCodeBytes, effects)

} // namespace parlor::app
/// @endcond
