/// @file
/// A bot as the opponent of a person.
#pragma once

#include <parlor/roshambo/opponents/opponent.hpp>

namespace parlor::arena {

/// Reads one bot's file, or `exec:COMMAND`, and starts nothing yet.
roshambo::opponents::Guest readGuest(std::string_view text);

} // namespace parlor::arena
