/// @file
/// The screen that lists the unfinished games.
#pragma once

#include <parlor/app/home/unfinished.hpp>
#include <parlor/app/saving/kind.hpp>

namespace parlor::app {

/// Leads back to any game that was left, however many have been played since.
class UnfinishedPresenter : public ListPresenter {
public:
    /// Leaves the history alone until the screen is entered.
    explicit UnfinishedPresenter(Stage& shared) : ListPresenter(shared, msg("Unfinished")) {}

    [[nodiscard]] ListView view() const override { return listUnfinished(tr, games_); }

    void enter() override {
        games_ = unfinishedGames(stage.archive);
        stage.cues.focus = games_.empty() ? "home" : "game1";
    }

    void play(int number) override {
        if (number >= 1 && number <= std::ssize(games_)) {
            const records::GameRecord& game = games_[static_cast<std::size_t>(number - 1)];
            stage.go({.screen = entryFor(game.kind).screen, .bookmark = {game.id}});
        }
    }

private:
    [[nodiscard]] std::string help() const override { return view().intro; }

    std::vector<records::GameRecord> games_;
};

} // namespace parlor::app
