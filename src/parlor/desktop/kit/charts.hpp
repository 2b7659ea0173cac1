/// @file
/// Charts with labelled axes, which a screen reader hears as their descriptions.
#pragma once

#include <parlor/app/kit/report.hpp>
#include <parlor/desktop/kit/painting.hpp>

namespace parlor::desktop {

/// Horizontal bars, each with its label and its figure.
class BarChart : public Figure {
public:
    /// Takes the height that the bars need.
    explicit BarChart(app::BarChart view);

private:
    void draw(QPainter& painter) const override;

    app::BarChart view_;
};

/// Money against spins. The first line is solid, and a second is dashed.
class LineChart : public Figure {
public:
    /// Makes an empty chart.
    LineChart() : Figure({200, 200}) {}

    /// Replaces the lines.
    void setView(const app::LineChart& view) { describe((view_ = view).description); }

private:
    void draw(QPainter& painter) const override;

    app::LineChart view_;
};

} // namespace parlor::desktop
