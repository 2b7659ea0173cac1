/// @file
/// A widget for each kind of thing that a card can hold.
#include <parlor/desktop/kit/report_layout.hpp>

#include <parlor/desktop/kit/charts.hpp>
#include <parlor/desktop/kit/reflow.hpp>

namespace parlor::desktop {
namespace {

/// Adds paragraphs, set close together.
void addPart(QBoxLayout* card, const app::Lines& lines) { card->addLayout(paragraphs(lines, 0)); }

/// Adds a row of numbers in large type, each above its caption.
void addPart(QBoxLayout* card, const app::Figures& figures) {
    QBoxLayout* wells = row({});
    for (const auto& [value, caption] : figures) {
        QFrame* well =
            box(column({label(toQt(value), "title", Qt::AlignCenter),
                        label(toQt(caption), "note", Qt::AlignHCenter | Qt::AlignTop), Stretch{}},
                       0),
                "well");
        well->layout()->setContentsMargins(gap / 2, gap / 2, gap / 2, gap);
        well->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        wells->addWidget(well);
    }
    card->addLayout(wells);
}

/// Adds horizontal bars.
void addPart(QBoxLayout* card, const app::BarChart& chart) { card->addWidget(new BarChart(chart)); }

/// Adds lines of money against spins.
void addPart(QBoxLayout* card, const app::LineChart& chart) {
    auto* drawing = new LineChart;
    drawing->setView(chart);
    card->addWidget(drawing);
}

} // namespace

ReportLayout::ReportLayout(const app::Report& report, std::function<void(std::size_t)> press)
    : press_(std::move(press)) {
    QScrollArea* area = scrolling(box(cards_), toQt(report.name));
    area->setObjectName("report");
    setContentsMargins({});
    addWidget(area);
    watchWidth(area, 160 * gap, [this](bool wide) {
        cards_->setDirection(wide ? LeftToRight : TopToBottom);
        shareWidth();
    });
}

void ReportLayout::draw(const app::Report& report) {
    if (std::exchange(edition_, report.edition) == report.edition) {
        return;
    }
    setSpoken(itemAt(0)->widget(), report.name);
    clear(cards_);
    if (!report.warning.empty()) {
        cards_->addWidget(label(toQt(report.warning), "error"));
    }
    for (const app::Card& card : report.cards) {
        QBoxLayout* body = column({});
        if (!card.title.empty()) {
            body->addLayout(
                row({new Picture(toQt(card.art), toQt(card.title), 52),
                     column({label(toQt(card.title), "heading"), label(toQt(card.summary))}, 0)},
                    3 * gap / 2));
        }
        for (const auto& part : card.parts) {
            std::visit([body](const auto& each) { addPart(body, each); }, part);
        }
        if (!card.button.empty()) {
            const auto index = static_cast<std::size_t>(&card - report.cards.data());
            body->addWidget(button(toQt(card.button), [this, index] { press_(index); }));
        }
        body->addStretch(1);
        cards_->addWidget(box(body, "card"));
    }
    cards_->addStretch();
    shareWidth();
}

void ReportLayout::shareWidth() {
    const bool wide = cards_->direction() == LeftToRight;
    for (int index = 0; index < cards_->count(); ++index) {
        cards_->setStretch(index, wide == (cards_->itemAt(index)->widget() != nullptr) ? 1 : 0);
    }
}

} // namespace parlor::desktop
