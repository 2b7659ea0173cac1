/// @file
/// Fermi's screen.
#pragma once

#include <parlor/app/fermi/fermi_session.hpp>
#include <parlor/desktop/fermi/board.hpp>
#include <parlor/desktop/fermi/keypad.hpp>
#include <parlor/desktop/kit/worker.hpp>
#include <parlor/desktop/page.hpp>

namespace parlor::desktop {

/// Collects digits into a guess, passes it to the game, and shows what comes back.
class FermiPage : public Page {
    Q_OBJECT

public:
    /// @param settings How the game is set up.
    /// @param archive Where games are saved.
    FermiPage(const app::FermiSettings& settings, app::Archive& archive);

    [[nodiscard]] QString help() const override;
    void enter() override;
    bool resume() override;

private:
    void abandon() override;
    /// Takes digits, Backspace and Enter.
    /// @param event The key.
    void keyPressEvent(QKeyEvent* event) override;

    /// @return The present game.
    [[nodiscard]] const fermi::Puzzle& puzzle() const { return session_.puzzle(); }

    /// @param digit The digit to add to the guess, if there is room.
    void addDigit(int digit);

    /// Removes the last digit of the guess.
    void deleteDigit();

    /// Plays the guess.
    void submit();

    /// Ends the game and shows the secret.
    void giveUp();

    /// @param settings How the next game is set up.
    /// @param daily The day whose puzzle to play, if any.
    void newGame(const app::FermiSettings& settings, std::optional<Date> daily = {});

    /// Turns to today's puzzle, unless it is being played already.
    void playDaily();

    /// Asks the coach for the best guess, and enters it ready to be played.
    void hint();

    /// Asks the coach to review the finished game.
    void review();

    /// Takes back the last guess.
    void undo();

    /// Copies the finished game's text, and shows it.
    void share();

    /// @param text What the coach says, in place of the legend; empty for nothing.
    void advise(const QString& text);

    /// Shows the game as it stands.
    void refresh();

    /// Words how the game stands.
    void showStatus();

    /// Shows the game after a change, and tells screen readers.
    /// @param news What has happened, apart from the status.
    void report(const QString& news = {});

    app::FermiSession session_;
    Code draft_;
    SecretTiles* secret_ = new SecretTiles;
    QLabel* status_ = label({}, "heading");
    QLabel* detail_ = label({}, "note");
    Board* board_ = new Board;
    Legend* legend_ = new Legend;
    Keypad* keypad_ = new Keypad;
    QWidget* playing_ = nullptr;
    QWidget* finished_ = nullptr;
    QPushButton* again_ = nullptr;
    QAction* giveUp_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* share_ = nullptr;
    QAction* hint_ = nullptr;
    QAction* review_ = nullptr;
    QLabel* advice_ = label({}, "hint");
    Worker worker_;
};

} // namespace parlor::desktop
