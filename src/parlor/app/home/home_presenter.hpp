/// @file
/// The screen that leads with today's dailies, and on to everything else.
#pragma once

#include <parlor/app/home/ways.hpp>
#include <parlor/app/saving/today.hpp>

namespace parlor::app {

/// All that Home shows, from the top.
struct HomeView {
    std::string subtitle;
    std::string icon; ///< Describes the picture.
    std::vector<DailyCard> today;
    WeekView week;
    std::string next;              ///< When the dailies will be replaced.
    std::vector<HomeLink> series;  ///< The climb, the ladder and the challenges.
    std::vector<HomeLink> resumes; ///< The unfinished games; usually none.
    std::string gamesName;
    std::vector<HomeLink> games;
    std::string toolsName;
    std::vector<HomeLink> tools;
};

/// Follows the card or the link that the player chooses.
class HomePresenter : public Presenter {
public:
    /// Leaves the history alone until the screen is entered.
    explicit HomePresenter(Stage& shared);

    /// The history as it stood when the screen was entered, at the present time.
    [[nodiscard]] HomeView view() const;

    void enter() override;
    bool catchUp() override { return true; }

    /// Goes where the card or the link with an id leads. It has the focus when the player comes
    /// back.
    void follow(std::string_view id);

private:
    [[nodiscard]] std::string help() const override;
    [[nodiscard]] Buttons buttons() const override { return {{"calendar", "stats"}}; }

    records::Dailies dailies_;
    Ways series_;
    Ways resumes_;
    Ways games_ = waysToGames(tr);
    Ways tools_ = waysToTools(tr);
    std::string lastChosen_ = "puzzle";
};

} // namespace parlor::app
