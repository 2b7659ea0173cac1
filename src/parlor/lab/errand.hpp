/// @file
/// What the page asks of the sandbox, where a student's code runs, and what comes back.
#pragma once

#include <parlor/app/roshambo/roshambo_view.hpp>
#include <parlor/classroom/recording.hpp>
#include <parlor/lab/problem.hpp>
#include <parlor/lab/results.hpp>

namespace parlor::lab {

/// To mark the code, to run it as a program, to begin a game against it, or to throw in that game.
enum class ErrandKind : std::uint8_t { Check, Run, Duel, Throw };

/// One thing to be done with a student's code.
struct Errand {
    ErrandKind kind = ErrandKind::Check;
    std::string assignment;
    std::string code;
    Move move = Move::Rock; ///< For a throw.
};

/// A check in which the code ran.
struct Checked {
    double points = 0;
    double score = 0;                    ///< For a class, its points again.
    std::vector<std::vector<int>> games; ///< As in a classroom::Scores.
    std::vector<classroom::Recording> recordings;
    ResultsView results;
};

/// What came of an errand.
struct Findings {
    std::optional<Problem> problem = {};
    std::optional<Checked> checked = {};
    std::optional<app::RoShamBoView> duel = {};
};

} // namespace parlor::lab
