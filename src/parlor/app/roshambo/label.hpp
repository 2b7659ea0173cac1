/// @file
/// Telling one saved game from the others in a list.
#pragma once

#include <parlor/app/saving/kind.hpp>

namespace parlor::app {

/// Words a game of RoShamBo, by its opponent, its score and any money.
Label labelRoShamBo(const text::Language& tr, const records::GameRecord& game);

} // namespace parlor::app
