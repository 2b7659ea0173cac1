/// @file
/// The screen that offers today's puzzle and lock, and the three games.
#pragma once

#include <parlor/app/home/days.hpp>
#include <parlor/app/kit/presenter.hpp>

namespace parlor::app {

/// One game's card on Home.
struct GameCard {
    Screen screen;
    std::string id; ///< Also the name of its picture.
    std::string name;
    std::string line;
    std::string resume;     ///< What the button for its saved game shows.
    std::string resumeName; ///< What a screen reader calls that button.
    bool canResume = false;
    std::string trials = {};     ///< What the button for its climb, ladder or challenges shows.
    std::string trialsName = {}; ///< What a screen reader calls that button.
};

/// All that Home shows.
struct HomeView {
    std::string subtitle;
    std::string icon; ///< Describes the picture.
    std::vector<GameCard> games;
    std::vector<DailyCard> today = {}; ///< These go first.
    std::string streak = {};
    std::string next = {};   ///< When they will be replaced.
    bool unfinished = false; ///< The command `unfinished` has a button beside those two lines.
};

/// Leads to each game, and to its saved game if it has one.
class HomePresenter : public Presenter {
public:
    /// Words the cards, and leaves the history alone until the screen is entered.
    explicit HomePresenter(Stage& shared);

    /// The cards, from the history as it stood when the screen was entered and the present time.
    [[nodiscard]] HomeView view() const;

    void enter() override;
    bool catchUp() override { return true; }

    /// Opens the game on a card, counted from 0, which has the focus when the player comes back.
    void play(std::size_t card);

    /// Opens today's puzzle, for 0, or today's lock, for 1.
    void playToday(std::size_t card);

    /// Goes on with the saved game on a card. Dailies and trials, which have ways of their own,
    /// come last.
    void continueGame(std::size_t card) {
        stage.go({.screen = view_.games.at(card).screen, .resume = true, .ordinary = true});
    }

    /// Opens the climb, the ladder or the challenges of the game on a card.
    void showTrials(std::size_t card);

private:
    [[nodiscard]] std::string help() const override;

    HomeView view_;
    records::Dailies dailies_;
    bool anyUnfinished_ = false;
    std::string lastChosen_ = "puzzle";
};

} // namespace parlor::app
