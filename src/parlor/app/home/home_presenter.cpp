#include <parlor/app/home/home_presenter.hpp>

namespace parlor::app {

HomePresenter::HomePresenter(Stage& shared) : Presenter(shared, msg("Parlor")) {
    addCommand("calendar", msg("Calendar"), {}, [this] { open(Screen::Calendar); });
    addCommand("stats", msg("Statistics"), {}, [this] { open(Screen::Stats); });
}

void HomePresenter::enter() {
    dailies_ = stage.archive.dailies();
    series_ = waysToSeries(tr, stage.archive);
    resumes_ = waysToResume(tr, stage.archive);
    stage.cues.focus = lastChosen_;
}

HomeView HomePresenter::view() const {
    const Date today = stage.archive.today();
    const auto links = [](const Ways& ways) {
        return std::vector<HomeLink>(ways.begin(), ways.end());
    };
    return {tr("Three guessing games"),
            tr("Parlor's icon"),
            todaysCards(tr, dailies_, today),
            weekOf(tr, dailies_, today),
            describeWait(tr, stage.archive.minutesLeft()),
            links(series_),
            links(resumes_),
            tr("Classic games"),
            links(games_),
            tr("Tools"),
            links(tools_)};
}

void HomePresenter::follow(std::string_view id) {
    std::optional<Route> route;
    for (const DailyCard& card : view().today) {
        route =
            card.id == id ? Route{.screen = card.screen, .daily = stage.archive.today()} : route;
    }
    for (const Ways* ways : {&series_, &resumes_, &games_, &tools_}) {
        const auto found = std::ranges::find(*ways, id, &Way::id);
        route = found != ways->end() ? found->route : route;
    }
    if (route) {
        lastChosen_ = id;
        stage.go(*route);
    }
}

std::string HomePresenter::help() const {
    if (stage.inPage()) {
        return tr("Choose a game. Each one waits as you left it, and every move is saved in this "
                  "browser.\n\n"
                  "In a game, How to play in the menu shows its rules. Tab moves between controls, "
                  "and Space presses one.");
    }
    return tr("Choose a game, or press Ctrl+1, Ctrl+2 or Ctrl+3. Ctrl+0 comes back here, and each "
              "game waits as you left it.\n\n"
              "In a game, F1 shows its rules. Tab moves between controls, and Space presses one.");
}

} // namespace parlor::app
