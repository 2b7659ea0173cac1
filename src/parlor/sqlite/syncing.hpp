/// @file
/// How soon what is saved would survive a loss of power.
#pragma once

#include <cstdint>

namespace parlor::sqlite {

/// When the disk is made to keep what was written. A killed program loses nothing either way.
enum class Syncing : std::uint8_t {
    EachWrite, ///< Before each write returns, and so before a move is shown.
    OnClosing  ///< Once, for moves that come faster than a disk can sync.
};

} // namespace parlor::sqlite
