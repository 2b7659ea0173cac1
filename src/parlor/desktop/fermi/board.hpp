/// @file
/// The secret, the guesses made and the guess being typed.
#pragma once

#include <parlor/app/fermi/fermi_presenter.hpp>
#include <parlor/desktop/fermi/tiles.hpp>
#include <parlor/desktop/kit/motion.hpp>

#include <QBoxLayout>
#include <QScrollArea>

namespace parlor::desktop {

/// The secret's tiles, face down until the game ends.
class SecretTiles : public Figure {
public:
    /// Starts face down.
    SecretTiles() : Figure({60, 52}) {}

    /// Shows the secret, and turns it over if it was hidden.
    void setView(const app::SecretView& view);

private:
    void draw(QPainter& painter) const override;

    app::SecretView view_;
    Motion reveal_{this, 600, QEasingCurve::OutCubic};
};

/// One row of tiles: a guess with its answer, or the guess being typed.
class GuessRow : public Figure {
public:
    /// Makes an empty row.
    GuessRow() : Figure({240, 62}) { setFixedHeight(62); }

    /// Shows a row, with room on the right for counts if the rules have them.
    void setView(const app::Row& view, bool counted);

    /// Rings the slot that the next digit is for.
    void setCursorSlot(std::optional<std::size_t> slot) { cursor_ = slot; }

    std::function<void(std::size_t)> choose; ///< If set, called with a slot that is clicked.
    std::function<void(int)>
        slide; ///< If set, called with -1 for the left arrow and 1 for the right.

    /// Where the tiles go in a row of some width.
    [[nodiscard]] QList<QRectF> tiles(int rowWidth) const;

    /// Turns the tiles over, one after another.
    void reveal() { reveal_.play(); }

private:
    void draw(QPainter& painter) const override;

    /// Takes those arrows, which the area around the row would swallow.
    void keyPressEvent(QKeyEvent* event) override;

    /// Chooses the slot under the pointer.
    void mousePressEvent(QMouseEvent* event) override;

    /// Draws how many of each clue there are, from a left edge.
    void drawCounts(QPainter& painter, double left) const;

    app::Row view_;
    bool counted_ = false;
    std::optional<std::size_t> cursor_;
    Motion reveal_{this, 450, QEasingCurve::Linear};
};

/// The rows of a game, which scroll when there are many.
class Board : public QFrame {
public:
    /// Makes an empty board with the view's name.
    explicit Board(const app::BoardView& view);

    /// Shows the rows, and scrolls to the last if it has changed.
    void setView(const app::BoardView& view);

    /// Animates the newest answer.
    void revealLatest() { rows_.back()->reveal(); }

    /// The row in which the next guess is typed.
    [[nodiscard]] GuessRow* entry() const { return entry_; }

private:
    /// Calls fitRows().
    void resizeEvent(QResizeEvent* event) override;

    /// Shares the height out, so that no row scrolls away until all are as low as can be read.
    void fitRows();

    std::vector<GuessRow*> rows_;
    GuessRow* entry_ = new GuessRow;
    QWidget* empty_;
    QBoxLayout* list_;
    QScrollArea* area_;
    std::optional<int> room_;
};

/// The shape, word and meaning of each clue.
class Legend : public Figure {
public:
    /// Makes an empty legend.
    Legend() : Figure({300, 34}) { setFixedHeight(34); }

    /// Replaces the words.
    void setView(const app::LegendView& view) { describe((view_ = view).description); }

private:
    void draw(QPainter& painter) const override;

    app::LegendView view_;
};

/// A button for each of Fermi's modes.
class ModeTabs : public QFrame {
public:
    /// Takes what to do with the screen of one that is pressed.
    explicit ModeTabs(std::function<void(app::Screen)> open) : open_(std::move(open)) {
        setLayout(row({}, 0));
    }

    /// Shows a screen's tabs, which are always the same, or hides if it has none.
    void setView(const std::vector<app::Tab>& tabs);

private:
    std::function<void(app::Screen)> open_;
};

} // namespace parlor::desktop
