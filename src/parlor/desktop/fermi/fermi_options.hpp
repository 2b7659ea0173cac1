/// @file
/// The dialog that sets up a game of Fermi.
#pragma once

#include <parlor/play/settings.hpp>

#include <QWidget>

namespace parlor::desktop {

/// Opens the dialog.
/// @param parent A widget in the window that it covers.
/// @param settings The settings to start from.
/// @param apply Takes the new settings, if the user accepts them.
void askFermiOptions(QWidget* parent, const FermiSettings& settings,
                     const std::function<void(const FermiSettings&)>& apply);

} // namespace parlor::desktop
