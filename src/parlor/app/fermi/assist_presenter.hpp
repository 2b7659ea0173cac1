/// @file
/// Fermi's other mode, in which the computer guesses.
#pragma once

#include <parlor/app/fermi/assist_session.hpp>
#include <parlor/app/fermi/board.hpp>
#include <parlor/fermi/solver/coach.hpp>

namespace parlor::app {

/// The way to give a suspect turn again.
struct Correction {
    std::size_t turn; ///< From 0.
    std::string name;
};

/// All that the screen shows.
struct AssistView {
    std::vector<Tab> tabs;
    std::string status;
    std::string detail;
    BoardView board;
    std::vector<Correction> corrections;   ///< The first has the id `correct`.
    Field guess;                           ///< Shown only while there are clues to give.
    std::vector<Tile> clues;               ///< Have the ids `clue1`, `clue2` and so on.
    std::string instruction = {};          ///< What to do with them.
    std::optional<LegendView> legend = {}; ///< What they mean.
};

/// Offers the best guess, takes its clues, and helps to find a mistaken one.
class AssistPresenter : public Presenter {
public:
    /// Takes the rules and the words, and starts to think once the screen is entered.
    AssistPresenter(Stage& shared, FermiSettings settings);

    /// The game as it stands.
    [[nodiscard]] AssistView view() const;

    void enter() override;
    bool resume(const Bookmark& from) override;
    [[nodiscard]] Bookmark bookmark() const override;
    [[nodiscard]] Query address() const override {
        return flagsFor(session_.rules(), RuleSet::Fermi) + flagsFor(settings_.words);
    }

    /// Takes the guess as the player has retyped it.
    void typeGuess(const std::string& text) { guess_ = text; }

    /// Turns the clue at a place, from 0, to the next better one, and the best to the worst.
    void turnClue(std::size_t place);

    /// If a key names a clue, sets the one at a place, or without one where the last key left off,
    /// and moves the focus on to the next. Failing that, the key's Latin letter is tried.
    void typeClue(std::optional<std::size_t> place, std::string_view key, std::string_view latin);

    /// Sets all the clues from text in any notation, or says why it cannot be read.
    void pasteClues(std::string_view text);

    /// Enters the guess and the clues as they stand.
    void giveClues();

    /// Brings a turn, from 0, back to be given again.
    void correct(std::size_t turn);

    /// Cancels a correction, or else takes back the last turn.
    void undo();

    /// Starts again, under the rules and the words of some settings.
    void newGame(const FermiSettings& settings);

    /// Asks how the next game should be set up.
    void askOptions();

private:
    [[nodiscard]] std::string title() const override;
    [[nodiscard]] std::string help() const override;

    [[nodiscard]] Buttons buttons() const override { return {{"new", "options"}}; }

    /// The words in which clues are given.
    [[nodiscard]] ClueWords words() const;

    /// Follows a change in the turns: names a contradiction, or starts to think.
    void reconsider();

    /// Names the secret, or offers the next guess.
    void offer(const fermi::solver::Hint& hint);

    /// Sets the controls up to give the turn at an index.
    void editTurn(std::size_t index, const Turn& turn);

    /// Shows and announces how things stand.
    void say(const std::string& status, const std::string& detail);

    FermiSettings settings_;
    AssistSession session_;
    std::string guess_;
    Answer clues_; ///< Empty while no turn is being given.
    std::size_t editing_ = 0;
    std::size_t nextClue_ = 0; ///< Where the last key left off.
    bool thinking_ = true;
    std::string status_;
    std::string detail_;
};

} // namespace parlor::app
