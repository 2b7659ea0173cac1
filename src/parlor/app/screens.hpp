/// @file
/// What the rest of Parlor knows of a screen.
#pragma once

#include <parlor/app/settings.hpp>
#include <parlor/app/views.hpp>

namespace parlor::app {

/// One screen.
struct ScreenEntry {
    Screen id;
    const char* name;      ///< In a link.
    Message menuName = {}; ///< With `&` before its access key; empty if only Home leads there.
    const char* keys = ""; ///< Its shortcut in the window.
    bool listed = false;   ///< It is in the menu too.

    /// Makes its presenter.
    std::unique_ptr<Presenter> (*make)(Stage&, const Settings&);

    /// Takes the view of that presenter.
    View (*view)(const Presenter&);

    /// The flags that a link to it takes, if it has any that are not those of a kind of game.
    Flags (*flags)(Settings&) = nullptr;

    /// Opening it reads only dailies, trials and whether a game is unfinished, so a page need not
    /// wait for the rest of the history.
    bool opensAtAGlance = false;
};

/// Every screen, in the order of their ids. The menu has the same order.
std::span<const ScreenEntry> screens();

/// The entry of one screen.
const ScreenEntry& entryFor(Screen id);

/// Reads the part of a link between `#` and `?`, in any letter case.
Screen readScreen(std::string_view path);

/// Reads a screen's settings from a query, as readFlags() does.
Settings readQuery(Screen screen, const Query& query, const Clock& clock, const text::Language& tr);

} // namespace parlor::app
