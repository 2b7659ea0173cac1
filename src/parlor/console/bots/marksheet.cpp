/// @file
/// A marksheet as text and as CSV.
#include <parlor/console/bots/marksheet.hpp>

#include <parlor/core/text.hpp>

#include <fmt/format.h>

namespace parlor::console {
namespace {

/// Text as a cell. An apostrophe is a spreadsheet's sign that what follows is only text.
std::string cellOf(const std::string& text) {
    const bool formula = trim(text).find_first_of("=+-@") == 0;
    const bool number = text.find_first_not_of("0123456789 .,:/-+%$()eE") == std::string::npos &&
                        text.find_first_of("0123456789") != std::string::npos;
    std::string cell = formula || number ? "\"'" : "\"";
    for (const char each : text) {
        cell.append(each == '"' ? 2 : 1, each);
    }
    return cell + '"';
}

} // namespace

std::string asText(const text::Language& tr, const Marksheet& sheet) {
    Rows rows{{tr("Rank"), tr("Bot")}};
    rows[0].insert(rows[0].end(), sheet.headings.begin(), sheet.headings.end());
    std::vector<std::string> notes;
    for (const Mark& mark : sheet.marks) {
        rows.push_back({std::to_string(mark.rank), mark.name});
        rows.back().insert(rows.back().end(), mark.figures.begin(), mark.figures.end());
        notes.push_back(mark.warning.empty() ? "" : tr.labelled(mark.name, mark.warning));
        for (const Account& account : mark.forfeits) {
            notes.push_back(toText(account));
        }
    }
    // One bot alone is a student's own run.
    std::string bars;
    if (sheet.marks.size() == 1) {
        bars = sheet.plotsHeading;
        for (const Plot& plot : sheet.marks[0].plots) {
            bars += "\n  " + flushLeft(plot.label, 12) + flushRight(plot.figure, 16);
        }
    }
    return text::joined(
               {sheet.method, leaderboard(rows), bars, sheet.legend, text::joined(notes, "\n\n")},
               "\n\n") +
           '\n';
}

std::string asCsv(const Marksheet& sheet) {
    std::string csv = "rank,name";
    for (const std::string& key : sheet.keys) {
        // A rival's name is a key too.
        const bool plain = key.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
        csv.append(",").append(plain ? key : cellOf(key));
    }
    for (const Mark& mark : sheet.marks) {
        csv += fmt::format("\r\n{},{}", mark.rank, cellOf(mark.name));
        for (const double number : mark.numbers) {
            csv += std::isnan(number) ? "," : fmt::format(",{}", std::round(number * 100) / 100);
        }
    }
    // Without a byte-order mark, Excel would misread any name that is not ASCII.
    const bool ascii = std::ranges::all_of(csv, [](unsigned char each) { return each < 0x80; });
    return (ascii ? "" : "\xEF\xBB\xBF") + csv + "\r\n";
}

} // namespace parlor::console
