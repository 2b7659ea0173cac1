/// @file
/// What the window remembers between runs.
#pragma once

#include <QByteArray>
#include <QString>

#include <cstdint>

namespace parlor::desktop {

/// Which palette to use.
enum class Appearance : std::uint8_t { System, Light, Dark };

/// The user's choices, kept in `parlor/parlor-gui.conf` in the configuration folder.
struct Preferences {
    Appearance appearance = Appearance::System;
    bool systemWasDark = false; ///< Stands in until the desktop answers, which avoids a flash.
    bool animations = true;
    QByteArray geometry;
    QString language; ///< A code, or empty to follow the system.
    QString options;  ///< Those of the games, which only the presenters read.

    /// The stored choices, with defaults for those that are missing.
    static Preferences load();

    /// Stores the choices.
    void save() const;
};

} // namespace parlor::desktop
