/// @file
/// The controls that set up a game of Fermi.
#pragma once

#include <parlor/app/settings.hpp>
#include <parlor/desktop/page.hpp>

namespace parlor::desktop {

/// Opens the dialog of options.
/// @param parent A widget in the window that it covers.
/// @param settings The settings to start from.
/// @param withLimit Whether to offer a limit on guesses.
/// @param apply Takes the new settings, if the user accepts them.
void askFermiOptions(QWidget* parent, const app::FermiSettings& settings, bool withLimit,
                     const std::function<void(const app::FermiSettings&)>& apply);

/// @param page The page that the tabs are for.
/// @param current Its screen: Screen::Fermi or Screen::Assist.
/// @return A tab for each of Fermi's two modes.
QLayout* modeTabs(Page* page, Screen current);

} // namespace parlor::desktop
