/// @file
/// The secret, the guesses made and the guess being typed.
#pragma once

#include <parlor/desktop/fermi/tiles.hpp>
#include <parlor/desktop/kit/motion.hpp>

#include <QBoxLayout>
#include <QScrollArea>

namespace parlor::desktop {

/// The secret's tiles, face down until the game ends.
class SecretTiles : public Figure {
    Q_OBJECT

public:
    /// Starts face down.
    SecretTiles() : Figure({60, 52}) {}

    /// @param length The number of digits.
    /// @param secret The digits to turn over; empty while they are hidden.
    /// @param won Whether the player found them.
    void setSecret(int length, const Code& secret, bool won);

private:
    void draw(QPainter& painter) const override;

    int length_ = 0;
    Code secret_;
    bool won_ = false;
    Motion reveal_{this, 600, QEasingCurve::OutCubic};
};

/// One row of tiles: a guess with its answer, or the guess being typed.
class GuessRow : public Figure {
    Q_OBJECT

public:
    /// Makes an empty row.
    GuessRow();

    /// @param rules The rules in force.
    /// @param words The words for the clues.
    /// @param number The guess's number, from 1.
    /// @param turn The digits so far, and their answer if they have one.
    void setTurn(const FermiRules& rules, const ClueWords& words, std::size_t number,
                 const Turn& turn);

    /// @param rowWidth The width of the row.
    /// @return Where its tiles go.
    [[nodiscard]] QList<QRectF> tiles(int rowWidth) const;

    /// Turns the tiles over, one after another.
    void reveal() { reveal_.play(); }

private:
    void draw(QPainter& painter) const override;

    /// Draws how many of each clue there are, for rules that tell no more.
    /// @param painter Where to draw.
    /// @param left Where the counts begin.
    void drawCounts(QPainter& painter, double left) const;

    FermiRules rules_;
    ClueWords words_;
    std::size_t number_ = 0;
    Turn turn_;
    Motion reveal_{this, 450, QEasingCurve::Linear};
};

/// The rows of a game, which scroll when there are many.
class Board : public QFrame {
    Q_OBJECT

public:
    /// Makes an empty board.
    Board();

    /// @param rules The rules in force.
    /// @param words The words for the clues.
    /// @param turns The turns so far.
    /// @param draft The guess being typed; none once no more can be made.
    void setGame(const FermiRules& rules, const ClueWords& words, const std::vector<Turn>& turns,
                 const std::optional<Code>& draft);

    /// @param rows How many rows may yet come after the one being typed.
    void setRoom(std::ptrdiff_t rows);

    /// Says the guess being typed, unless the focus there has said it already.
    void announceEntry();

    /// Animates the newest answer.
    /// @return That turn in words.
    QString revealLatest();

    /// @return The row in which the next guess is typed.
    [[nodiscard]] QWidget* entry() const { return entry_; }

private:
    std::vector<GuessRow*> rows_;
    GuessRow* entry_ = new GuessRow;
    QWidget* empty_;
    QBoxLayout* list_;
    QScrollArea* area_;
};

/// The shape, word and meaning of each clue.
class Legend : public Figure {
    Q_OBJECT

public:
    /// Makes an empty legend.
    Legend();

    /// @param words The words for the clues.
    void setWords(const ClueWords& words);

private:
    void draw(QPainter& painter) const override;

    ClueWords words_;
};

/// @param code Any code.
/// @return Its digits with spaces between, which a screen reader says one by one.
QString spaced(const Code& code);

/// Such as `three different digits from 1 to 9`.
QString secretPhrase(const FermiRules& rules);

} // namespace parlor::desktop
