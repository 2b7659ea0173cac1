/// @file
/// The casino's wheel.
#pragma once

#include <parlor/app/casino/casino_view.hpp>
#include <parlor/desktop/kit/motion.hpp>
#include <parlor/desktop/kit/painting.hpp>

namespace parlor::desktop {

/// Turns until a number that the table has already drawn is under its pointer.
class Wheel : public Figure {
    Q_OBJECT

public:
    /// Makes a wheel that has yet to be given its size.
    Wheel() : Figure({140, 140}) { setCursor(Qt::PointingHandCursor); }

    /// Shows a view, and comes to rest at once if that is not spinning.
    void setView(const app::WheelView& view);

    /// Starts to turn towards the view's stop.
    void spin();

signals:
    /// The pocket with a number was clicked.
    void picked(int number);

    /// A spin has run its course, or has been skipped.
    void stopped();

private:
    void draw(QPainter& painter) const override;

    /// Picks the pocket under the mouse, or skips a spin.
    void mousePressEvent(QMouseEvent* event) override;

    /// Draws one pocket, pointing up from the origin as far as a radius.
    void drawPocket(QPainter& painter, int number, double radius) const;

    /// How far the wheel has turned clockwise, in degrees.
    [[nodiscard]] double angle() const { return from_ + (to_ - from_) * motion_.progress(); }

    /// The number that now lies some degrees clockwise from the pointer.
    [[nodiscard]] int numberAt(double degrees) const;

    app::WheelView view_;
    double from_ = 0;
    double to_ = 0;
    Motion motion_{this, 1700, QEasingCurve::OutCubic};
};

} // namespace parlor::desktop
