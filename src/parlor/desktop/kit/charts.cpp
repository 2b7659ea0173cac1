/// @file
/// Drawing bars, lines and their axes.
#include <parlor/desktop/kit/charts.hpp>

namespace parlor::desktop {
namespace {

constexpr int lineHeight = 22;

/// The width of text in a chart's type, in pixels.
double widthOf(const QString& text) {
    return QFontMetricsF(textFont(13)).horizontalAdvance(text) + 1;
}

/// A line's points, in its own units.
QPolygonF polygonOf(const app::Series& series) {
    QPolygonF points;
    for (const auto& [spins, cents] : series.points) {
        points << QPointF(spins, cents);
    }
    return points;
}

} // namespace

BarChart::BarChart(app::BarChart view) : Figure({200, 0}), view_(std::move(view)) {
    setFixedHeight(lineHeight * static_cast<int>(view_.bars.size() + 1));
    describe(view_.description);
}

void BarChart::draw(QPainter& painter) const {
    followReading(painter, *this);
    const std::array tints{colours().good, colours().bad, colours().edge, colours().accent};
    double labels = 0;
    double figures = 0;
    for (const app::Bar& bar : view_.bars) {
        labels = std::max(labels, widthOf(toQt(bar.label)));
        figures = std::max(figures, widthOf(toQt(bar.figure)));
    }
    QRectF line(0, 0, width(), lineHeight);
    constexpr auto left = Qt::AlignLeft | Qt::AlignVCenter;
    drawLine(painter, line, toQt(view_.caption), textFont(13), colours().muted, left);
    for (const app::Bar& bar : view_.bars) {
        line.translate(0, lineHeight);
        const double room = width() - labels - figures - 2 * gap;
        const QRectF body(labels + gap, line.top() + 3, std::max(room * bar.size / view_.full, 1.0),
                          lineHeight - 6);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours().ground);
        painter.drawRoundedRect(QRectF(body.topLeft(), QSizeF(room, body.height())), 4, 4);
        painter.setBrush(tints.at(static_cast<std::size_t>(bar.tint)));
        painter.drawRoundedRect(body, 4, 4);
        if (bar.observed) {
            painter.setPen(QPen(colours().surface, 2));
            painter.setBrush(colours().ink);
            painter.drawEllipse(
                squareAt({body.left() + room * *bar.observed / view_.full, body.center().y()}, 10));
        }
        drawLine(painter, {0, line.top(), labels, lineHeight}, toQt(bar.label), textFont(13),
                 colours().ink, Qt::AlignRight | Qt::AlignVCenter);
        drawLine(painter, {width() - figures, line.top(), figures, lineHeight}, toQt(bar.figure),
                 textFont(13), colours().ink, left);
    }
}

void LineChart::draw(QPainter& painter) const {
    if (view_.levels.empty()) {
        return;
    }
    const double low = view_.levels.front().value;
    const double high = view_.levels.back().value;
    double labels = 0;
    for (const app::Tick& level : view_.levels) {
        labels = std::max(labels, widthOf(toQt(level.label)));
    }
    const QRectF plot =
        QRectF(rect()).adjusted(labels + gap, lineHeight + gap, -3 * gap, -2 * lineHeight);
    QTransform toPlot = QTransform::fromTranslate(plot.left(), plot.bottom());
    toPlot.scale(plot.width() / view_.spins, -plot.height() / (high - low)).translate(0, -low);

    for (const auto& [cents, label] : view_.levels) {
        const double y = toPlot.map(QPointF(0, cents)).y();
        painter.setPen(colours().line);
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        drawLine(painter, {0, y - 10, labels, 20}, toQt(label), textFont(13), colours().muted,
                 Qt::AlignRight | Qt::AlignVCenter);
    }
    for (const auto& [spin, label] : view_.marks) {
        drawLine(painter,
                 {toPlot.map(QPointF(spin, 0)).x() - 50, plot.bottom() + 2, 100, lineHeight},
                 toQt(label), textFont(13), colours().muted);
    }
    drawLine(painter, {plot.left(), plot.bottom() + lineHeight, plot.width(), lineHeight},
             toQt(view_.axis), textFont(13), colours().muted);

    double keyLeft = 0;
    QPen pen(colours().accent, 2.5, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    for (const app::Series& each : view_.series) {
        painter.setPen(pen);
        painter.drawPolyline(toPlot.map(polygonOf(each)));
        painter.drawLine(QPointF(keyLeft, lineHeight / 2.0),
                         QPointF(keyLeft + 3 * gap, lineHeight / 2.0));
        drawLine(painter, {keyLeft + 4 * gap, 0, widthOf(toQt(each.name)), lineHeight},
                 toQt(each.name), textFont(13), colours().ink);
        keyLeft += widthOf(toQt(each.name)) + 6 * gap;
        pen = QPen(colours().good, 2, Qt::DashLine);
    }
}

} // namespace parlor::desktop
