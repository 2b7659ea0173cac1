/// @file
/// Making each screen's presenter, and turning it to the game that a route names.
#include <parlor/app/navigator.hpp>

#include <parlor/app/casino/casino_presenter.hpp>
#include <parlor/app/casino/challenges.hpp>
#include <parlor/app/casino/odds_presenter.hpp>
#include <parlor/app/fermi/assist_presenter.hpp>
#include <parlor/app/fermi/fermi_presenter.hpp>
#include <parlor/app/fermi/stored.hpp>
#include <parlor/app/home/calendar_presenter.hpp>
#include <parlor/app/home/home_presenter.hpp>
#include <parlor/app/home/stats_presenter.hpp>
#include <parlor/app/home/unfinished_presenter.hpp>
#include <parlor/app/links/link.hpp>
#include <parlor/app/locks/lock_presenter.hpp>
#include <parlor/app/locks/stored.hpp>
#include <parlor/app/roshambo/ladder.hpp>
#include <parlor/app/roshambo/roshambo_presenter.hpp>
#include <parlor/app/saving/trials_presenter.hpp>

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
    return {screen_,
            screen_ == Screen::Home
                ? tr("Parlor")
                : tr("{screen} – Parlor", {{"screen", presenter().frame().title}}),
            warning_,
            newDay_ ? newDayOffer() : stage_.offer.text,
            newDay_ ? tr("Play it") : tr("Continue"),
            tr("Dismiss"),
            {{Screen::Home, tr("&Home"), "Ctrl+0"},
             {Screen::Fermi, tr("&Fermi"), "Ctrl+1"},
             {Screen::RoShamBo, tr("&RoShamBo"), "Ctrl+2"},
             {Screen::Casino, tr("&Casino Royale"), "Ctrl+3"},
             {Screen::Stats, tr("&Statistics"), "Ctrl+4"},
             {Screen::Odds, tr("Casino &odds"), "Ctrl+5"},
             {Screen::Lock, tr("&Locks"), "Ctrl+6"},
             {Screen::Calendar, tr("C&alendar"), "Ctrl+7"},
             {Screen::Ladder, tr("RoShamBo la&dder"), "Ctrl+8"},
             {Screen::Challenges, tr("Casino challe&nges"), "Ctrl+9"}}};
}

void Navigator::open(const Route& route) {
    if (presenters_.contains(screen_)) {
        stage_.jobs.stop();
        presenter().dismiss();
        presenter().leave();
    }
    const bool first = route.settings || !presenters_.contains(route.screen);
    if (first && route.screen == Screen::Odds && route.bookmark.plan) {
        presenters_[route.screen] = std::make_unique<OddsPresenter>(stage_, *route.bookmark.plan,
                                                                    route.bookmark.plan->rules);
    } else if (first) {
        presenters_[route.screen] = make(route.screen, route.settings.value_or(settings_));
    }
    day_ = std::min(day_, route.bookmark.day.value_or(day_));
    const Screen before = std::exchange(screen_, route.screen);
    const Offer offered = stage_.offer;
    try {
        if (!first) {
            presenter().catchUp();
        }
        offerSavedGame(route, first);
        if (route.daily) {
            presenter().openDaily(*route.daily);
            newDay_ = newDay_ && route.daily != archive_.today();
        }
        if (route.rules) {
            presenter<OddsPresenter>().setRules(*route.rules);
        }
        presenter().enter();
    } catch (...) {
        // A store may put a read off, and the action that led here is then made again.
        screen_ = before;
        stage_.offer = offered;
        throw;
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
    if (newDay_ && screen_ == Screen::Fermi && presenter<FermiPresenter>().playingTodaysDaily()) {
        newDay_ = false;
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

std::unique_ptr<Presenter> Navigator::make(Screen screen, const Settings& settings) {
    switch (screen) {
    case Screen::Fermi:
        return std::make_unique<FermiPresenter>(stage_,
                                                app::recall(stage_, screen, settings.fermi));
    case Screen::RoShamBo:
        return std::make_unique<RoShamBoPresenter>(stage_, settings.roshambo);
    case Screen::Casino:
        return std::make_unique<CasinoPresenter>(stage_, settings.casino);
    case Screen::Assist:
        return std::make_unique<AssistPresenter>(stage_,
                                                 app::recall(stage_, screen, settings.fermi));
    case Screen::Odds:
        return std::make_unique<OddsPresenter>(stage_, settings.plan, settings.casino.rules());
    case Screen::Stats:
        return std::make_unique<StatsPresenter>(stage_);
    case Screen::Lock:
        return std::make_unique<LockPresenter>(stage_, app::recall(stage_, settings.lock));
    case Screen::Calendar:
        return std::make_unique<CalendarPresenter>(stage_);
    case Screen::Ladder:
        return std::make_unique<TrialsPresenter>(stage_, ladderTrials());
    case Screen::Challenges:
        return std::make_unique<TrialsPresenter>(stage_, challengeTrials());
    case Screen::Unfinished:
        return std::make_unique<UnfinishedPresenter>(stage_);
    case Screen::Home:
        break;
    }
    return std::make_unique<HomePresenter>(stage_);
}

void Navigator::offerSavedGame(const Route& route, bool first) {
    stage_.offer = {};
    const Kind* kind = kindOn(route.screen);
    if ((!route.bookmark.empty() && comesBackTo(presenter(), route.bookmark)) || kind == nullptr ||
        route.daily) {
        return;
    }
    const records::GameRecord* shown = presenter().game();
    if (route.ordinary && (route.resume || (shown != nullptr && !isOrdinary(*shown)))) {
        if (const std::int64_t id = archive_.latestOrdinary(kind->id);
            id != 0 && presenter().resume({id})) {
            return;
        }
    }
    Settings settings = route.settings.value_or(settings_);
    const GameSettings& given = kind->settings(settings);
    if (route.resume || (first && given.resume)) {
        if (!presenter().resume({})) {
            presenter().notify(tr("There is no unfinished game, so this is a new one."));
        }
    } else if (first && !given.namesOneGame() && archive_.hasOpen(kind->id)) {
        stage_.offer = {tr("You have an unfinished game.")};
        stage_.announce(stage_.offer.text);
    }
}

} // namespace parlor::app
