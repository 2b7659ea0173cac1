/// @file
/// All that the page draws and does after an action.
#pragma once

#include <parlor/app/navigator.hpp>
#include <parlor/app/views.hpp>

namespace parlor::web {

/// What is shown in place of a screen that a link could not reach.
struct BadLink {
    std::string heading;
    std::string cause;
};

/// The page's menu, which stands for the window's menu bar.
struct Menu {
    std::string name;
    std::string help;
    std::string about;
    std::string aboutText;
    std::string close;
    std::string busy;      ///< Shown while an action is slow to answer.
    app::Field appearance; ///< The system's, light or dark; the page knows which is chosen.
    app::Field animations; ///< On or off, likewise.
    std::string language;
    std::string automatic; ///< Stands for the browser's language, before those that the page lists.
};

/// A job for the second Worker.
struct Order {
    int number = 0; ///< Tells it from the job before.
    std::string job;
};

/// One answer to the page.
struct Scene {
    app::NavigatorView window;
    app::Frame frame;
    app::View body;
    std::string share; ///< Browsers let a page share only within the click, so it is sent ahead.
    Menu menu;
    std::optional<BadLink> badLink = {}; ///< Is shown in place of the body.
    app::Cues cues = {};
    std::string link = {};     ///< For the address bar, from `#` to `?`; empty to leave it alone.
    app::Query query = {};     ///< The rest of it, which names what is on show.
    bool leftOne = false;      ///< It has replaced an unfinished game, which Back should return to.
    std::string bookmark = {}; ///< Is kept with the link in the tab's history.
    std::optional<Order> order = {}; ///< The job that is wanted; any other is to be stopped.
    std::optional<std::string> download = {}; ///< An export, to be saved as a file.
};

/// The present screen as it stands, without what happens only once.
Scene sceneOf(const app::Navigator& navigator);

} // namespace parlor::web
