#include <parlor/desktop/roshambo/move_art.hpp>

#include <parlor/desktop/kit/input_guard.hpp>
#include <parlor/desktop/kit/widgets.hpp>

#include <cmath>

namespace parlor::desktop {

QString titleOf(Move move) {
    const std::array titles{MoveButton::tr("Rock"), MoveButton::tr("Paper"),
                            MoveButton::tr("Scissors")};
    return titles.at(static_cast<std::size_t>(move));
}

MoveButton::MoveButton(Move move) : DrawnButton(titleOf(move), {100, 92}), move_(move) {
    setMaximumHeight(120);
    allowRapidClicks(this);
    setAccessibleDescription(tr("Key: %1").arg(key()));
}

QString MoveButton::key() const { return toQt(nameOf(move_)).left(1).toUpper(); }

void MoveButton::draw(QPainter& painter, const QRectF& face) const {
    const QRectF picture = face.adjusted(gap, gap, -gap, -30);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().ivory);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    painter.drawEllipse(squareAt(picture.center(), picture.height()));
    drawArt(painter, toQt(nameOf(move_)), squareAt(picture.center(), picture.height() * 0.84));
    painter.setOpacity(1);
    drawLine(painter, {face.left(), face.bottom() - 30, face.width(), 26}, text(), displayFont(18),
             colours().ink);
    const QRectF cap(face.right() - 28, face.top() + gap, 20, 20);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().sunken);
    painter.drawRoundedRect(cap, 5, 5);
    drawLine(painter, cap, key(), textFont(13, QFont::DemiBold), colours().muted);
}

ThrowPicture::ThrowPicture(Outcome side) : Figure({60, 60}), side_(side) { setMatch({}, false); }

void ThrowPicture::setMatch(std::optional<Match> match, bool animate) {
    match_ = match;
    const bool user = side_ == Outcome::UserWin;
    if (match) {
        describe((user ? tr("Your move: %1") : tr("The computer's move: %1"))
                     .arg(titleOf(moveIn(*match))));
    } else {
        describe(user ? tr("You have not moved yet") : tr("The computer has not moved yet"));
    }
    if (animate) {
        reveal_.play();
    }
}

void ThrowPicture::draw(QPainter& painter) const {
    const double side = std::min({width() * 0.9, height() * 0.82, 300.0});
    const QRectF disc = squareAt({}, side);
    const double turned = reveal_.progress();
    const bool faceUp = match_ && turned > 0.5;
    const bool won = faceUp && outcomeOf(*match_) == side_;
    const bool lost = faceUp && !won && outcomeOf(*match_) != Outcome::Tie;
    const double settled = 2 * turned - 1;
    const double scale = lost ? 1 - 0.26 * settled : 1;

    // Narrowing the disc and widening it again reads as a coin turning over.
    painter.translate(width() / 2.0, height() / 2.0 + side * 0.07);
    painter.scale(scale * std::max(std::abs(settled), 0.02), scale);
    painter.setOpacity(lost ? 1 - 0.35 * settled : 1);
    painter.setPen(QPen(faceUp && !won ? colours().ivory : colours().brass, side * 0.05));
    painter.setBrush(faceUp ? colours().ivory : colours().claret);
    painter.drawEllipse(disc);
    if (!faceUp) {
        drawLine(painter, disc, "?", displayFont(qRound(side * 0.5)), colours().ivory);
        return;
    }
    drawArt(painter, toQt(nameOf(moveIn(*match_))), squareAt({}, side * 0.7));
    if (won) {
        drawArt(painter, "crown", squareAt({0, -side * 0.52}, side * 0.32 * settled));
    }
}

RecentStrip::RecentStrip(std::size_t room) : Figure({300, 64}), room_(room) { setFixedHeight(64); }

void RecentStrip::setMatches(const std::deque<Match>& matches) {
    matches_ = matches;
    QStringList lines;
    for (const Match match : matches) {
        lines << tr("%1 against %2. %3")
                     .arg(titleOf(match.user), titleOf(match.computer),
                          translated(verdictOn(outcomeOf(match))));
    }
    describe(matches.empty() ? tr("No recent matches")
                             : tr("Recent matches, oldest first: %1").arg(lines.join(' ')));
}

void RecentStrip::draw(QPainter& painter) const {
    const std::array letters{tr("W", "win"), tr("L", "loss"), tr("T", "tie")};
    const std::array fills{colours().good, colours().bad, colours().muted};
    const double step = (width() + 4.0) / static_cast<double>(room_);
    for (std::size_t index = 0; index < room_; ++index) {
        const QRectF cell(static_cast<double>(index) * step + 0.5, 0.5, step - 5, height() - 1);
        painter.setPen(colours().line);
        painter.setBrush(index < matches_.size() ? colours().ivory : colours().sunken);
        painter.drawRoundedRect(cell, gap, gap);
        if (index < matches_.size()) {
            const Match match = matches_[index];
            const auto outcome = static_cast<std::size_t>(outcomeOf(match));
            const QRectF band = cell.adjusted(0, 24, 0, -24);
            painter.fillRect(band, fills.at(outcome));
            drawLine(painter, band, letters.at(outcome), textFont(13, QFont::Bold),
                     colours().onStrong);
            drawArt(painter, toQt(nameOf(match.user)), cell.adjusted(0, 2, 0, -42));
            drawArt(painter, toQt(nameOf(match.computer)), cell.adjusted(0, 42, 0, -2));
        }
    }
}

} // namespace parlor::desktop
