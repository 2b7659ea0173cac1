/// @file
/// A bot as the opponent of a person.
#pragma once

#include <parlor/roshambo/opponents/opponent.hpp>

namespace parlor::arena {

/// Reads and compiles one bot's files, or reads `exec:COMMAND`, and starts no game yet.
roshambo::opponents::Guest readGuest(std::string_view text, bool trusted);

} // namespace parlor::arena
