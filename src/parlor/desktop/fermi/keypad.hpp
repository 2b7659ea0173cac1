/// @file
/// The buttons with which a guess and its clues are entered.
#pragma once

#include <parlor/app/fermi/board.hpp>
#include <parlor/desktop/fermi/tiles.hpp>

#include <functional>

namespace parlor::desktop {

/// The button for a digit, with the best clue that it has earned, or for one clue of an answer.
class TileKey : public DrawnButton {
public:
    /// Starts blank. Enter does not press it, since that submits the turn.
    explicit TileKey(int leastWidth);

    /// Fills a list with new keys for digits, and gives them as a row; the list must outlive them.
    static QWidget* makePad(std::vector<TileKey*>& keys, const std::function<void(int)>& press);

    /// Lays such a keypad out as a row, or as two rows of large keys.
    static void arrange(QWidget* keypad, const std::vector<TileKey*>& keys, bool block);

    /// Gives each tile to a key, in order, and hides the keys that are left over.
    static void showAll(const std::vector<TileKey*>& keys, const std::vector<app::Tile>& tiles);

private:
    [[nodiscard]] QColor fill() const override {
        return view_.clue ? fillFor(view_.clue) : DrawnButton::fill();
    }
    void draw(QPainter& painter, const QRectF& face) const override;

    app::Tile view_;
};

} // namespace parlor::desktop
