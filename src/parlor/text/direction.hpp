/// @file
/// Keeping codes and amounts in order within a sentence that runs from right to left.
#pragma once

#include <parlor/core/message.hpp>

namespace parlor::text {

/// An unseen character that counts as a letter of a left-to-right script.
inline constexpr std::string_view leftToRightMark = "\u200E";

/// Fills a wording as Message::fill() does, with the unseen marks by which Unicode's bidirectional
/// algorithm starts each line at the right and leaves such values as `-$5.00` and `1 2 3` whole.
std::string fillRightToLeft(Message message, std::string_view wording);

/// Text that, if it runs from right to left, keeps its place in a row that runs the other way.
std::string keptInPlace(std::string_view text);

} // namespace parlor::text
