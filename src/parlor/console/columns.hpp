/// @file
/// Lining text up in a terminal, where a Chinese character takes two columns and a mark none.
/// Columns run from left to right, whatever their script.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor::console {

/// The columns that text takes.
std::size_t widthOf(std::string_view text);

/// Text and then the spaces that fill a width.
std::string flushLeft(std::string_view text, std::size_t width);

/// Text after the spaces that fill a width.
std::string flushRight(std::string_view text, std::size_t width);

/// Rows of cells, each a line.
using Rows = std::vector<std::vector<std::string>>;

/// The width of each column's widest cell.
std::vector<std::size_t> widthsOf(const Rows& rows);

/// Lines whose cells start under each other, two spaces apart, without a last line end.
std::string inColumns(const Rows& rows);

} // namespace parlor::console
