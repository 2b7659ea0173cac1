#include <parlor/desktop/fermi/tiles.hpp>

namespace parlor::desktop {

QColor fillFor(std::optional<Clue> clue) {
    const std::array fills{colours().good, colours().brass, colours().sunken};
    return clue ? fills.at(static_cast<std::size_t>(*clue)) : colours().surface;
}

QColor inkFor(std::optional<Clue> clue) {
    const std::array inks{colours().onStrong, colours().ebony, colours().muted};
    return clue ? inks.at(static_cast<std::size_t>(*clue)) : colours().ink;
}

void drawShape(QPainter& painter, const QRectF& area, Clue clue, const QColor& colour) {
    const QPointF centre = area.center();
    const QRectF inner = squareAt(centre, area.width() * 0.66);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    if (clue == Clue::Fermi) {
        painter.drawEllipse(squareAt(centre, area.width() * 0.92));
    } else if (clue == Clue::Pico) {
        painter.drawPolygon(QPolygonF({{centre.x(), area.top()},
                                       {area.right(), centre.y()},
                                       {centre.x(), area.bottom()},
                                       {area.left(), centre.y()}}));
    } else {
        painter.setPen(QPen(colour, area.width() / 5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(inner.topLeft(), inner.bottomRight());
        painter.drawLine(inner.topRight(), inner.bottomLeft());
    }
}

void drawDigit(QPainter& painter, const QRectF& area, const app::Tile& tile, int pixels,
               const QColor& ink) {
    constexpr std::array<QRgb, 10> pegs{0xA6A39D, 0xC0262A, 0x1550D8, 0x1FA884, 0xFFEE33,
                                        0x55286D, 0xFF9318, 0xA3FEEB, 0xE6ABEC, 0x7A4A1E};
    const QColor peg(pegs.at(toQt(tile.digit).toUInt()));
    const QRectF disc =
        squareAt(area.center(), std::min({1.5 * pixels, area.width() - 4, area.height() - 2}));
    if (tile.peg) {
        painter.setPen(QPen(QColor(136, 136, 136), 1.5));
        painter.setBrush(peg);
        painter.drawEllipse(disc);
    }
    const QColor onPeg = qGray(peg.rgb()) < 100 ? colours().ivory : colours().ebony;
    const QColor colour = tile.peg ? onPeg : ink;
    drawLine(painter, area, toQt(tile.digit), displayFont(pixels), colour);
    painter.setPen(
        QPen(tile.peg || tile.clue ? colour : colours().focus, 2.5, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    const QRectF inner = squareAt(disc.center(), disc.width() * 0.7);
    if (tile.mark == Clue::Nano) {
        painter.drawLine(inner.bottomLeft(), inner.topRight());
    } else if (tile.mark) {
        painter.drawEllipse(disc);
    }
}

void drawTile(QPainter& painter, const QRectF& area, const app::Tile& tile) {
    const auto& clue = tile.clue;
    painter.setPen(clue ? QPen(Qt::NoPen) : QPen(colours().edge, 1.5));
    painter.setBrush(fillFor(clue));
    painter.drawRoundedRect(area, 10, 10);
    if (!tile.pencil.empty()) {
        const bool alone = tile.digit.empty();
        painter.setFont(textFont(alone ? 15 : 11, QFont::DemiBold));
        painter.setPen(colours().focus);
        painter.drawText(area.adjusted(3, 1, -3, -1),
                         (alone ? Qt::AlignCenter : Qt::AlignHCenter | Qt::AlignBottom) |
                             Qt::TextWrapAnywhere,
                         toQt(tile.pencil));
    }
    // In a low tile, the word goes beside the digit.
    const bool low = clue && area.height() < 46;
    const double wordHeight =
        !low && (clue || !tile.pencil.empty()) ? std::max(14.0, area.height() / 4) : 0;
    const QRectF digit = low ? QRectF(area.left(), area.top(), 26, area.height())
                             : area.adjusted(0, 2, 0, -wordHeight);
    drawDigit(painter, digit, tile, std::max(qRound(area.height() * 0.52), 18), inkFor(clue));
    if (clue) {
        const double side = low ? 9 : 12;
        drawShape(painter, squareAt(area.topRight() + QPointF(-side, side), side), *clue,
                  inkFor(clue));
        drawLine(painter,
                 low ? area.adjusted(22, 0, -10, 0)
                     : QRectF(area.left() + 3, area.bottom() - wordHeight - 4, area.width() - 6,
                              wordHeight),
                 toQt(tile.word), textFont(area.height() > 90 ? 18 : 13, QFont::DemiBold),
                 inkFor(clue));
    }
}

QRectF tileArea(const QRectF& row, int length, int place) {
    const double pitch = std::min(std::max(96.0, 1.4 * row.height()), row.width() / length);
    return {row.center().x() + pitch * (place - length / 2.0) + 3, row.top() + 2, pitch - 6,
            row.height() - 4};
}

} // namespace parlor::desktop
