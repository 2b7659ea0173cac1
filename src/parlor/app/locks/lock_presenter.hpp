/// @file
/// The screen of locks.
#pragma once

#include <parlor/app/fermi/board.hpp>
#include <parlor/app/locks/workbench.hpp>
#include <parlor/app/saving/daily_presenter.hpp>

namespace parlor::app {

/// One wheel of the padlock.
struct SlotView {
    std::string digit;  ///< Empty if it has none.
    bool faint = false; ///< The digit was not typed, but is circled in this place of the notes.
    std::string description = {};
    bool selected = false; ///< The keypad fills it.
};

/// All that the screen shows.
struct LockView {
    std::vector<Tab> tabs;
    std::string status;
    std::string detail;
    std::string hint; ///< If not empty, this is shown in place of the detail.
    std::string codeName;
    std::vector<SlotView> code; ///< As far as it is filled in, or else the secret.
    bool opened = false;
    std::string cluesName;
    std::vector<ClueView> clues;
    std::string notesName;
    std::vector<NoteRow> notes;
    bool pencilling = false; ///< New notes are in pencil.
    std::vector<Tile> keys;
    std::string stepsName;
    std::vector<std::string> steps; ///< The whole reasoning, once the lock is over.
    bool over = false;
    std::optional<EndingView> ending;
};

/// Collects a code and the player's notes, and gives the hints.
class LockPresenter : public DailyPresenter {
public:
    /// Deals the first lock, or refuses a level that the rules lack.
    LockPresenter(Stage& shared, const LockSettings& settings);

    /// The lock as it stands.
    [[nodiscard]] LockView view() const;

    void enter() override;
    void leave() override { session_.setInView(false); }
    void openDaily(Date day) override;
    [[nodiscard]] Query address() const override { return session_.flags(); }
    [[nodiscard]] const records::GameRecord* game() const override { return &session_.record(); }
    [[nodiscard]] std::string shareText() const override {
        return session_.over() ? session_.share(tr, stage.address) : "";
    }

    /// Puts a digit in the chosen slot, or turns its note in the chosen row.
    void pressDigit(int digit);

    /// The same from a keyboard, after which Enter must try the code and press no button.
    void typeDigit(int digit) {
        pressDigit(digit);
        stage.cues.focus = session_.over() ? "" : "entry";
    }

    /// Crosses a digit out, circles it or clears it, in a row of the notes. A digit of a clue
    /// belongs to row 0.
    void turnNote(int digit, std::size_t row);

    /// Chooses what the keypad writes in. The slots are counted from 0, and the rows follow them.
    void select(std::size_t target);

    /// Chooses the next of those, for 1, or the one before, for -1.
    void slide(int by);

private:
    Session& session() override { return session_; }
    bool openTrial(int number) override;
    void dealAgain(const records::GameRecord& setUp) override;
    void showResumed() override { tidy(); }
    [[nodiscard]] std::string help() const override;
    [[nodiscard]] Buttons buttons() const override;
    void abandon() override { start(usual()); }

    /// The settings of the next lock: as this one, or after a daily, the options that were chosen.
    [[nodiscard]] LockSettings usual() const;

    /// Adds the commands that act on the lock in hand.
    void addMoves();

    /// Starts the lock that some settings describe.
    void start(const LockSettings& settings);

    /// Forgets what was chosen and shown for the last lock.
    void tidy();

    /// Saves a change to the notebook and, if there is any news, announces that.
    void note(const std::string& change, const std::function<std::string()>& news);

    /// Tries the code.
    void tryCode();

    /// Asks for the climb or a level, and for the rules.
    void askOptions();

    /// Asks how many locks like this one to print.
    void askSheet();

    /// Asks for a lock from elsewhere, until exactly one code fits it.
    void askClues();

    /// The code as it has been filled in, with its cursor on the chosen slot.
    [[nodiscard]] Draft draft() const;

    /// The padlock's wheels.
    [[nodiscard]] std::vector<SlotView> wheels() const;

    /// The digits on those, run together.
    [[nodiscard]] std::string dialled() const;

    /// The chosen row of the notes, if it is not a slot that is chosen.
    [[nodiscard]] std::optional<std::size_t> chosenRow() const;

    /// The headline and the line below it.
    [[nodiscard]] std::pair<std::string, std::string> status() const;

    /// Moves the focus, and announces the status.
    void report();

    /// A code that was tried, and a clue that it does not fit.
    struct Misfit {
        std::string code;
        std::size_t clue = 0;
    };

    LockSession session_;
    std::optional<std::size_t> target_; ///< As select() takes it; else the first empty slot.
    std::optional<Misfit> misfit_;
    bool explained_ = false;
};

} // namespace parlor::app
