#include <parlor/desktop/fermi/keypad.hpp>

#include <parlor/desktop/kit/input_guard.hpp>

#include <QGridLayout>

namespace parlor::desktop {

TileKey::TileKey(int leastWidth) : DrawnButton({}, {leastWidth, 58}) {
    setAutoDefault(false);
    allowRapidClicks(this);
}

QWidget* TileKey::makePad(std::vector<TileKey*>& keys, const std::function<void(int)>& press) {
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    for (TileKey*& key : keys) {
        connect(key = new TileKey(36), &QPushButton::clicked, grid,
                [press, &key] { press(key->text().toInt()); });
    }
    QWidget* keypad = desktop::group(grid);
    keypad->setLayoutDirection(Qt::LeftToRight);
    arrange(keypad, keys, false);
    return keypad;
}

void TileKey::arrange(QWidget* keypad, const std::vector<TileKey*>& keys, bool block) {
    auto* grid = static_cast<QGridLayout*>(keypad->layout());
    const int columns = block ? FermiRules::maxSymbols / 2 : FermiRules::maxSymbols;
    keypad->setMaximumHeight(36 * gap);
    grid->setSpacing(block ? gap : 2);
    keypad->setSizePolicy(QSizePolicy::Preferred,
                          block ? QSizePolicy::Expanding : QSizePolicy::Fixed);
    for (int index = 0; TileKey * key : keys) {
        grid->removeWidget(key);
        grid->addWidget(key, index / columns, index % columns);
        ++index;
    }
}

void TileKey::showAll(const std::vector<TileKey*>& keys, const std::vector<app::Tile>& tiles) {
    for (std::size_t index = 0; index < keys.size(); ++index) {
        TileKey* key = keys[index];
        if (index < tiles.size()) {
            const app::Tile& tile = key->view_ = tiles[index];
            key->setText(toQt(tile.digit));
            tile.digit.empty() ? setSpoken(key, tile.description)
                               : setSpoken(key, {}, tile.description);
            key->update();
        }
        key->setVisible(index < tiles.size());
    }
}

void TileKey::draw(QPainter& painter, const QRectF& face) const {
    const QColor ink = inkFor(view_.clue);
    if (view_.digit.empty()) {
        drawShape(painter, squareAt(face.center() - QPointF(0, 9), 18), *view_.clue, ink);
        drawLine(painter, face.adjusted(1, face.height() / 2, -1, -2), toQt(view_.word),
                 textFont(face.width() < 72 ? 12 : 13, QFont::DemiBold), ink);
        return;
    }
    drawDigit(painter, face.adjusted(0, 0, 0, view_.clue ? -16 : 0), view_,
              face.height() > 90 ? 40 : 24, ink);
    if (view_.clue) {
        drawShape(painter, squareAt({face.center().x(), face.bottom() - 13}, 12), *view_.clue, ink);
    }
}

} // namespace parlor::desktop
