/// @file
/// The week with its stars, and the ending of a daily.
#pragma once

#include <parlor/app/saving/today.hpp>
#include <parlor/desktop/kit/painting.hpp>

namespace parlor::desktop {

/// Draws some stars side by side around a point, among empty ones up to a number.
void drawStars(QPainter& painter, QPointF centre, double side, int earned, int all);

/// Seven days, beside the streak and a note, and below any milestone.
class Week : public QFrame {
public:
    /// Starts blank.
    Week();

    /// Shows an ending, or hides without one.
    void setView(const std::optional<app::EndingView>& view);

private:
    class Days;

    QLabel* milestone_ = label({}, "ribbon", Qt::AlignCenter);
    Days* days_;
    QLabel* streak_ = label({}, "heading", Qt::AlignCenter);
    QLabel* wait_ = label({}, "note", Qt::AlignCenter);
};

} // namespace parlor::desktop
