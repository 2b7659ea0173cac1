/// @file
/// The casino's wheel.
#pragma once

#include <parlor/desktop/kit/motion.hpp>
#include <parlor/desktop/kit/painting.hpp>

#include <optional>
#include <vector>

namespace parlor::desktop {

/// Turns until a number that the table has already drawn is under its pointer.
class Wheel : public Figure {
    Q_OBJECT

public:
    /// Makes a wheel that has yet to be given its size.
    Wheel() : Figure({140, 140}) { setCursor(Qt::PointingHandCursor); }

    /// Puts the wheel at rest, with nothing drawn.
    /// @param pockets How many numbers it has.
    void reset(int pockets);

    /// @param number The number to mark as the player's, if any.
    void setPick(std::optional<int> number);

    /// @param numbers The winning numbers, each of which gets a ball. The wheel stops on the
    /// player's if it is one of them, and else on the first.
    /// @param whenStopped Called once the wheel is at rest.
    void spin(const std::vector<int>& numbers, const std::function<void()>& whenStopped);

    /// @return The animation of the spin.
    Motion& motion() { return motion_; }

signals:
    /// A pocket was clicked.
    /// @param number Its number.
    void picked(int number);

private:
    void draw(QPainter& painter) const override;

    /// Picks the pocket under the mouse.
    /// @param event The click.
    void mousePressEvent(QMouseEvent* event) override;

    /// Draws one pocket, pointing up from the origin.
    /// @param painter Where to draw.
    /// @param number The pocket's number.
    /// @param radius The pockets' outer radius.
    void drawPocket(QPainter& painter, int number, double radius) const;

    /// @return How far the wheel has turned clockwise, in degrees.
    [[nodiscard]] double angle() const { return from_ + (to_ - from_) * motion_.progress(); }

    /// @param degrees A direction from the hub, clockwise from the pointer.
    /// @return The number that lies there now.
    [[nodiscard]] int numberAt(double degrees) const;

    int pockets_ = 1;
    std::optional<int> pick_;
    std::vector<int> winners_;
    double from_ = 0;
    double to_ = 0;
    Motion motion_{this, 1700, QEasingCurve::OutCubic};
};

} // namespace parlor::desktop
