/// @file
/// What the pages for a class are made of. Their charts are SVG, and they have no script.
#pragma once

#include <parlor/classroom/marksheet.hpp>
#include <parlor/text/html.hpp>

#include <set>

namespace parlor::classroom {

/// The art that one page draws, which it then has to carry.
class Pictures {
public:
    /// Draws the art of a name, with a CSS class and a description; nothing if there is no such
    /// art.
    std::string draw(const std::string& name, const std::string& style = "",
                     const std::string& description = "");

    /// Draws the move of a letter.
    std::string draw(const text::Language& tr, char move, const std::string& style = "");

    /// The definitions of all that was drawn.
    [[nodiscard]] std::string definitions() const;

private:
    std::set<std::string> drawn_;
};

/// Makes some sections a whole page.
std::string pageOf(const text::Language& tr, const std::string& title, std::string sections,
                   const Pictures& pictures);

/// An element around text, unless there is nothing to say.
std::string paragraph(const std::string& tag, const std::string& text);

/// One thing that went wrong.
std::string troubleOf(const Account& account);

/// A throw's CSS class and its sign, for the side whose move is first in a pair of letters.
std::pair<std::string, std::string> looksOf(std::string_view pair);

/// A column for each throw, with its number, the two moves and the result.
std::string stripOf(const text::Language& tr, std::string_view pairs, int firstThrow,
                    Pictures& pictures);

} // namespace parlor::classroom
