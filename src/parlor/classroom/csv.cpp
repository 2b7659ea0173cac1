/// @file
/// Parlor's own reader, since a library's would lose how each cell was written.
#include <parlor/classroom/csv.hpp>

#include <parlor/core/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace parlor::classroom {
namespace {

/// Reads the cell that begins at a place; nothing if its quotation mark is not closed.
std::optional<Cell> readCell(std::string_view text, std::size_t begin, char separator) {
    std::string value;
    std::size_t at = std::min(text.find_first_not_of(' ', begin), text.size());
    // A doubled mark closes one quotation and opens the next.
    for (bool first = true; at < text.size() && text[at] == '"'; first = false) {
        const std::size_t close = text.find('"', at + 1);
        if (close == std::string_view::npos) {
            return {};
        }
        value.append(first ? "" : "\"").append(text, at + 1, close - at - 1);
        at = close + 1;
    }
    const std::size_t end =
        std::min(text.find_first_of(std::string{separator, '\r', '\n'}, at), text.size());
    return Cell{std::string(trim(value.append(text, at, end - at))), begin, end};
}

} // namespace

std::vector<Row> readCsv(std::string_view text, char separator) {
    std::vector<Row> rows(1);
    for (std::size_t at = text.starts_with("\xEF\xBB\xBF") ? 3 : 0; at <= text.size(); ++at) {
        const auto cell = readCell(text, at, separator);
        if (!cell) {
            return {};
        }
        rows.back().push_back(*cell);
        at = cell->end + (text.substr(cell->end).starts_with("\r\n") ? 1 : 0);
        if (at < text.size() && text[at] != separator) {
            rows.emplace_back();
        }
    }
    return rows;
}

std::string cellOf(const std::string& text) {
    std::string cell = trim(text).find_first_of("=+-@") == 0 ? "\"'" : "\"";
    for (const char each : text) {
        cell.append(each == '"' ? 2 : 1, each);
    }
    return cell + '"';
}

std::string forSpreadsheet(const std::string& csv) {
    const bool ascii = std::ranges::all_of(csv, [](unsigned char each) { return each < 0x80; });
    return (ascii ? "" : "\xEF\xBB\xBF") + csv;
}

std::string figureOf(double number) {
    // Adding zero turns -0 into 0.
    return std::isnan(number) ? "" : fmt::format("{}", std::round(number * 100) / 100 + 0.0);
}

} // namespace parlor::classroom
