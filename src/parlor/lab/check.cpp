/// @file
/// Sitting the exam, and choosing the problem to point at.
#include <parlor/lab/check.hpp>

#include <parlor/core/text.hpp>

namespace parlor::lab {
namespace {

/// How many games a bot that leaves nothing to luck will play; none for a class.
int gamesOf(const classroom::Assignment& assignment) {
    return countsGuesses(assignment)
               ? FermiRules().secretCount()
               : assignment.games * static_cast<int>(split(assignment.rivals, ' ').size());
}

/// The first thing that stopped the code, if anything did. An exception from a class counts only
/// if it failed a test, since a class must refuse some things.
std::optional<Problem> firstProblem(const classroom::Feedback& feedback, const Mishaps& mishaps,
                                    std::string_view code) {
    for (const classroom::Test& test : feedback.tests) {
        const auto thrown = mishaps.thrown.find(lineIn(test.evidence));
        if (thrown != mishaps.thrown.end() && thrown->first > 0) {
            return problemOf(thrown->second, test.hint);
        }
    }
    if (!mishaps.breach) {
        return {};
    }
    const bool hungInClass = !feedback.score && mishaps.breach->fault == classroom::Fault::Late;
    return problemOf(*mishaps.breach,
                     hungInClass ? "Look for a loop that never ends." : feedback.nextStep, code);
}

} // namespace

Practice::Practice(const classroom::Assignment& assignment)
    : assignment_(assignment),
      exam_(examOf(
          assignment,
          {.tr = english_, .seed = classroom::practiceSeed, .forComparing = true, .forLab = true})),
      blank_(exam_->blankSheet()) {
    blank_.scale = assignment.scale();
}

Findings Practice::check(Interpreter& python, const Examined& program) {
    Mishaps mishaps;
    classroom::Sitting sitting{"Your bot",
                               std::make_unique<PythonSeat>(python, program,
                                                            classroom::practiceSeed, mishaps,
                                                            gamesOf(assignment_)),
                               program.reception.dialect};
    classroom::Marksheet sheet = blank_;
    sheet.marks.push_back({{sitting.name}, program.reception, exam_->sit(sitting)});
    sheet.settle();
    const classroom::Feedback feedback = feedbackOn(english_, assignment_, sheet);
    const classroom::Result& result = sheet.marks[0].result;
    Findings findings{firstProblem(feedback, mishaps, program.source.code),
                      Checked{feedback.points, result.score.mean, result.games, result.recordings,
                              resultsOf(feedback, sheet)}};
    ResultsView& results = findings.checked->results;
    if (findings.problem) {
        // Mending it is the next step.
        results.nextStep.clear();
    }
    if (findings.problem && feedback.score) {
        results = {results.score,
                   {},
                   "A game is lost from the point at which your bot fails, and a bot that keeps "
                   "failing loses all its games."};
    }
    return findings;
}

} // namespace parlor::lab
