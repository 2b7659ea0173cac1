/// @file
/// Telling one saved game from the others in a list.
#pragma once

#include <parlor/app/saving/kind.hpp>

namespace parlor::app {

/// Words a lock, by its level and any day or grade.
Label labelLock(const text::Language& tr, const records::GameRecord& game);

} // namespace parlor::app
