/// @file
/// A student's page leads with what to do next, and then shows why.
#include <parlor/classroom/pages/student.hpp>

#include <parlor/classroom/csv.hpp>
#include <parlor/classroom/pages/charts.hpp>
#include <parlor/classroom/pages/pages.hpp>
#include <parlor/classroom/reception.hpp>

#include <utility>

namespace parlor::classroom {
namespace {

using text::element;
using text::words;

/// A plain table.
std::string tableOf(const std::vector<std::vector<std::string>>& rows) {
    std::string html;
    for (const auto& row : rows) {
        std::string cells;
        for (const std::string& cell : row) {
            cells += words(html.empty() ? "th" : "td", cell);
        }
        html += element("tr", cells);
    }
    return element("table", html);
}

/// The student's name, and their points and score.
std::string headerOf(const text::Language& tr, const Marksheet& sheet, const Mark& mark) {
    const auto figure = [](const std::string& label, const std::string& value) {
        return element("div class=mark", words("p", label) + words("b", value));
    };
    std::string html = element("div", words("p", sheet.title) + words("h2", mark.label));
    html += figure(sheet.headings[0], mark.marked() ? mark.result.figures[0] : "–");
    html += mark.points
                ? figure(tr("Points"), figureOf(*mark.points) + " / " + figureOf(sheet.outOf))
                : "";
    return element("header", html);
}

/// The score between the starter's and the target.
std::string comparisonOf(const text::Language& tr, const Marksheet& sheet, const Result& result) {
    const auto plot = [](const std::string& label, double score) {
        return Plot{label, {score, 0}, figureOf(std::round(10 * score) / 10)};
    };
    std::vector<Plot> plots{plot(tr("Your bot"), result.score.mean)};
    if (sheet.starter) {
        plots.push_back(plot(tr("The starter"), sheet.starter->score.mean));
    }
    if (sheet.target) {
        plots.push_back(plot(tr("The target"), *sheet.target));
    }
    if (const auto middle = sheet.middleScore()) {
        plots.push_back(plot(tr("Middle of the class"), *middle));
    }
    return words("h3", sheet.lowerIsBetter ? tr("How it compares (fewer is better)")
                                           : tr("How it compares")) +
           chartOf(plots, "compared");
}

/// Each test with its points and, if it failed, the reason.
std::string testsOf(const text::Language& tr, const std::vector<Test>& tests) {
    std::string rows;
    for (const Test& test : tests) {
        const std::string why = paragraph("pre", test.evidence) + paragraph("p", test.hint);
        rows += element(
            "tr",
            element("td", words(test.passed ? "span class='sign won'" : "span class='sign lost'",
                                test.passed ? "✓" : "✗")) +
                element("td class=name", words(test.passed ? "span" : "b", test.name) + why) +
                words("td class=figure",
                      figureOf(test.passed ? test.outOf : 0) + " / " + figureOf(test.outOf)));
    }
    return words("h3", tr("The tests")) + element("table class=tests lang=en dir=ltr", rows);
}

/// The end of the worst game, and then the rival's own account of it.
std::string worstGameOf(const text::Language& tr, const Replay& replay, Pictures& pictures) {
    const std::string confession =
        element("div class=confession",
                pictures.draw(replay.picture, "", replay.rival) + words("q", replay.confession));
    return words("h3", replay.title) +
           words("p", text::joined({replay.caption, tr("Your bot's moves are on top.")})) +
           stripOf(tr, replay.pairs, replay.firstThrow, pictures) +
           (replay.confession.empty() ? "" : confession);
}

} // namespace

std::string sectionOf(const text::Language& tr, const Marksheet& sheet, const Mark& mark,
                      Pictures& pictures) {
    const Result& result = mark.result;
    std::vector<Account> troubles =
        mark.marked() ? result.forfeits : std::vector{accountOf(tr, mark.reception)};
    // A bot that forfeits has that to mend before it has anything to learn.
    const bool mending = !troubles.empty() && !troubles[0].advice.empty();
    const std::string nextStep = mending ? std::exchange(troubles[0].advice, "") : result.nextStep;
    std::string html = headerOf(tr, sheet, mark);
    html += paragraph("p", text::joined({result.verdict, explainChoice(tr, mark.reception)})) +
            paragraph("p class=trouble", result.warning);
    html += troubles.empty() ? "" : words("h3", tr("What went wrong"));
    for (const Account& account : troubles) {
        html += troubleOf(account);
    }
    html += nextStep.empty() ? ""
                             : element("div class=next",
                                       words("h3", tr("Your next step")) + words("p", nextStep));
    if (!mark.marked()) {
        return html;
    }
    if (result.plots.empty()) {
        return html + testsOf(tr, result.tests) + words("p class=note", sheet.legend);
    }
    html +=
        comparisonOf(tr, sheet, result) + words("h3", sheet.plotsHeading) + chartOf(result.plots);
    html += result.replay.pairs.empty() ? "" : worstGameOf(tr, result.replay, pictures);
    html +=
        result.details.empty() ? "" : words("h3", sheet.detailsHeading) + tableOf(result.details);
    return html + paragraph("p", result.remark) + words("p class=note", sheet.legend);
}

std::string feedbackOf(const text::Language& tr, const Marksheet& sheet, const Mark& mark) {
    Pictures pictures;
    const std::string section = element("section", sectionOf(tr, sheet, mark, pictures));
    return pageOf(tr, tr.labelled(sheet.title, mark.label), section, pictures);
}

} // namespace parlor::classroom
