#include <parlor/desktop/roshambo/move_art.hpp>

#include <parlor/desktop/kit/input_guard.hpp>

#include <cmath>

namespace parlor::desktop {

MoveButton::MoveButton(const app::MoveView& view)
    : DrawnButton(toQt(view.name), {100, 80}), key_(toQt(view.key)) {
    setObjectName(toQt(view.id));
    setMaximumHeight(120);
    allowRapidClicks(this);
    setAccessibleDescription(toQt(view.description));
}

void MoveButton::draw(QPainter& painter, const QRectF& face) const {
    const QRectF picture = face.adjusted(gap, gap, -gap, -30);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().ivory);

    painter.drawEllipse(squareAt(picture.center(), picture.height()));
    drawArt(painter, objectName(), squareAt(picture.center(), picture.height() * 0.84));

    drawLine(painter, {face.left(), face.bottom() - 30, face.width(), 26}, text(), displayFont(18),
             colours().ink);
    const QRectF cap(face.right() - 28, face.top() + gap, 20, 20);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().sunken);
    painter.drawRoundedRect(cap, 5, 5);
    drawLine(painter, cap, key(), textFont(13, QFont::DemiBold), colours().muted);
}

void ThrowPicture::draw(QPainter& painter) const {
    const double side = std::min({width() * 0.9, height() * 0.82, 300.0});
    const QRectF disc = squareAt({}, side);
    const double turned = reveal_.progress();
    const bool faceUp = !view_.art.empty() && turned > 0.5;
    const bool won = faceUp && view_.won;
    const bool lost = faceUp && view_.lost;
    const double settled = 2 * turned - 1;
    const double scale = lost ? 1 - 0.26 * settled : 1;

    // Narrowing the disc and widening it again reads as a coin turning over.
    painter.translate(width() / 2.0, height() / 2.0 + side * 0.07);
    painter.scale(scale * std::max(std::abs(settled), 0.02), scale);
    painter.setOpacity(lost ? 1 - 0.35 * settled : 1);
    painter.setPen(QPen(faceUp && !won ? colours().ivory : colours().brass, side * 0.05));
    painter.setBrush(faceUp ? colours().ivory : colours().claret);
    painter.drawEllipse(disc);
    if (!faceUp) {
        drawLine(painter, disc, "?", displayFont(qRound(side * 0.5)), colours().ivory);
        return;
    }
    drawArt(painter, toQt(view_.art), squareAt({}, side * 0.7));
    if (won) {
        drawArt(painter, "crown", squareAt({0, -side * 0.52}, side * 0.32 * settled));
    }
}

void RecentStrip::draw(QPainter& painter) const {

    const std::array fills{colours().good, colours().bad, colours().muted};
    const double pitch = (width() + 4.0) / static_cast<double>(view_.room);
    for (std::size_t index = 0; index < view_.room; ++index) {
        const QRectF cell(static_cast<double>(index) * pitch + 0.5, 0.5, pitch - 5, 63);
        painter.setPen(colours().line);
        painter.setBrush(index < view_.matches.size() ? colours().ivory : colours().sunken);
        painter.drawRoundedRect(cell, gap, gap);
        if (index < view_.matches.size()) {
            const app::MatchView& match = view_.matches[index];
            const auto outcome = static_cast<std::size_t>(match.outcome);
            const QRectF band = cell.adjusted(0, 24, 0, -24);
            painter.fillRect(band, fills.at(outcome));
            drawLine(painter, band, toQt(match.letter), textFont(13, QFont::Bold),
                     colours().onStrong);
            drawArt(painter, toQt(match.user), cell.adjusted(0, 2, 0, -42));
            drawArt(painter, toQt(match.computer), cell.adjusted(0, 42, 0, -2));
            if (!match.expected.empty()) {
                const QRectF thought(cell.left(), cell.bottom() + 2, cell.width(), 22);
                painter.setPen(Qt::NoPen);
                painter.setBrush(colours().ivory);
                painter.drawRoundedRect(thought, 11, 11);
                drawArt(painter, toQt(match.expected), thought.adjusted(0, 2, 0, -2));
            }
        }
    }
}

} // namespace parlor::desktop
