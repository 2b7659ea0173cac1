/// @file
/// Telling one saved game from the others in a list.
#pragma once

#include <parlor/app/saving/kind.hpp>

namespace parlor::app {

/// Words a game of Fermi, by its rules and any day.
Label labelFermi(const text::Language& tr, const records::GameRecord& game);

} // namespace parlor::app
