/// @file
/// Gathering the views, and wording what only the page has.
#include <parlor/web/scene.hpp>

#include <parlor/app/home/about.hpp>

namespace parlor::web {
namespace {

using namespace app;

/// The view of the screen on show.
Body bodyOf(const Navigator& navigator, Screen screen, Browser browser) {
    switch (screen) {
    case Screen::Fermi: {
        const auto& fermi = navigator.presenter<FermiPresenter>();
        return FermiScene{fermi.view(), fermi.shareText()};
    }
    case Screen::Assist:
        return navigator.presenter<AssistPresenter>().view();
    case Screen::RoShamBo:
        return navigator.presenter<RoShamBoPresenter>().view();
    case Screen::Casino:
        return navigator.presenter<CasinoPresenter>().view();
    case Screen::Odds:
        return navigator.presenter<OddsPresenter>().view();
    case Screen::Stats: {
        const auto& stats = navigator.presenter<StatsPresenter>();
        return StatsScene{stats.view(), stats.transfer(browser)};
    }
    case Screen::Lock:
        return LockScene{navigator.presenter<LockPresenter>().view(),
                         navigator.presenter().shareText()};
    case Screen::Calendar:
        return navigator.presenter<CalendarPresenter>().view();
    case Screen::Ladder:
    case Screen::Challenges:
    case Screen::Unfinished:
        return navigator.presenter<ListPresenter>().view();
    case Screen::Home:
        break;
    }
    return navigator.presenter<HomePresenter>().view();
}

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

Scene sceneOf(const app::Navigator& navigator, app::Browser browser) {
    NavigatorView window = navigator.view();
    for (Place& place : window.places) {
        place.menuName = text::withoutAccessKey(place.menuName);
    }
    return {window, navigator.presenter().frame(), bodyOf(navigator, window.screen, browser),
            menuOf(navigator.tr)};
}

} // namespace parlor::web
