/// @file
/// The worksheet, as HTML that needs no script and no other file.
#include <parlor/app/locks/worksheet.hpp>

#include <parlor/fermi/locks/explain.hpp>
#include <parlor/text/html.hpp>
#include <parlor/text/lines.hpp>
#include <parlor/text/locks.hpp>

namespace parlor::app {
namespace {

using fermi::locks::Lock;
using text::element;
using text::words;

// Black on white, in sizes that suit both A4 and Letter.
constexpr auto style = R"(
@page { margin: 15mm }
body { max-width: 180mm; margin: 0 auto; font: 11pt/1.35 system-ui, sans-serif }
h1, h2, b { font-family: "Roboto Slab", Georgia, serif }
h1 { margin: 0 0 2mm; font-size: 22pt }
h2 { margin: 0 0 2mm; font-size: 13pt; break-after: avoid }
header p { margin: 0; font-size: 9.5pt }
.name { float: right; width: 70mm; margin-top: 4mm; border-bottom: 0.5pt solid }
.lock { display: inline-block; box-sizing: border-box; width: 48%; margin: 3mm 1% 0; padding: 3mm; border: 1pt solid; border-radius: 3mm; vertical-align: top; break-inside: avoid }
td { padding: 0; padding-inline-end: 1.5mm; font-size: 9pt; line-height: 1 }
td:nth-child(2) { white-space: nowrap; direction: ltr }
[dir=rtl] td:nth-child(2) { padding: 0 0 0 2mm }
b, i { display: inline-block; margin-right: 0.7mm; border: 0.5pt solid; border-radius: 1mm; text-align: center }
b { width: 6mm; font-size: 12pt; line-height: 6mm }
i { width: 8mm; height: 8mm; margin-top: 1.5mm; border-width: 1.5pt; vertical-align: top }
.digits { float: right; margin: 3.5mm 0 0; font-size: 10pt; letter-spacing: 1mm }
.key { break-before: page }
.key div { columns: 42mm }
.key p { margin: 0; font-size: 12pt; line-height: 1.7 }
.answers { break-before: page; font-size: 9.5pt }
.answers section { margin-top: 4mm; break-inside: avoid }
ol { margin: 0; padding-inline-start: 7mm }
[dir=rtl] .name, [dir=rtl] .digits { float: left }
)";

/// A lock's clues, above boxes for its code and digits to cross out.
std::string puzzleOf(const text::Language& tr, const Lock& lock) {
    std::string rows;
    for (std::size_t index = 0; index < lock.clues.size(); ++index) {
        std::string digits;
        for (const int digit : lock.clues[index].guess) {
            digits += element("b", std::to_string(digit));
        }
        rows += element(
            "tr", element("td", std::to_string(index + 1)) + element("td", digits) +
                      words("td", text::describeClue(tr, lock.rules, lock.clues[index].answer)));
    }
    std::string html = element("table", rows);
    for (int place = 0; place < lock.rules.length(); ++place) {
        html += element("i", "");
    }
    std::string digits;
    for (int digit = lock.rules.lowestDigit(); digit <= lock.rules.highestDigit(); ++digit) {
        digits += std::to_string(digit);
    }
    return html + element("p class=digits", digits);
}

/// A lock's steps as a list.
std::string answerOf(const text::Language& tr, const Lock& lock) {
    std::string items;
    for (const auto& lines : text::describeSteps(tr, {lock.rules, lock.clues}, explain(lock))) {
        items += words("li", text::joined(lines));
    }
    return element("ol", items);
}

} // namespace

std::string worksheet(const text::Language& tr, const std::vector<fermi::locks::Lock>& locks) {
    std::string puzzles;
    std::string key;
    std::string answers;
    for (std::size_t index = 0; index < locks.size(); ++index) {
        const Lock& lock = locks[index];
        const Arguments named{{"number", index + 1},
                              {"level", text::levelName(tr, lock.level)},
                              {"secret", toString(lock.secret)}};
        puzzles += element("section class=lock",
                           words("h2", tr("Lock {number} · {level}", named)) + puzzleOf(tr, lock));
        key += words("p", tr("Lock {number}: {secret}", named));
        answers += element("section",
                           words("h2", tr("Lock {number}: {secret}", named)) + answerOf(tr, lock));
    }
    const std::string heading = words("p class=name", tr("Name")) + words("h1", tr("Locks")) +
                                words("p", text::explainLocks(tr, locks.at(0).rules));
    return text::pageStart(tr) + words("title", tr("Locks")) + element("style", style) +
           element("header", heading) + '\n' + puzzles + '\n' +
           element("div class=key", words("h1", tr("Answer key")) + element("div", key)) + '\n' +
           element("div class=answers", words("h1", tr("Worked answers")) + answers) + '\n';
}

} // namespace parlor::app
