/// @file
/// The body, the wheels and the shackle that springs.
#include <parlor/desktop/fermi/padlock.hpp>

#include <parlor/desktop/kit/input_guard.hpp>

#include <QPainterPath>

namespace parlor::desktop {
namespace {

/// The height above the body, which holds the shackle even when it has sprung.
constexpr int shackleRoom = 32;

} // namespace

PadlockWheel::PadlockWheel() : DrawnButton({}, {34, 40}) {
    setAutoDefault(false);
    allowRapidClicks(this);
}

void PadlockWheel::setView(const app::SlotView& view, bool opened) {
    view_ = view;
    opened_ = opened;
    setSpoken(this, view.description);
    update();
}

void PadlockWheel::draw(QPainter& painter, const QRectF& face) const {
    const QColor blue(0x1F5FBF);
    drawLine(painter, face, toQt(view_.digit), displayFont(24),
             view_.faint ? blue : colours().ebony);
    if (view_.selected) {
        painter.fillRect(QRectF(face.left() + 8, face.bottom() - 7, face.width() - 16, 3), blue);
    }
}

Padlock::Padlock(const std::function<void(std::size_t)>& select) {
    setLayout(row({}, 1));
    layout()->setContentsMargins(6, shackleRoom + 5, 6, 5);
    setLayoutDirection(Qt::LeftToRight);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (std::size_t place = 0; place < wheels_.size(); ++place) {
        layout()->addWidget(wheels_.at(place) = new PadlockWheel);
        connect(wheels_.at(place), &QPushButton::clicked, this, [select, place] { select(place); });
    }
}

void Padlock::setView(const app::LockView& view) {
    setSpoken(this, view.codeName);
    for (std::size_t place = 0; place < wheels_.size(); ++place) {
        wheels_.at(place)->setVisible(place < view.code.size());
        wheels_.at(place)->setEnabled(!view.over);
        if (place < view.code.size()) {
            wheels_.at(place)->setView(view.code[place], view.opened);
        }
    }
    opened_ = view.opened;
    update();
}

void Padlock::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // It rises first, and then turns about its long leg.
    const double open = opened_ ? motion_.progress() : 0;
    const double rise = 9 * std::min(1.0, open * 3);
    const double span = 40 - 70 * std::max(0.0, open * 1.5 - 0.5);
    const QPointF top(width() / 2.0 - 20, 14 - rise);
    QPainterPath shackle({top.x(), shackleRoom + 4});
    shackle.lineTo(top + QPointF(0, 14));
    shackle.cubicTo(top + QPointF(0, -4), top + QPointF(span, -4), top + QPointF(span, 14));
    shackle.lineTo(top + QPointF(span, 19));
    painter.strokePath(shackle, QPen(colours().ebony, 9, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(shackle, QPen(QColor(0xC9C6D8), 5.5, Qt::SolidLine, Qt::RoundCap));
    painter.setPen(QPen(colours().ebony, 2));
    painter.setBrush(colours().brass);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, shackleRoom, -1, -1), 13, 13);
}

} // namespace parlor::desktop
