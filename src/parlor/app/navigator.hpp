/// @file
/// The whole program as a graphical front end sees it.
#pragma once

#include <parlor/app/kit/presenter.hpp>
#include <parlor/app/settings.hpp>

#include <map>

namespace parlor::app {

/// Moves between screens. Each presenter is made when its screen is first opened and then kept, so
/// that the program starts quickly and switching games loses nothing.
class Navigator {
public:
    /// Takes all that the mid-end knows of the world; without a store, nothing is saved. Only a
    /// page has an address.
    Navigator(Settings settings, std::shared_ptr<records::Store> store, Clock clock,
              text::Language language, std::string address = {});

    /// The title, the banners and the way to each screen.
    [[nodiscard]] NavigatorView view() const;

    /// Takes the options that a cue once asked to be kept, for the screens that no flag sets up.
    void recall(std::string options) { stage_.options = std::move(options); }

    /// Notes what a page is running in.
    void runIn(Browser browser) { stage_.browser = browser; }

    /// Leaves the present screen, which stops its job, and enters another.
    void open(const Route& route);

    /// The same, but the screen is first set up afresh from some settings.
    void open(const Route& route, const Settings& settings);

    /// Turns to the saved game, or the daily puzzle, that the offer speaks of.
    void acceptOffer();

    /// Closes the offer.
    void dismissOffer();

    /// Brings the present screen up to what other programs have saved, as the player returns to it.
    void lookAgain();

    /// Offers the new day's puzzle if the date has moved on, until it is played or dismissed.
    void noticeDate();

    /// Saves nothing more, for a cause that only the front end could see; see Archive::close().
    void stopSaving(const Message& cause, bool readable);

    /// Shows and announces a warning that only the front end could know of.
    void warn(const Message& news) { stage_.announce(warning_ = tr(news)); }

    /// Closes the warning.
    void dismissWarning() { warning_.clear(); }

    /// The presenter of the present screen, as the kind that it is known to be.
    template <typename Own = Presenter> [[nodiscard]] Own& presenter() const {
        return dynamic_cast<Own&>(*presenters_.at(screen_));
    }

    /// Hands over what is to be done once, since the last call.
    Cues takeCues() { return std::exchange(stage_.cues, {}); }

    /// The slow work that a front end is asked to run.
    Jobs& jobs() { return stage_.jobs; }

    const text::Language tr; ///< Also words what only one front end has, such as its menus.

private:
    /// The offer of a new day's puzzle.
    [[nodiscard]] std::string newDayOffer() const {
        return tr("It is a new day, with a new daily puzzle.");
    }

    /// Closes the present screen's dialog, and stops its job.
    void leave();

    /// Enters the screen of a route. Settings are given if it has just been set up from them.
    void arrive(const Route& route, std::optional<Settings> fresh);

    /// Resumes a screen's saved game if that was asked for, or offers it on the first visit.
    void offerSavedGame(const Route& route, std::optional<Settings> fresh);

    Settings settings_;
    Archive archive_;
    Stage stage_;
    std::map<Screen, std::unique_ptr<Presenter>> presenters_;
    Screen screen_ = Screen::Home;
    std::string warning_;
    Date day_ = archive_.today();
    bool newDay_ = false;
};

} // namespace parlor::app
