/// @file
/// Charts with labelled axes. Whoever fills one also gives it a text alternative with describe().
#pragma once

#include <parlor/desktop/kit/painting.hpp>

namespace parlor::desktop {

/// One bar of a BarChart.
struct Bar {
    QString label;
    double size = 0;
    QString figure;                            ///< Shown after the bar.
    QColor Colours::* colour = &Colours::good; ///< Which of the theme's colours it has.
};

/// Horizontal bars, each with its label and its figure.
class BarChart : public Figure {
    Q_OBJECT

public:
    /// Shows the bars, and describes them.
    /// @param caption What the labels and the figures are.
    /// @param bars The bars, from top to bottom.
    /// @param full The size of a bar that fills its track; by default, that of the largest.
    BarChart(const QString& caption, const QList<Bar>& bars, double full = 0);

private:
    void draw(QPainter& painter) const override;

    QString caption_;
    QList<Bar> bars_;
    double full_;
};

/// One line of a LineChart.
struct Series {
    QString name;
    QPolygonF points; ///< Spins, and cents.
};

/// Money against spins. The first line is solid, and a second is dashed.
class LineChart : public Figure {
    Q_OBJECT

public:
    /// Makes an empty chart.
    LineChart();

    /// @param series The lines.
    void setSeries(const QList<Series>& series);

private:
    void draw(QPainter& painter) const override;

    QList<Series> series_;
};

} // namespace parlor::desktop
