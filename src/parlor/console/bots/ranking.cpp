/// @file
/// Setting a table whatever the length and the script of the names.
#include <parlor/console/bots/ranking.hpp>

#include <parlor/core/text.hpp>

#include <sys/ioctl.h>
#include <unistd.h>

#include <numeric>

namespace parlor::console {
namespace {

constexpr std::size_t nameColumn = 1;
constexpr std::size_t gap = 2;
constexpr std::size_t narrowestName = 12;

/// The columns of the terminal on standard output; without one, there is no limit.
std::size_t screenWidth() {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : SIZE_MAX;
}

/// A name within a width, less as much of its middle as that takes.
std::string shortened(const std::string& name, std::size_t width) {
    std::vector<std::string_view> characters = charactersOf(name);
    std::string shown = name;
    while (widthOf(shown) > width) {
        characters.erase(characters.begin() + std::ssize(characters) / 2);
        shown.clear();
        for (std::size_t index = 0; index < characters.size(); ++index) {
            shown.append(index == characters.size() / 2 ? "…" : "").append(characters[index]);
        }
    }
    return shown;
}

} // namespace

std::string leaderboard(Rows rows) {
    std::vector<std::size_t> widths = widthsOf(rows);
    std::size_t& names = widths[nameColumn];
    const std::size_t others =
        std::reduce(widths.begin(), widths.end(), gap * widths.size()) - names;
    names = std::min(names, std::max(screenWidth(), others + narrowestName) - others);
    std::string lines;
    for (auto& row : rows) {
        row[nameColumn] = flushLeft(shortened(row[nameColumn], names), names);
        for (std::size_t column = 0; column < row.size(); ++column) {
            lines += flushRight(row[column], widths[column] + (column == 0 ? 0 : gap));
        }
        lines += &row == &rows.back() ? "" : "\n";
    }
    return lines;
}

} // namespace parlor::console
