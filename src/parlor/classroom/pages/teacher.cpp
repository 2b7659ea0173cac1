/// @file
/// The teacher's report.
#include <parlor/classroom/pages/pages.hpp>

#include <parlor/classroom/csv.hpp>
#include <parlor/classroom/exports.hpp>
#include <parlor/classroom/pages/charts.hpp>
#include <parlor/classroom/pages/student.hpp>
#include <parlor/classroom/reception.hpp>

namespace parlor::classroom {
namespace {

using text::element;
using text::words;

/// Cells of figures, of which a narrow screen keeps only the first.
std::string figuresOf(const std::string& tag, const std::vector<std::string>& figures) {
    std::string cells;
    for (const std::string& figure : figures) {
        cells += words(tag + (cells.empty() ? " class=figure" : " class='figure extra'"), figure);
    }
    return cells;
}

/// One student's row, whose name leads to their section.
std::string rowOf(const text::Language& tr, const Marksheet& sheet, const Span& span,
                  const Mark& mark, std::size_t section) {
    const std::string name = element(
        "td class=name", words(fmt::format("a href=#bot-{}", section), mark.label) +
                             paragraph("span class=tag", mark.student.late ? tr("late") : ""));
    if (!mark.marked()) {
        return element("tr",
                       words("td class=figure", "–") + name +
                           words(fmt::format("td class=note colspan={}", sheet.headings.size() + 2),
                                 labelOf(tr, mark.reception.status)));
    }
    return element(
        "tr",
        words("td class=figure", std::to_string(mark.rank)) + name +
            barOf(span, {{}, mark.result.score, {}}, sheet.reference) +
            figuresOf("td", mark.result.figures) +
            (mark.points ? element("td class=figure", words("b", figureOf(*mark.points))) : ""));
}

/// Some remarks under a heading, if there are any.
std::string remarksOf(const std::string& heading, const std::vector<std::string>& remarks) {
    std::string html;
    for (const std::string& remark : remarks) {
        html += words("p", remark);
    }
    return html.empty() ? "" : words("h3", heading) + html;
}

/// The first section, which is for the teacher alone.
std::string rankingOf(const text::Language& tr, const Marksheet& sheet,
                      const std::vector<const Mark*>& ranked) {
    Span span{.high = std::max(sheet.reference, 1.0)};
    for (const Mark& mark : sheet.marks) {
        span.hold(mark.result.score);
    }
    span.high = std::min(span.high, sheet.longest);
    std::string rows;
    std::vector<std::string> omissions = mismatchesIn(tr, sheet);
    for (const std::string& file : sheet.skipped) {
        omissions.push_back(explainSkipped(tr, file));
    }
    for (std::size_t place = 0; place < ranked.size(); ++place) {
        const Mark& mark = *ranked[place];
        rows += rowOf(tr, sheet, span, mark, place + 1);
        if (const std::string remark =
                text::joined({mark.result.warning, explainChoice(tr, mark.reception)});
            !remark.empty()) {
            omissions.push_back(tr.labelled(mark.label, remark));
        }
    }
    const std::string headings = words("th class=figure", tr("Rank")) +
                                 words("th colspan=2", tr("Student")) +
                                 figuresOf("th", sheet.headings) +
                                 paragraph("th class=figure", sheet.scale ? tr("Points") : "");
    return element(
        "section",
        element("header", element("div", words("h1", sheet.title) + words("p", sheet.method))) +
            element("table", element("thead", element("tr", headings)) + rows) +
            words("p class=note", text::joined({sheet.legend, sheet.chartLegend})) +
            remarksOf(tr("To follow up"), omissions) +
            remarksOf(tr("For the teacher alone"), likenessesIn(tr, sheet)));
}

} // namespace

std::string reportOf(const text::Language& tr, const Marksheet& sheet) {
    const std::vector<const Mark*> ranked = sheet.ranked();
    Pictures pictures;
    std::string sections = rankingOf(tr, sheet, ranked);
    for (std::size_t place = 0; place < ranked.size(); ++place) {
        sections += '\n' + element(fmt::format("section id=bot-{}", place + 1),
                                   sectionOf(tr, sheet, *ranked[place], pictures));
    }
    return pageOf(tr, sheet.title, std::move(sections), pictures);
}

} // namespace parlor::classroom
