/// @file
/// What the screens of all saved games have in common.
#pragma once

#include <parlor/app/kit/presenter.hpp>
#include <parlor/app/saving/game_settings.hpp>
#include <parlor/app/saving/session.hpp>
#include <parlor/app/saving/warning.hpp>

namespace parlor::app {

/// Comes back to a game, and follows it when it goes on in another program.
class GamePresenter : public Presenter {
public:
    /// Tries the bookmark's saved game, then its trial, and then its set-up.
    bool resume(const Bookmark& from) override;

    [[nodiscard]] Bookmark bookmark() const override;
    bool catchUp() override;

protected:
    /// Takes the settings that the screen is opened with.
    GamePresenter(Stage& shared, const Message& title, const CommonSettings& given)
        : Presenter(shared, title), seedRunsOn(given.seed && !shared.inPage()) {}

    /// Where its games are played.
    virtual Session& session() = 0;

    /// The number of the rung or the challenge in hand, from 1; zero for any other game.
    [[nodiscard]] virtual int trial() const { return 0; }

    /// Turns to the trial with a number, and says whether there is one.
    virtual bool openTrial(int /*number*/) { return false; }

    /// Sets up a game like one that had no move, and so was not saved.
    virtual void dealAgain(const records::GameRecord& setUp) = 0;

    /// Brings the screen up to the game that resume() has turned to.
    virtual void showResumed() = 0;

    /// Drops a game that has gone on in another program.
    virtual void abandon() = 0;

    /// Also offers to take the game up again, if another program has moved in it.
    void attempt(const std::function<void()>& move) override;

    /// The same, after asking if there is a warning.
    void attemptDespite(const std::optional<Warning>& warning, const std::function<void()>& move);

    /// The same for a move that ends the game. If it has had moves, the player is asked a question
    /// even without a warning.
    void attemptToEnd(const std::optional<Warning>& warning, const Warning& question,
                      const std::function<void()>& move) {
        const bool begun = game() != nullptr && game()->moves + game()->plays > 0 &&
                           game()->status == records::GameStatus::Open;
        attemptDespite(warning || !begun ? warning : question, move);
    }

    /// Whether the games after the first go on from its seed. A flag asks for that, and a link
    /// does not.
    const bool seedRunsOn;

private:
    /// Whether a bookmark is of the very game on show, which has not been saved.
    [[nodiscard]] bool holds(const Bookmark& from) const;
};

} // namespace parlor::app
