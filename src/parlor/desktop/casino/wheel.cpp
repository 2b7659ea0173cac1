#include <parlor/desktop/casino/wheel.hpp>

#include <QMouseEvent>
#include <QtMath>

#include <algorithm>

namespace parlor::desktop {

void Wheel::setView(const app::WheelView& view) {
    describe((view_ = view).description);
    if (!view.spinning) {
        motion_.finish();
        from_ = to_ = view.angle.value_or(0);
    }
}

void Wheel::spin() {
    from_ = std::fmod(to_, 360);
    to_ = 4 * 360 + view_.angle.value_or(0);
    motion_.play([this] {
        if (view_.spinning) {
            emit stopped();
        }
    });
}

int Wheel::numberAt(double degrees) const {
    const int along = qRound((degrees - angle()) / 360 * view_.pockets);
    return (along % view_.pockets + view_.pockets) % view_.pockets;
}

void Wheel::mousePressEvent(QMouseEvent* event) {
    const QPointF offset = event->position() - QRectF(rect()).center();
    if (motion_.running()) {
        motion_.finish();
    } else if (std::hypot(offset.x(), offset.y()) < std::min(width(), height()) / 2.0) {
        emit picked(numberAt(qRadiansToDegrees(std::atan2(offset.x(), -offset.y()))));
    }
}

void Wheel::draw(QPainter& painter) const {
    const double radius = std::min(width(), height()) / 2.0 - gap;
    painter.translate(QRectF(rect()).center());
    painter.setPen(QPen(colours().ebony, 2));
    painter.setBrush(colours().brass);
    painter.drawEllipse(QPointF(), radius, radius);
    for (int number = 0; number < view_.pockets; ++number) {
        painter.save();
        painter.rotate(angle() + 360.0 * number / view_.pockets);
        drawPocket(painter, number, radius * 0.9);
        painter.restore();
    }
    constexpr int studs = 24;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().ebony);
    for (int stud = 0; stud < studs; ++stud) {
        painter.drawEllipse(QLineF::fromPolar(radius * 0.95, 360.0 * stud / studs - angle()).p2(),
                            radius / 70, radius / 70);
    }

    const QRectF hub = squareAt({}, radius * 0.66);
    painter.setPen(QPen(colours().brass, radius / 25));
    painter.setBrush(colours().ivory);
    painter.drawEllipse(hub);
    drawLine(painter, hub, view_.winners.empty() ? "?" : QString::number(numberAt(0)),
             displayFont(qRound(radius * 0.38)), colours().ebony);
    painter.setPen(QPen(colours().ebony, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolygon(QPolygonF(
        {{-radius * 0.09, -radius - 6}, {radius * 0.09, -radius - 6}, {0, -radius * 0.84}}));
}

void Wheel::drawPocket(QPainter& painter, int number, double radius) const {
    const double span = 360.0 / view_.pockets;
    const double rimWidth = qDegreesToRadians(span) * radius;
    const bool mine = view_.pick == number;
    const QColor plain = number % 2 == 0 ? colours().claret : colours().ebony;
    painter.setPen(QPen(colours().brass, std::min(2.0, rimWidth / 14)));
    painter.setBrush(mine ? colours().ivory : plain);
    painter.drawPie(squareAt({}, 2 * radius), qRound((90 - span / 2) * 16), qRound(span * 16));

    // In a narrow pocket the number lies along the spoke, and on a crowded wheel most go without.
    const QColor ink = mine ? colours().ebony : colours().ivory;
    const int size = qRound(std::min(radius * 0.28, rimWidth * 0.55));
    if (size >= 11) {
        drawLine(painter, squareAt({0, -radius * 0.88 + size * 0.55}, size * 2),
                 QString::number(number), displayFont(size), ink);
    } else if (rimWidth >= 13 || (number % 5 == 0 && !mine)) {
        painter.rotate(-90);
        drawLine(painter, squareAt({radius * 0.83, 0}, 24), QString::number(number),
                 displayFont(11), ink);
        painter.rotate(90);
    }
    if (!motion_.running() && std::ranges::count(view_.winners, number) > 0) {
        const double ball = std::clamp(rimWidth * 0.2, 3.0, radius * 0.055);
        painter.setPen(QPen(colours().ebony, 1));
        painter.setBrush(colours().brass);
        painter.drawEllipse(QPointF(0, -radius * 0.49), ball, ball);
    }
}

} // namespace parlor::desktop
