/// @file
/// The padlock, whose wheels hold the code.
#pragma once

#include <parlor/app/locks/lock_presenter.hpp>
#include <parlor/desktop/kit/motion.hpp>
#include <parlor/desktop/kit/painting.hpp>

namespace parlor::desktop {

/// One wheel, which a press chooses.
class PadlockWheel : public DrawnButton {
public:
    /// Starts blank.
    PadlockWheel();

    /// Replaces its digit.
    void setView(const app::SlotView& view, bool opened);

private:
    [[nodiscard]] QColor fill() const override {
        return opened_ ? colours().mint : colours().ivory;
    }
    void draw(QPainter& painter, const QRectF& face) const override;

    app::SlotView view_;
    bool opened_ = false;
};

/// A brass body with a wheel for each place, under a shackle.
class Padlock : public QWidget {
public:
    /// Takes what to do when the wheel in a place is pressed.
    explicit Padlock(const std::function<void(std::size_t)>& select);

    /// Shows the code, and the shackle open or shut.
    void setView(const app::LockView& view);

    /// Shows it springing open.
    void spring() { motion_.play(); }

private:
    /// Draws the shackle and the body, behind the wheels.
    void paintEvent(QPaintEvent* event) override;

    std::array<PadlockWheel*, FermiRules::maxLength> wheels_{};
    Motion motion_{this, 600, QEasingCurve::OutQuad};
    bool opened_ = false;
};

} // namespace parlor::desktop
