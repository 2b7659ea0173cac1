/// @file
/// Gathering the views, and wording what only the page has.
#include <parlor/web/scene.hpp>

#include <parlor/app/home/about.hpp>
#include <parlor/app/screens.hpp>

namespace parlor::web {
namespace {

using namespace app;

/// The words of the menu.
Menu menuOf(const text::Language& tr) {
    return {tr("Menu"),
            tr("How to play"),
            tr("About Parlor"),
            about(tr),
            tr("Close"),
            tr("Working it out…"),
            {.id = "appearance",
             .caption = tr("Appearance"),
             .options = {{tr("Automatic")}, {tr("Light")}, {tr("Dark")}}},
            {.id = "animations", .caption = tr("Animations"), .options = {{tr("On")}, {tr("Off")}}},
            tr("Language"),
            tr("Automatic")};
}

} // namespace

Scene sceneOf(const app::Navigator& navigator) {
    NavigatorView window = navigator.view();
    for (Place& place : window.places) {
        place.menuName = text::withoutAccessKey(place.menuName);
    }
    const Presenter& presenter = navigator.presenter();
    return {window, presenter.frame(), entryFor(window.screen).view(presenter),
            presenter.shareText(), menuOf(navigator.tr)};
}

} // namespace parlor::web
