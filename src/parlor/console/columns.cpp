/// @file
/// Measuring and padding by the C library's widths.
#include <parlor/console/columns.hpp>

#include <parlor/core/text.hpp>
#include <parlor/text/direction.hpp>

#include <algorithm>
#include <clocale>
#include <cwchar>

namespace parlor::console {
namespace {

/// What some text lacks of a width.
std::string spacesFor(std::string_view text, std::size_t width) {
    std::string spaces;
    spaces.resize(width - std::min(width, widthOf(text)), ' ');
    return spaces;
}

} // namespace

std::size_t widthOf(std::string_view text) {
    // The user's own locale may know nothing but ASCII.
    static auto* const unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    auto* const before = uselocale(unicode);
    std::size_t width = 0;
    for (const char32_t character : decodeUtf8(text)) {
        const int columns = wcwidth(static_cast<wchar_t>(character));
        width += static_cast<std::size_t>(columns < 0 ? 1 : columns);
    }
    uselocale(before);
    return width;
}

std::string flushLeft(std::string_view text, std::size_t width) {
    return text::keptInPlace(text) + spacesFor(text, width);
}

std::string flushRight(std::string_view text, std::size_t width) {
    return spacesFor(text, width) + text::keptInPlace(text);
}

std::vector<std::size_t> widthsOf(const Rows& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], widthOf(row[column]));
        }
    }
    return widths;
}

std::string inColumns(const Rows& rows) {
    const std::vector<std::size_t> widths = widthsOf(rows);
    std::string lines;
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            lines += flushLeft(row[column], column + 1 < row.size() ? widths[column] + 2 : 0);
        }
        lines += &row == &rows.back() ? "" : "\n";
    }
    return lines;
}

} // namespace parlor::console
