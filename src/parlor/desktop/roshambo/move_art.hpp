/// @file
/// The widgets that picture RoShamBo's moves.
#pragma once

#include <parlor/desktop/kit/motion.hpp>
#include <parlor/desktop/kit/painting.hpp>
#include <parlor/roshambo/move.hpp>

#include <deque>
#include <optional>

namespace parlor::desktop {

/// The button that plays a move.
class MoveButton : public DrawnButton {
    Q_OBJECT

public:
    /// @param move The move that it plays.
    explicit MoveButton(Move move);

    /// @return The key that plays the move too.
    [[nodiscard]] QString key() const;

private:
    void draw(QPainter& painter, const QRectF& face) const override;

    Move move_;
};

/// One side's throw on a medallion. The winner's is crowned, and the loser's shrinks.
class ThrowPicture : public Figure {
    Q_OBJECT

public:
    /// @param side The outcome in which this side wins.
    explicit ThrowPicture(Outcome side);

    /// @param match The match to show; without one, the medallion waits.
    /// @param animate Whether to turn the medallion over first.
    void setMatch(std::optional<Match> match, bool animate);

private:
    void draw(QPainter& painter) const override;

    /// @param match Both moves.
    /// @return This side's.
    [[nodiscard]] Move moveIn(Match match) const {
        return side_ == Outcome::UserWin ? match.user : match.computer;
    }

    Outcome side_;
    std::optional<Match> match_;
    Motion reveal_{this, 420, QEasingCurve::OutCubic};
};

/// The latest matches in a row, newest on the right.
class RecentStrip : public Figure {
    Q_OBJECT

public:
    /// @param room How many matches there is room for.
    explicit RecentStrip(std::size_t room);

    /// @param matches The matches, oldest first.
    void setMatches(const std::deque<Match>& matches);

private:
    void draw(QPainter& painter) const override;

    std::size_t room_;
    std::deque<Match> matches_;
};

/// @param move Any move.
/// @return Its name, translated and capitalised.
QString titleOf(Move move);

} // namespace parlor::desktop
