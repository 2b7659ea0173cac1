#include <parlor/desktop/fermi/keypad.hpp>

#include <parlor/desktop/kit/input_guard.hpp>
#include <parlor/desktop/kit/widgets.hpp>

namespace parlor::desktop {

TileKey::TileKey(QSize least) : DrawnButton({}, least) {
    setAutoDefault(false);
    allowRapidClicks(this);
}

void DigitKey::setView(const app::Tile& tile) {
    view = tile;
    setText(toQt(tile.digit));
    setSpoken(this, {}, tile.description);
    update();
}

void DigitKey::draw(QPainter& painter, const QRectF& face) const {
    drawLine(painter, face.adjusted(0, 0, 0, view.clue ? -16 : 0), text(), displayFont(24),
             inkFor(view.clue));
    if (view.clue) {
        drawShape(painter, squareAt({face.center().x(), face.bottom() - 13}, 12), *view.clue,
                  inkFor(view.clue));
    }
}

void ClueKey::setView(const app::Tile& tile) {
    view = tile;
    setSpoken(this, tile.description);
    update();
}

void ClueKey::draw(QPainter& painter, const QRectF& face) const {
    drawShape(painter, squareAt(face.center() - QPointF(0, 9), 18), *view.clue, inkFor(view.clue));
    drawLine(painter, face.adjusted(1, face.height() / 2, -1, -2), toQt(view.word),
             textFont(face.width() < 72 ? 12 : 13, QFont::DemiBold), inkFor(view.clue));
}

} // namespace parlor::desktop
