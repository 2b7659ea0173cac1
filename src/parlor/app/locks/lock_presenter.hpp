/// @file
/// The screen of locks.
#pragma once

#include <parlor/app/fermi/fermi_presenter.hpp>
#include <parlor/app/locks/lock_session.hpp>
#include <parlor/app/saving/game_presenter.hpp>

namespace parlor::app {

/// One clue of a lock.
struct ClueView {
    std::size_t number = 0;
    std::vector<Tile> tiles; ///< Each digit has a clue only if a step has given it one.
    std::string text;
    std::string description;
    bool inUse = false; ///< The latest step or wrong try points to it.
};

/// All that the screen shows.
struct LockView {
    std::vector<Tab> tabs;
    SecretView code; ///< As far as it has been typed, or else the secret.
    std::string status;
    std::string detail;
    std::string cluesName;
    std::vector<ClueView> clues;
    std::string stepsName;
    std::vector<std::string> steps; ///< The last is to be kept in view until the lock is over.
    std::vector<Tile> keys;
    bool over = false;
};

/// Collects a code and the player's notes, and uncovers the steps.
class LockPresenter : public GamePresenter {
public:
    /// Deals the first lock, or refuses a level that the rules lack.
    LockPresenter(Stage& shared, const LockSettings& settings);

    /// The lock as it stands.
    [[nodiscard]] LockView view() const;

    void enter() override { stage.cues.focus = session_.over() ? "again" : "entry"; }
    void openDaily(Date day) override;
    [[nodiscard]] Query address() const override { return session_.flags(); }
    [[nodiscard]] const records::GameRecord* game() const override { return &session_.record(); }
    [[nodiscard]] std::string shareText() const override {
        return session_.over() ? session_.share(tr, stage.address) : "";
    }

    /// Adds a digit to the code, or turns the note on it.
    void pressDigit(int digit);

    /// The same from a keyboard, after which Enter must try the code and press no button.
    void typeDigit(int digit) {
        pressDigit(digit);
        stage.cues.focus = session_.over() ? "" : "entry";
    }

private:
    Session& session() override { return session_; }
    void dealAgain(const records::GameRecord& setUp) override;
    void showResumed() override { tidy(); }
    [[nodiscard]] std::string help() const override;
    void abandon() override { start(usual()); }

    /// The settings of the next lock: as this one, or after a daily, the options that were chosen.
    [[nodiscard]] LockSettings usual() const;

    /// Adds the commands that act on the lock in hand.
    void addMoves();

    /// Starts the lock that some settings describe.
    void start(const LockSettings& settings);

    /// Forgets what was typed and shown for the last lock.
    void tidy();

    /// Tries the code.
    void tryCode();

    /// Asks for a level and rules, and whether to play, to print or to solve.
    void askOptions();

    /// Asks how many locks to print.
    void askSheet(const LockSettings& settings);

    /// Asks for the clues of a lock from elsewhere, until exactly one code fits them.
    void askClues(const FermiRules& rules);

    /// The steps that are on show.
    [[nodiscard]] std::size_t stepsShown() const;

    /// A digit with what is known of it: in a place, or anywhere if `place` is empty.
    [[nodiscard]] Tile tileOf(int digit, std::optional<std::size_t> place) const;

    /// The headline and the line below it.
    [[nodiscard]] std::pair<std::string, std::string> status() const;

    /// Moves the focus, and announces the status.
    void report();

    LockSession session_;
    Code draft_;
    std::optional<std::size_t> misfit_; ///< The clue that the last try did not fit.
    bool noting_ = false;
    bool explained_ = false;
};

} // namespace parlor::app
