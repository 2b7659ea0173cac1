/// @file
/// A marksheet as HTML, for the screen and for paper. Its charts are SVG, which prints where
/// backgrounds do not.
#include <parlor/console/bots/marksheet.hpp>

#include <parlor/text/html.hpp>

#include <fmt/format.h>

namespace parlor::console {
namespace {

using text::element;
using text::words;

// The colours are the page's.
constexpr auto style = R"(
:root { --ground: #f5eee1; --surface: #fffcf5; --line: #d8cbb3; --ink: #2b2135; --muted: #5b5165; --accent: #7a2848; --good: #3f9c87; --bad: #d9776c }
@media screen and (prefers-color-scheme: dark) { :root { --ground: #191420; --surface: #272132; --line: #3e364c; --ink: #f5ede0; --muted: #b9afc4; --accent: #edb85a; --good: #2f8a74; --bad: #b8544a } }
body { max-width: 54rem; margin: 0 auto; padding: 0 0.75rem; background: var(--ground); color: var(--ink); font: 1rem/1.45 Inter, system-ui, sans-serif; overflow-wrap: anywhere }
section { margin: 1.25rem 0; padding: clamp(0.75rem, 4vw, 2rem); border-radius: 1rem; background: var(--surface); box-shadow: 0 0.1rem 0.5rem #2b21351c }
h1, h2, h3, .mark b { margin: 0; font-family: "Roboto Slab", Georgia, serif; line-height: 1.2 }
h1, h2 { font-size: 1.9rem }
h3 { margin: 1.6rem 0 0.4rem; font-size: 1.1rem; break-after: avoid }
p { margin: 0.5rem 0 }
header { display: flex; justify-content: space-between; align-items: end; gap: 1rem; padding-bottom: 0.7rem; border-bottom: 3px solid var(--accent) }
header p, .note, th { color: var(--muted); font-size: 0.85rem }
.mark { flex: none; text-align: end }
.mark b { color: var(--accent); font-size: 1.9rem }
header p { margin: 0 }
a { color: inherit; text-decoration-color: var(--line) }
table { width: 100%; margin: 0.6rem 0; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 0.3rem 0.5rem; border-bottom: 1px solid var(--line); text-align: start; overflow-wrap: normal }
.name { overflow-wrap: anywhere; min-width: 4.5rem }
.figure { width: 1%; text-align: right; white-space: nowrap }
.figure, .mark b, pre { unicode-bidi: plaintext }
.chart { width: 38% }
.plots .chart { width: 60% }
svg { display: block; width: 100%; height: 1.2rem; overflow: visible; stroke: var(--ink); stroke-width: 1.3 }
rect { fill: var(--good); stroke: none }
rect.loss { fill: var(--bad) }
.reference { stroke: var(--muted); stroke-width: 1 }
.trouble { margin: 0.8rem 0; padding-inline-start: 0.9rem; border-inline-start: 3px solid var(--bad); white-space: pre-line }
.trouble p { margin: 0.25rem 0 }
pre { margin: 0.4rem 0; padding: 0.6rem; border: 1px solid var(--line); border-radius: 0.4rem; font-size: 0.78rem; white-space: pre-wrap }
tr, .trouble { break-inside: avoid }
@media screen and (max-width: 40rem) { body { font-size: 0.85rem } th, td { padding: 0.3rem 0.2rem } .extra { display: none } h1, h2, .mark b { font-size: 1.35rem } }
@page { margin: 15mm }
@media print { :root { font-size: 10pt } body { max-width: none; padding: 0; background: none } section { margin: 0; padding: 0; background: none; box-shadow: none } section + section { break-before: page } a { text-decoration: none } th, td { padding-block: 0.2rem } }
)";

/// The span of a chart's values, which always holds zero.
struct Scale {
    double low = 0;
    double high = 1;

    /// Widens the span to hold a value and its error bar.
    void hold(const classroom::Estimate& value) {
        const double reach = value.error > 0 ? 2 * value.error : 0;
        low = std::min(low, value.mean - reach);
        high = std::max(high, value.mean + reach);
    }

    /// How far across the chart a value lies, in per cent.
    [[nodiscard]] double at(double value) const {
        return 100 * (std::clamp(value, low, high) - low) / (high - low);
    }
};

/// A bar between two values, in the colour of a gain or of a loss.
std::string rectOf(const Scale& scale, double from, double to, bool loss) {
    return fmt::format(
        R"(<rect class="{}" x="{:.2f}%" y="12%" width="{:.2f}%" height="76%" rx="2"/>)",
        loss ? "loss" : "gain", scale.at(std::min(from, to)),
        std::abs(scale.at(to) - scale.at(from)));
}

/// A cell with a bar from zero, an error bar of two standard errors, and a line at a reference.
std::string barOf(const Scale& scale, const Plot& plot, double reference = 0) {
    const classroom::Estimate& value = plot.value;
    std::string shapes = rectOf(scale, 0, value.mean, plot.bad || value.mean < 0);
    if (reference > 0 && value.mean > reference) {
        shapes += rectOf(scale, reference, value.mean, true);
    }
    shapes +=
        fmt::format(R"(<line class="reference" x1="{0:.2f}%" x2="{0:.2f}%" y1="-25%" y2="125%"/>)",
                    scale.at(reference));
    if (value.error > 0) {
        shapes += fmt::format(
            R"(<g class="error"><line x1="{0:.2f}%" x2="{1:.2f}%" y1="50%" y2="50%"/>)"
            R"(<line x1="{0:.2f}%" x2="{0:.2f}%" y1="28%" y2="72%"/>)"
            R"(<line x1="{1:.2f}%" x2="{1:.2f}%" y1="28%" y2="72%"/></g>)",
            scale.at(value.mean - 2 * value.error), scale.at(value.mean + 2 * value.error));
    }
    return element("td class=chart", element("svg aria-hidden=true", shapes));
}

/// Cells of figures, of which a narrow screen keeps only the first.
std::string figuresOf(const std::string& tag, const std::vector<std::string>& figures) {
    std::string cells;
    for (const std::string& figure : figures) {
        cells += words(tag + (cells.empty() ? " class=figure" : " class='figure extra'"), figure);
    }
    return cells;
}

/// A paragraph, unless there is nothing to say.
std::string paragraph(const std::string& tag, const std::string& text) {
    return text.empty() ? "" : words(tag, text);
}

/// The teacher's page, whose names lead to the students' sections.
std::string rankingOf(const text::Language& tr, const Marksheet& sheet) {
    Scale scale{.high = std::max(sheet.reference, 1.0)};
    for (const Mark& mark : sheet.marks) {
        scale.hold(mark.value);
    }
    scale.high = std::min(scale.high, sheet.longest);
    std::string rows;
    std::string warnings;
    for (const Mark& mark : sheet.marks) {
        const std::string link =
            words(fmt::format("a href=#bot-{}", &mark - sheet.marks.data() + 1), mark.name);
        rows += element("tr", words("td class=figure", std::to_string(mark.rank)) +
                                  element("td class=name", link) +
                                  barOf(scale, {{}, mark.value, {}}, sheet.reference) +
                                  figuresOf("td", mark.figures));
        warnings += mark.warning.empty()
                        ? ""
                        : words("p class=trouble", tr.labelled(mark.name, mark.warning));
    }
    for (const std::string& omission : sheet.omissions) {
        warnings += words("p class=trouble", omission);
    }
    const std::string headings = words("th class=figure", tr("Rank")) +
                                 words("th colspan=2", tr("Bot")) + figuresOf("th", sheet.headings);
    return element(
        "section",
        element("header", element("div", words("h1", sheet.title) + words("p", sheet.method))) +
            element("table", element("thead", element("tr", headings)) + rows) + warnings +
            words("p class=note", text::joined({sheet.legend, sheet.chartLegend})));
}

/// One student's chart.
std::string chartOf(const std::vector<Plot>& plots) {
    Scale scale;
    for (const Plot& plot : plots) {
        scale.hold(plot.value);
    }
    std::string rows;
    for (const Plot& plot : plots) {
        rows += element("tr", words("td class=name", plot.label) + barOf(scale, plot) +
                                  words("td class=figure", plot.figure));
    }
    return element("table class=plots", rows);
}

/// A plain table.
std::string tableOf(const Rows& rows) {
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

/// What goes to one student.
std::string sectionOf(const text::Language& tr, const Marksheet& sheet, const Mark& mark) {
    std::string html =
        element("header", element("div", words("p", sheet.title) + words("h2", mark.name)) +
                              element("div class=mark", words("p", sheet.headings[0]) +
                                                            words("b", mark.figures[0]))) +
        words("p", mark.verdict) + paragraph("p class=trouble", mark.warning);
    html += mark.forfeits.empty() ? "" : words("h3", tr("What went wrong"));
    for (const Account& account : mark.forfeits) {
        html += element("div class=trouble", element("p", words("b", account.what)) +
                                                 paragraph("p class=note", account.where) +
                                                 paragraph("pre", account.errors) +
                                                 paragraph("p", account.advice));
    }
    html += mark.plots.empty() ? "" : words("h3", sheet.plotsHeading) + chartOf(mark.plots);
    html += mark.details.empty() ? "" : words("h3", sheet.detailsHeading) + tableOf(mark.details);
    return html + paragraph("p", mark.remark) +
           words("p class=note", text::joined({sheet.method, sheet.legend}));
}

} // namespace

std::string asHtml(const text::Language& tr, const Marksheet& sheet) {
    std::string sections = rankingOf(tr, sheet);
    for (const Mark& mark : sheet.marks) {
        sections += '\n' + element(fmt::format("section id=bot-{}", &mark - sheet.marks.data() + 1),
                                   sectionOf(tr, sheet, mark));
    }
    return text::pageStart(tr) + "<meta name=viewport content='width=device-width'>" +
           words("title", sheet.title) + element("style", style) + '\n' +
           element("main", sections) + '\n';
}

} // namespace parlor::console
