/// @file
/// From the marker's feedback to the scale, the bars and the boards.
#include <parlor/lab/results.hpp>

#include <parlor/classroom/csv.hpp>
#include <parlor/core/text.hpp>

#include <span>

namespace parlor::lab {
namespace {

using classroom::Assignment;
using classroom::figureOf;

/// Whether a score is as good as a grade asks.
bool reaches(const Assignment& assignment, double score, const classroom::Grade& grade) {
    return countsGuesses(assignment) ? score <= grade.score : score >= grade.score;
}

/// Such as `8.2 of 10 points`.
std::string pointsText(double points) {
    return fmt::format("{} of {} points", figureOf(points), figureOf(classroom::fullMarks));
}

/// A bot's score, on a scale from the starter's to a little past the target.
ScoreView botScoreOf(const classroom::Feedback& feedback, double starter) {
    constexpr double targetAt = 0.9;
    const Assignment& assignment = *feedback.assignment;
    const double score = feedback.score.value().mean;
    const double target = assignment.grades.back().score;
    const auto placeOf = [&](double value) {
        return std::clamp(targetAt * (value - starter) / (target - starter), 0.0, 1.0);
    };
    ScoreView view;
    view.verdict =
        text::joined({std::string(gradeOf(assignment, score)), pointsText(feedback.points)}, ": ");
    view.figures = {
        {scoreText(assignment, score), countsGuesses(assignment) ? "Your total" : "Your score"},
        {scoreText(assignment, starter), "The starter"},
        {scoreText(assignment, target), "The target"}};
    view.at = placeOf(score);
    view.full = feedback.isFull();
    for (const classroom::Grade& grade : std::span(assignment.grades).subspan(1)) {
        const bool reached = reaches(assignment, score, grade);
        view.grades.push_back(
            {std::string(grade.name), std::to_string(grade.score), placeOf(grade.score), reached});
        if (!reached && view.gap.empty()) {
            view.gap = fmt::format("“{}” takes {} or {}.", grade.name, grade.score,
                                   countsGuesses(assignment) ? "less" : "more");
        }
    }
    return view;
}

/// A class's points, and its count of tests.
ScoreView classScoreOf(const classroom::Feedback& feedback) {
    const auto passed = std::ranges::count(feedback.tests, true, &classroom::Test::passed);
    return {pointsText(feedback.points),
            {{figureOf(feedback.points), "Your points"},
             {figureOf(classroom::fullMarks), "The target"},
             {fmt::format("{} of {}", passed, feedback.tests.size()), "Tests passed"}},
            {},
            std::min(1.0, feedback.points / classroom::fullMarks),
            {},
            feedback.isFull()};
}

/// One test, with its points.
TestView testViewOf(const classroom::Test& test) {
    using enum TestState;
    const auto state = test.passed ? Passed : test.evidence.empty() ? Untried : Failed;
    return {state,
            std::array{"Passed", "Failed", "Not tried"}.at(static_cast<std::size_t>(state)),
            test.name,
            fmt::format("{} of {}", figureOf(test.passed ? test.outOf : 0), figureOf(test.outOf)),
            test.evidence,
            state == Failed ? test.hint : ""};
}

/// Adds a bar for each rival, out of all the throws of a game.
void addRivals(const classroom::Result& own, const classroom::Result& starter, ResultsView& view) {
    const double throws = classroom::Field().throws;
    view.barsName = "Against each rival";
    for (std::size_t rival = 0; rival < own.plots.size(); ++rival) {
        const double mean = own.plots[rival].value.mean;
        view.bars.push_back({own.plots[rival].label, mean / throws, fmt::format("{:.1f}", mean),
                             mean < 0 ? app::Tint::Bad : app::Tint::Good,
                             starter.plots.at(rival).value.mean / throws});
    }
    view.barsNote =
        fmt::format("A bar is wins minus losses in {} throws, on average. The dot on it "
                    "is the starter's.",
                    figureOf(throws));
}

/// Adds a bar for each number of guesses that a secret took.
void addSpread(const classroom::Result& own, ResultsView& view) {
    const auto mean = [](const classroom::Plot& plot) { return plot.value.mean; };
    const double most = mean(std::ranges::max(own.plots, {}, mean));
    view.barsName = "Secrets found, by guesses taken";
    for (const classroom::Plot& plot : own.plots) {
        view.bars.push_back({plot.label, mean(plot) / most, plot.figure,
                             plot.bad ? app::Tint::Bad : app::Tint::Good});
    }
}

/// A guess that has had no answer.
app::Row unanswered(const Code& guess) {
    app::Row row{.tiles = {}, .counts = {}, .description = app::spaced(guess)};
    for (const int digit : guess) {
        row.tiles.push_back({std::to_string(digit)});
    }
    return row;
}

/// One costly guess, on a board.
CostlyView costlyViewOf(const fermi::tutor::CostlyGuess& costly) {
    constexpr std::size_t mostListed = 12;
    std::vector<std::string> fitting;
    for (const Code& secret : FermiRules().secrets()) {
        if (costly.left <= mostListed && std::ranges::all_of(costly.before, [&](const Turn& turn) {
                return FermiRules().answer(secret, turn.guess) == turn.answer;
            })) {
            fitting.push_back(toString(secret));
        }
    }
    const std::string cost = figureOf(costly.cost);
    return {fmt::format("This choice added {} {} to your total", cost,
                        cost == "1" ? "guess" : "guesses"),
            app::boardOf({}, {}, costly.before, {}).rows,
            fitting.size() == 1 ? "Only " + fitting[0] + " still fitted."
            : fitting.empty()   ? fmt::format("{} secrets still fitted.", costly.left)
                                : "These still fitted: " + text::joined(fitting, ", ") + '.',
            "Your bot guessed",
            unanswered(costly.guess),
            "The best guess",
            unanswered(costly.best)};
}

} // namespace

bool countsGuesses(const classroom::Assignment& assignment) {
    return !assignment.grades.empty() && assignment.brief.game == records::GameKind::Fermi;
}

std::string scoreText(const classroom::Assignment& assignment, double score) {
    if (assignment.rivals.empty()) {
        return figureOf(score);
    }
    // Rounded as the terminal rounds it. Adding zero turns -0 into 0.
    return fmt::format("{:.1f}", std::round(10 * score) / 10 + 0.0);
}

std::string_view gradeOf(const classroom::Assignment& assignment, double score) {
    std::string_view name;
    for (const classroom::Grade& grade : assignment.grades) {
        name = reaches(assignment, score, grade) ? grade.name : name;
    }
    return name;
}

ResultsView resultsOf(const classroom::Feedback& feedback, const classroom::Marksheet& sheet) {
    constexpr std::size_t mostBoards = 4;
    const classroom::Result& result = sheet.marks.at(0).result;
    ResultsView view;
    view.nextStep = feedback.nextStep;
    view.warning = result.warning;
    if (!feedback.score) {
        view.score = classScoreOf(feedback);
        view.testsName = "The tests";
        std::ranges::transform(feedback.tests, std::back_inserter(view.tests), testViewOf);
        return view;
    }
    view.score = botScoreOf(feedback, sheet.starter.value().score.mean);
    if (!sheet.lowerIsBetter) {
        addRivals(result, sheet.starter.value(), view);
        return view;
    }
    addSpread(result, view);
    view.costlyName = "The guesses that cost most";
    std::ranges::transform(
        std::span(result.costly).first(std::min(mostBoards, result.costly.size())),
        std::back_inserter(view.costly), costlyViewOf);
    return view;
}

} // namespace parlor::lab
