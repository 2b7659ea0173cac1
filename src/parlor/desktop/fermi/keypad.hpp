/// @file
/// The buttons with which a guess and its clues are entered.
#pragma once

#include <parlor/app/fermi/board.hpp>
#include <parlor/desktop/fermi/tiles.hpp>

namespace parlor::desktop {

/// A button that is coloured by its clue, and that Enter does not press: that submits the turn.
class TileKey : public DrawnButton {
public:
    /// Starts without a clue.
    explicit TileKey(QSize least);

protected:
    [[nodiscard]] QColor fill() const override {
        return view.clue ? fillFor(view.clue) : DrawnButton::fill();
    }

    app::Tile view;
};

/// A digit's button, which shows the best clue that the digit has earned.
class DigitKey : public TileKey {
public:
    /// Starts blank.
    DigitKey() : TileKey({36, 58}) {}

    /// Shows a digit and what is known of it.
    void setView(const app::Tile& tile);

private:
    void draw(QPainter& painter, const QRectF& face) const override;
};

/// The button for one clue of an answer.
class ClueKey : public TileKey {
public:
    /// Starts blank.
    ClueKey() : TileKey({60, 58}) {}

    /// Shows a clue and its word.
    void setView(const app::Tile& tile);

private:
    void draw(QPainter& painter, const QRectF& face) const override;
};

/// Gives each tile to a key, in order, and hides the keys that are left over.
template <typename Keys> void showKeys(const Keys& keys, const std::vector<app::Tile>& tiles) {
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (index < tiles.size()) {
            keys[index]->setView(tiles[index]);
        }
        keys[index]->setVisible(index < tiles.size());
    }
}

} // namespace parlor::desktop
