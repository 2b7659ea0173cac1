/// @file
/// Reading and writing comma-separated values.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor::classroom {

/// One cell, and its place in the text, so that it alone can be replaced.
struct Cell {
    std::string value; ///< Without its quotation marks or the space around it.
    std::size_t begin = 0;
    std::size_t end = 0;
};

using Row = std::vector<Cell>;

/// Splits text into rows of at least one cell, whatever its line ends and its 8-bit encoding. It
/// gives no rows at all if a quotation mark is not closed.
std::vector<Row> readCsv(std::string_view text, char separator);

/// Text as a cell. What a spreadsheet would take for a formula gets an apostrophe, its sign that
/// what follows is only text.
std::string cellOf(const std::string& text);

/// CSV with a byte-order mark if it is not all ASCII, since Excel would misread it without one.
std::string forSpreadsheet(const std::string& csv);

/// A number with up to two decimals; nothing if it is not a number.
std::string figureOf(double number);

} // namespace parlor::classroom
