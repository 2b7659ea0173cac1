/// @file
/// The widgets that picture RoShamBo's moves.
#pragma once

#include <parlor/app/roshambo/roshambo_presenter.hpp>
#include <parlor/desktop/kit/motion.hpp>
#include <parlor/desktop/kit/painting.hpp>

namespace parlor::desktop {

/// The button that plays a move.
class MoveButton : public DrawnButton {
public:
    /// Takes the move's id as its object name, which also names its picture.
    explicit MoveButton(const app::MoveView& view);

    /// The key that plays the move too.
    [[nodiscard]] const QString& key() const { return key_; }

private:
    void draw(QPainter& painter, const QRectF& face) const override;

    QString key_;
};

/// One side's throw on a medallion. The winner's is crowned, and the loser's shrinks.
class ThrowPicture : public Figure {
public:
    /// Starts face down.
    ThrowPicture() : Figure({60, 60}) {}

    /// Shows a throw at once.
    void setView(const app::ThrowView& view) { describe((view_ = view).description); }

    /// Turns the medallion over.
    void reveal() { reveal_.play(); }

private:
    void draw(QPainter& painter) const override;

    app::ThrowView view_;
    Motion reveal_{this, 420, QEasingCurve::OutCubic};
};

/// The latest matches in a row, newest on the right.
class RecentStrip : public Figure {
public:
    /// Starts with empty places.
    RecentStrip() : Figure({300, 64}) { setFixedHeight(64); }

    /// Replaces the matches.
    void setView(const app::RecentView& view) {
        setFixedHeight(view.expectedName.empty() ? 64 : 88);
        describe((view_ = view).description);
    }

private:
    void draw(QPainter& painter) const override;

    app::RecentView view_;
};

} // namespace parlor::desktop
