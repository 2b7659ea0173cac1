/// @file
/// What the screens of the games that have a daily have in common.
#pragma once

#include <parlor/app/saving/game_presenter.hpp>
#include <parlor/app/saving/today.hpp>

namespace parlor::app {

/// Keeps other games out of a daily's way, and leads on from its result.
class DailyPresenter : public GamePresenter {
public:
    /// Also reads the other dailies again, since the ending speaks of them.
    bool catchUp() override;

protected:
    /// Adds a command for each of today's dailies, under its id.
    DailyPresenter(Stage& shared, const Message& title, const CommonSettings& given);

    /// Whether the game on show is a daily, of any day.
    [[nodiscard]] bool inDaily() const { return game()->daily.has_value(); }

    /// Reads the history that ending() needs, if the game on show has one, and announces that.
    void prepareEnding();

    /// What follows the result of today's daily; nothing for any other game.
    [[nodiscard]] std::optional<EndingView> ending() const {
        return dailies_.today() == stage.archive.today()
                   ? endingOf(tr, stage.archive, dailies_, *game())
                   : std::nullopt;
    }

    /// Says why today's daily earned no star, if it was solved and did not.
    [[nodiscard]] std::string missedStar() const {
        return ending() && game()->status == records::GameStatus::Won && !earnsStar(*game())
                   ? tr("A star takes a first try with no help.")
                   : "";
    }

    /// The control to focus once the game is over. An ending has none, so that one Enter too many
    /// does not leave it.
    [[nodiscard]] std::string focusAfterwards() const { return ending() ? "screen" : "again"; }

    /// Some buttons as they are for an ordinary game, changed to suit a daily if that is on show.
    [[nodiscard]] Buttons suited(Buttons usual) const;

private:
    records::Dailies dailies_;
};

} // namespace parlor::app
