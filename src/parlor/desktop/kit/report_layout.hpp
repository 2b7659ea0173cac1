/// @file
/// The one drawing of cards of figures and charts.
#pragma once

#include <parlor/app/kit/report.hpp>
#include <parlor/desktop/kit/widgets.hpp>

namespace parlor::desktop {

/// A report's cards, in an area that scrolls.
class ReportLayout : public QVBoxLayout {
public:
    /// Makes the area, which is empty until a report is drawn. `press` takes the index of a card
    /// whose button is pressed.
    explicit ReportLayout(const app::Report& report, std::function<void(std::size_t)> press = {});

    /// Replaces the cards if the report is a new edition.
    void draw(const app::Report& report);

private:
    /// Gives any spare room to the cards if they are side by side, and else to the end.
    void shareWidth();
    QBoxLayout* cards_ = column({}, 3 * gap / 2);
    std::function<void(std::size_t)> press_;
    int edition_ = 0;
};

} // namespace parlor::desktop
