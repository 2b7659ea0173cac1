/// @file
/// A check's results, as things to look at.
#pragma once

#include <parlor/app/fermi/board.hpp>
#include <parlor/app/kit/report.hpp>
#include <parlor/classroom/assignments/feedback.hpp>

namespace parlor::lab {

/// A place on the scale.
struct Milestone {
    std::string name;
    std::string figure;
    double at = 0; ///< From 0 at the scale's left end to 1 at its right.
    bool reached = false;
};

/// A score beside the starter's and the target, and its place among the grades.
struct ScoreView {
    std::string verdict; ///< Such as `Good: 8.2 of 10 points`.
    std::vector<app::Figure> figures;
    std::vector<Milestone> grades; ///< Empty for a class, whose scale is only its points.
    double at = 0;                 ///< As for a milestone.
    std::string gap;               ///< What the next grade takes.
    bool full = false;             ///< It has full marks.
};

/// How a test went. One is not tried if an earlier one leaves it no meaning.
enum class TestState : std::uint8_t { Passed, Failed, Untried };

/// One test of a class.
struct TestView {
    TestState state = TestState::Untried;
    std::string stateName;
    std::string name;
    std::string points;
    std::string evidence;
    std::string hint;
};

/// A position of Fermi in which a bot lost guesses.
struct CostlyView {
    std::string heading;
    std::vector<app::Row> rows; ///< What led to it.
    std::string left;           ///< The secrets that still fitted.
    std::string ownName;
    app::Row own;
    std::string bestName;
    app::Row best;
};

/// All that is shown of one check, but for its games of RoShamBo. What is empty is left out.
struct ResultsView {
    ScoreView score;
    std::string nextStep;
    std::string warning;
    std::string barsName = {};
    std::vector<app::Bar> bars =
        {}; ///< Each size is from -1 to 1, with the starter's as `observed`.
    std::string barsNote = {};
    std::string testsName = {};
    std::vector<TestView> tests = {};
    std::string costlyName = {};
    std::vector<CostlyView> costly = {};
};

/// A score as the lab shows it: a total whole, and an average to one decimal.
std::string scoreText(const classroom::Assignment& assignment, double score);

/// The name of the highest grade that a score reaches; empty if none.
std::string_view gradeOf(const classroom::Assignment& assignment, double score);

/// Whether an assignment's score is a total of guesses, of which fewer is better.
bool countsGuesses(const classroom::Assignment& assignment);

/// Words the feedback on a sheet whose one mark has a result.
ResultsView resultsOf(const classroom::Feedback& feedback, const classroom::Marksheet& sheet);

} // namespace parlor::lab
