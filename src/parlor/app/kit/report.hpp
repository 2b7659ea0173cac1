/// @file
/// Figures and charts as data.
#pragma once

#include <parlor/app/kit/view.hpp>
#include <parlor/text/language.hpp>

#include <variant>

namespace parlor::app {

/// A number worth a glance.
struct Figure {
    std::string value;
    std::string caption;
};

/// What a bar's colour says of it.
enum class Tint : std::uint8_t { Good, Bad, Neutral, Accent };

/// One bar of a BarChart.
struct Bar {
    std::string label;
    double size = 0;
    std::string figure; ///< The size in words.
    Tint tint = Tint::Good;
    std::optional<double> observed =
        {}; ///< The size that a simulation came to, marked over the bar.
};

/// Bars from top to bottom, and the same in words for a screen reader.
struct BarChart {
    std::string caption;
    std::vector<Bar> bars;
    double full = 1; ///< The size that fills a bar's track, which is above zero.
    std::string description;
};

/// One line of a LineChart.
struct Series {
    std::string name;
    std::vector<std::pair<double, double>> points = {}; ///< Across, and up.
};

/// A mark on an axis.
struct Tick {
    double value = 0;
    std::string label;
};

/// Money against spins, or skill against games. The first line is what happened, and a second is
/// for comparison.
struct LineChart {
    std::string axis;
    std::vector<Series> series;
    std::string description;
    std::vector<Tick> levels = {}; ///< From the bottom of the chart to its top.
    std::vector<Tick> marks = {};  ///< From its left.
    double spins = 1;              ///< Where its right edge is.
};

using Lines = std::vector<Line>;
using Figures = std::vector<Figure>;

/// Findings on one subject, under a picture and a heading if it has them.
struct Card {
    std::string art = {};
    std::string title = {};
    std::string summary = {};
    std::vector<std::variant<Lines, Figures, BarChart, LineChart>> parts = {};
    std::string button = {}; ///< Names a button at its end, whose work is the screen's to decide.
};

/// Cards to scroll through.
struct Report {
    std::string name;
    int edition = 0; ///< Changes only when the cards do, so that a reader's place can be kept.
    std::string warning = {};
    std::vector<Card> cards = {};
};

/// A bar whose figure is its count.
inline Bar countBar(const std::string& label, std::int64_t count, Tint tint = Tint::Good) {
    return {label, static_cast<double>(count), std::to_string(count), tint};
}

/// Makes a chart that describes itself, bar by bar.
BarChart barChart(const text::Language& tr, const std::string& caption,
                  const std::vector<Bar>& bars, double full = 0);

/// Gives a chart round marks from left to right, which hold all of its lines.
LineChart withMarks(LineChart chart);

/// The same, with round levels of money too.
LineChart withAxes(LineChart chart);

} // namespace parlor::app
