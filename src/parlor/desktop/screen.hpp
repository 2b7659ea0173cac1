/// @file
/// The names of the window's screens.
#pragma once

#include <cstdint>

namespace parlor::desktop {

/// A screen of the window.
enum class Screen : std::uint8_t { Home, Fermi, RoShamBo, Casino };

} // namespace parlor::desktop
