/// @file
/// Each kind of part of a card.
#include <parlor/console/cards.hpp>

#include <parlor/console/charts.hpp>

namespace parlor::console {
namespace {

/// Shows any part of a card, with a margin on its left.
struct PartPrinter {
    Console& console;
    std::string margin;

    /// Each paragraph gets a line.
    void operator()(const app::Lines& lines) const {
        for (const auto& [words, look] : lines) {
            console.say(margin +
                        (look == app::Look::Heading ? console.tinted(words, Tone::Strong) : words));
        }
    }

    /// So does each figure, after its caption.
    void operator()(const app::Figures& figures) const {
        for (const auto& [value, caption] : figures) {
            console.say(margin + margin +
                        console.tr.labelled(caption, console.tinted(value, Tone::Strong)));
        }
    }

    /// Bars go under their caption.
    void operator()(const app::BarChart& chart) const {
        console.out() << "  " << chart.caption << '\n' << barChart(chart.bars);
    }

    /// Only a chart's first line is drawn.
    void operator()(const app::LineChart& chart) const { console.out() << lineChart(chart); }
};

} // namespace

void showCard(Console& console, const app::Card& card) {
    if (!card.title.empty()) {
        console.say(text::joined({console.tinted(card.title, Tone::Strong), card.summary}, " · "));
    }
    for (const auto& part : card.parts) {
        std::visit(PartPrinter{console, card.title.empty() ? "" : "  "}, part);
    }
}

void showReport(Console& console, const app::Report& report) {
    if (!report.warning.empty()) {
        console.say(report.warning, Tone::Bad);
    }
    for (const app::Card& card : report.cards) {
        if (&card != &report.cards.front()) {
            console.say();
        }
        showCard(console, card);
    }
}

} // namespace parlor::console
