/// @file
/// Telling one saved game from the others in a list.
#pragma once

#include <parlor/app/saving/kind.hpp>

namespace parlor::app {

/// Words a time at the casino, by its player or its challenge.
Label labelCasino(const text::Language& tr, const records::GameRecord& game);

} // namespace parlor::app
