/// @file
/// Making each screen's presenter, and turning it to the game that a route names.
#include <parlor/app/navigator.hpp>

#include <parlor/app/screens.hpp>

namespace parlor::app {
namespace {

/// Turns a screen to a bookmark, and says whether it could; one from another version may not fit.
bool comesBackTo(Presenter& presenter, const Bookmark& bookmark) {
    try {
        return presenter.resume(bookmark);
    } catch (const std::invalid_argument&) {
        return false;
    }
}

} // namespace

Navigator::Navigator(Settings settings, std::shared_ptr<records::Store> store, Clock clock,
                     text::Language language, std::string address)
    : tr(std::move(language)), settings_(std::move(settings)),
      archive_(
          std::move(store), std::move(clock),
          [this](const std::vector<Message>& warning) { stage_.announce(warning_ = tr(warning)); }),
      stage_{archive_, tr, [this](const Route& route) { open(route); }, std::move(address)} {}

NavigatorView Navigator::view() const {
    std::vector<Place> places;
    for (const ScreenEntry& screen : screens()) {
        if (!screen.menuName.id.empty()) {
            places.push_back({screen.id, tr(screen.menuName), screen.keys, screen.listed});
        }
    }
    return {screen_,
            screen_ == Screen::Home
                ? tr("Parlor")
                : tr("{screen} – Parlor", {{"screen", presenter().frame().title}}),
            warning_,
            newDay_ && screen_ != Screen::Home ? newDayOffer() : stage_.offer.text,
            newDay_ ? tr("Play it") : tr("Continue"),
            tr("Dismiss"),
            places};
}

void Navigator::open(const Route& route) {
    if (presenters_.contains(route.screen)) {
        leave();
        arrive(route, {});
    } else {
        open(route, settings_);
    }
}

void Navigator::open(const Route& route, const Settings& settings) {
    leave();
    presenters_[route.screen] = entryFor(route.screen).make(stage_, settings);
    arrive(route, settings);
}

void Navigator::leave() {
    if (presenters_.contains(screen_)) {
        stage_.jobs.stop();
        presenter().closeDialog();
        presenter().leave();
    }
}

void Navigator::arrive(const Route& route, std::optional<Settings> fresh) {
    day_ = std::min(day_, route.bookmark.day.value_or(day_));
    screen_ = route.screen;
    if (!fresh) {
        presenter().catchUp();
    }
    offerSavedGame(route, std::move(fresh));
    if (route.daily) {
        presenter().openDaily(*route.daily);
        newDay_ = newDay_ && route.daily != archive_.today();
    }
    if (route.classic) {
        presenter().openClassic(*route.classic);
    }
    presenter().enter();
    if (!route.command.empty()) {
        stage_.offer = {};
        presenter().runAsTool(route.command);
    }
}

void Navigator::acceptOffer() {
    presenter().clearNotice();
    open(newDay_ ? Route{.screen = Screen::Fermi, .daily = archive_.today()}
                 : Route{.screen = screen_,
                         .resume = true,
                         .bookmark = {stage_.offer.game},
                         .ordinary = true});
}

void Navigator::dismissOffer() {
    if (!std::exchange(newDay_, false)) {
        stage_.offer = {};
    }
}

void Navigator::lookAgain() {
    if (presenters_.contains(screen_) && presenter().catchUp()) {
        presenter().enter();
        if (presenter().game() == nullptr) {
            stage_.cues.focus.clear();
        }
    }
}

void Navigator::noticeDate() {
    const Date today = archive_.today();
    if (std::exchange(day_, today) < today) {
        newDay_ = true;
        stage_.announce(newDayOffer());
    }
    if (newDay_ && screen_ == Screen::Fermi) {
        const records::GameRecord& shown = *presenter().game();
        newDay_ = shown.daily != today || shown.status != records::GameStatus::Open;
    }
}

void Navigator::stopSaving(const Message& cause, bool readable) {
    archive_.close(cause, readable);
    stage_.offer = {};
    // An import that could not be kept must not stay on show as done.
    if (screen_ == Screen::Stats) {
        open({screen_});
    }
}

void Navigator::offerSavedGame(const Route& route, std::optional<Settings> fresh) {
    stage_.offer = {};
    const Kind* kind = kindOn(route.screen);
    if ((!route.bookmark.empty() && comesBackTo(presenter(), route.bookmark)) || kind == nullptr ||
        route.daily) {
        return;
    }
    const records::GameRecord* shown = presenter().game();
    if (route.ordinary && (route.resume || (shown != nullptr && !isOrdinary(*shown)))) {
        // A store may set aside a game that cannot be replayed, and the one before is then tried.
        for (std::int64_t id = archive_.latestOrdinary(kind->id), tried = 0; id != 0 && id != tried;
             tried = std::exchange(id, archive_.latestOrdinary(kind->id))) {
            if (presenter().resume({id})) {
                return;
            }
        }
    }
    if (route.resume || (fresh && kind->settings(*fresh).resume)) {
        if (!presenter().resume({})) {
            presenter().notify(tr("There is no unfinished game, so this is a new one."));
        }
    } else if (fresh && !kind->settings(*fresh).namesOneGame() && archive_.hasOpen(kind->id)) {
        stage_.offer = {tr("You have an unfinished game.")};
        stage_.announce(stage_.offer.text);
    }
}

} // namespace parlor::app
