/// @file
/// Drawing bars, lines and their axes.
#include <parlor/desktop/kit/charts.hpp>

#include <parlor/desktop/kit/widgets.hpp>

#include <cmath>

namespace parlor::desktop {
namespace {

constexpr int lineHeight = 22;

/// @param range The length of an axis.
/// @return A round whole step that divides it into about four.
double tickStep(double range) {
    const double power = std::pow(10, std::floor(std::log10(std::max(range / 4, 1.0))));
    for (const double factor : {1, 2, 5}) {
        if (range <= 4 * factor * power) {
            return factor * power;
        }
    }
    return 10 * power;
}

/// @param cents An amount on an axis.
/// @return It as currency, without needless cents.
QString moneyLabel(double cents) {
    return toQt(Money::fromCents(std::llround(std::clamp(cents, -9e18, 9e18)))).remove(".00");
}

/// @param text Any text.
/// @return Its width in a chart's type.
double widthOf(const QString& text) {
    return QFontMetricsF(textFont(13)).horizontalAdvance(text) + 1;
}

} // namespace

BarChart::BarChart(const QString& caption, const QList<Bar>& bars, double full)
    : Figure({200, 0}), caption_(caption), bars_(bars), full_(full) {
    setFixedHeight(lineHeight * static_cast<int>(bars.size() + 1));
    QStringList parts{caption};
    for (const Bar& bar : bars) {
        parts << bar.label + ": " + bar.figure;
    }
    describe(parts.join(". "));
}

void BarChart::draw(QPainter& painter) const {
    double labels = 0;
    double figures = 0;
    double largest = std::max(full_, 1e-300);
    for (const Bar& bar : bars_) {
        labels = std::max(labels, widthOf(bar.label));
        figures = std::max(figures, widthOf(bar.figure));
        largest = std::max(largest, bar.size);
    }
    QRectF line(0, 0, width(), lineHeight);
    constexpr auto left = Qt::AlignLeft | Qt::AlignVCenter;
    drawLine(painter, line, caption_, textFont(13), colours().muted, left);
    for (const Bar& bar : bars_) {
        line.translate(0, lineHeight);
        const double room = width() - labels - figures - 2 * gap;
        const QRectF body(labels + gap, line.top() + 3, std::max(room * bar.size / largest, 1.0),
                          lineHeight - 6);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours().ground);
        painter.drawRoundedRect(QRectF(body.topLeft(), QSizeF(room, body.height())), 4, 4);
        painter.setBrush(colours().*bar.colour);
        painter.drawRoundedRect(body, 4, 4);
        drawLine(painter, {0, line.top(), labels, lineHeight}, bar.label, textFont(13),
                 colours().ink, Qt::AlignRight | Qt::AlignVCenter);
        drawLine(painter, {width() - figures, line.top(), figures, lineHeight}, bar.figure,
                 textFont(13), colours().ink, left);
    }
}

LineChart::LineChart() : Figure({200, 200}) {}

void LineChart::setSeries(const QList<Series>& series) {
    series_ = series;
    update();
}

void LineChart::draw(QPainter& painter) const {
    QPolygonF all;
    for (const Series& each : series_) {
        all += each.points;
    }
    const QRectF bounds = all.boundingRect();
    const double step = tickStep(std::max(bounds.height(), 100.0));
    const double low = std::floor(bounds.top() / step) * step;
    const double high = std::max(std::ceil(bounds.bottom() / step) * step, low + step);
    const double spins = std::max(bounds.right(), 1.0);
    const double labels = std::max(
        {widthOf(moneyLabel(low)), widthOf(moneyLabel(high)), widthOf(moneyLabel(low + step))});
    const QRectF plot =
        QRectF(rect()).adjusted(labels + gap, lineHeight + gap, -3 * gap, -2 * lineHeight);
    QTransform toPlot = QTransform::fromTranslate(plot.left(), plot.bottom());
    toPlot.scale(plot.width() / spins, -plot.height() / (high - low)).translate(0, -low);

    for (int tick = 0; tick <= qRound((high - low) / step); ++tick) {
        const double y = toPlot.map(QPointF(0, low + tick * step)).y();
        painter.setPen(colours().line);
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        drawLine(painter, {0, y - 10, labels, 20}, moneyLabel(low + tick * step), textFont(13),
                 colours().muted, Qt::AlignRight | Qt::AlignVCenter);
    }
    for (int tick = 0; tick * tickStep(spins) <= spins; ++tick) {
        const double spin = tick * tickStep(spins);
        drawLine(painter,
                 {toPlot.map(QPointF(spin, 0)).x() - 50, plot.bottom() + 2, 100, lineHeight},
                 QString::number(spin, 'f', 0), textFont(13), colours().muted);
    }
    drawLine(painter, {plot.left(), plot.bottom() + lineHeight, plot.width(), lineHeight},
             tr("Spins"), textFont(13), colours().muted);

    double keyLeft = 0;
    QPen pen(colours().accent, 2.5, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    for (const Series& each : series_) {
        painter.setPen(pen);
        painter.drawPolyline(toPlot.map(each.points));
        painter.drawLine(QPointF(keyLeft, lineHeight / 2.0),
                         QPointF(keyLeft + 3 * gap, lineHeight / 2.0));
        drawLine(painter, {keyLeft + 4 * gap, 0, widthOf(each.name), lineHeight}, each.name,
                 textFont(13), colours().ink);
        keyLeft += widthOf(each.name) + 6 * gap;
        pen = QPen(colours().good, 2, Qt::DashLine);
    }
}

} // namespace parlor::desktop
