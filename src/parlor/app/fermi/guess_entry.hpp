/// @file
/// What a front end knows of a screen on which guesses are typed: a game, or a second try.
#pragma once

#include <parlor/app/fermi/board.hpp>
#include <parlor/app/fermi/example.hpp>
#include <parlor/app/kit/report.hpp>
#include <parlor/app/saving/today.hpp>

namespace parlor::app {

/// The secret, face down until the game ends.
struct SecretView {
    int length = 0;
    std::string digits; ///< Those that are face up, from the left.
    bool found = false;
    std::string description;
    bool pegs = false;
};

/// All that Fermi's screen shows.
struct FermiView {
    std::vector<Tab> tabs;
    SecretView secret;
    std::string status;
    std::string detail;
    BoardView board;
    std::optional<LegendView> legend; ///< Gives way to advice and to the review.
    std::string advice;               ///< What the coach says.
    std::vector<Tile> keys; ///< The digits in use, each with the best clue that it has earned.
    bool over = false;
    std::optional<Report> review;   ///< Goes beside the board, once the game is over.
    std::optional<Example> example; ///< Goes above the first guess of a newcomer.
    std::optional<EndingView> ending;
};

/// The view of such a screen, and the actions on its row. Delete and Guess are commands.
class GuessEntry {
public:
    /// Lets a presenter be destroyed through this interface.
    virtual ~GuessEntry() = default;

    /// The screen as it stands.
    [[nodiscard]] virtual FermiView view() const = 0;

    /// Writes a digit in the chosen slot or, while notes are on, marks it.
    virtual void addDigit(int digit) = 0;

    /// As addDigit(), for a digit from a keyboard, which brings the focus back to the guess.
    virtual void typeDigit(int digit) = 0;

    /// Chooses the slot, from 0, that the next digit is for; in notes, a second time lets it go.
    virtual void selectSlot(std::size_t place) = 0;

    /// Chooses the slot to the left, for -1, or to the right, for 1.
    void slideSlot(int direction) {
        const BoardView board = view().board;
        const int length = static_cast<int>(board.entry.tiles.size());
        const int from = board.cursor ? static_cast<int>(*board.cursor) : std::min(-direction, 0);
        selectSlot(static_cast<std::size_t>((from + direction + length) % length));
    }

    /// Presses the button of one of the review's cards, from 0.
    virtual void pressCard(std::size_t /*card*/) {}
};

} // namespace parlor::app
