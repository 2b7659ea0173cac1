/// @file
/// The names of the window's screens.
#pragma once

#include <parlor/records/record.hpp>

#include <cstdint>

namespace parlor::desktop {

/// A screen of the window.
enum class Screen : std::uint8_t { Home, Fermi, RoShamBo, Casino, Stats, Assist, Odds };

/// @param screen Any screen.
/// @return The game that is played on it, if one is.
inline std::optional<records::GameKind> gameOn(Screen screen) {
    switch (screen) {
    case Screen::Fermi:
        return records::GameKind::Fermi;
    case Screen::RoShamBo:
        return records::GameKind::RoShamBo;
    case Screen::Casino:
        return records::GameKind::Casino;
    default:
        return std::nullopt;
    }
}

} // namespace parlor::desktop
