/// @file
/// Drawing Fermi's board.
#include <parlor/desktop/fermi/board.hpp>

#include <parlor/desktop/kit/announcer.hpp>
#include <parlor/desktop/kit/widgets.hpp>
#include <parlor/text/fermi.hpp>

#include <QScrollBar>

#include <cmath>

namespace parlor::desktop {
namespace {

constexpr std::array allClues{Clue::Fermi, Clue::Pico, Clue::Nano};

/// Sets a painter up to draw one of several tiles that turn over in sequence.
/// @param painter Is squeezed towards the tile's middle; the caller restores it.
/// @param tile The tile's area.
/// @param progress How far the whole row has got, 0 to 1.
/// @param order Where the tile comes in the row, 0 to 1.
/// @return Whether the tile now shows its face.
bool turnOver(QPainter& painter, const QRectF& tile, double progress, double order) {
    const double turned = std::clamp(2 * progress - order, 0.0, 1.0);
    painter.translate(tile.center());
    painter.scale(1, std::max(std::abs(2 * turned - 1), 0.02));
    painter.translate(-tile.center());
    return turned > 0.5;
}

/// @param clue Any clue.
/// @return What it says of a digit.
QString meaningOf(Clue clue) {
    const std::array meanings{Legend::tr("right place"), Legend::tr("wrong place"),
                              Legend::tr("not in the secret")};
    return meanings.at(static_cast<std::size_t>(clue));
}

/// Fills the room below the last row with the outlines of rows to come.
class EmptyRows : public QWidget {
public:
    /// @param model A row whose tiles are copied.
    explicit EmptyRows(const GuessRow* model) : model_(model) {
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    }

private:
    /// Draws as many whole rows as fit.
    /// @param event Unused.
    void paintEvent(QPaintEvent* event) override {
        Q_UNUSED(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colours().line, 1.5, Qt::DashLine));
        for (int top = 0; top + model_->height() <= height(); top += model_->height() + 2) {
            painter.setOpacity(1 - 0.9 * top / height());
            for (const QRectF& tile : model_->tiles(width())) {
                painter.drawRoundedRect(tile.translated(0, top), 10, 10);
            }
        }
    }

    const GuessRow* model_;
};

} // namespace

QString secretPhrase(const FermiRules& rules) {
    return translated(
        text::aboutSecret({}, rules, {"{length} different digits from {lowest} to {highest}"},
                          {"{length} digits from {lowest} to {highest}, which may repeat"}));
}

QString spaced(const Code& code) {
    return toQt(toString(code)).split("", Qt::SkipEmptyParts).join(' ');
}

void SecretTiles::setSecret(int length, const Code& secret, bool won) {
    const bool turning = secret_.empty() && !secret.empty();
    length_ = length;
    secret_ = secret;
    won_ = won;
    setFixedSize(length * (length > 3 ? 34 : 44), 52);
    describe(secret.empty() ? tr("The secret is hidden")
                            : tr("The secret: %1").arg(spaced(secret)));
    if (turning) {
        reveal_.play();
    }
}

void SecretTiles::draw(QPainter& painter) const {
    const QColor face = won_ ? colours().brass : colours().ivory;
    for (int place = 0; place < length_; ++place) {
        const QRectF tile = tileArea(rect(), length_, place);
        painter.save();
        const bool faceUp =
            !secret_.empty() && turnOver(painter, tile, reveal_.progress(), 1.0 * place / length_);
        painter.setPen(QPen(colours().brass, 2));
        painter.setBrush(faceUp ? face : colours().claret);
        painter.drawRoundedRect(tile, gap, gap);
        drawLine(painter, tile,
                 faceUp ? QString::number(secret_.at(static_cast<std::size_t>(place))) : "?",
                 displayFont(24), faceUp ? colours().ebony : colours().ivory);
        painter.restore();
    }
}

GuessRow::GuessRow() : Figure({240, 62}) { setFixedHeight(62); }

void GuessRow::setTurn(const FermiRules& rules, const ClueWords& words, std::size_t number,
                       const Turn& turn) {
    rules_ = rules;
    words_ = words;
    number_ = number;
    turn_ = turn;
    if (turn.answer.empty()) {
        describe(tr("Your guess: %1").arg(turn.guess.empty() ? tr("empty") : spaced(turn.guess)));
    } else {
        describe(
            tr("Guess %1: %2. %3")
                .arg(number)
                .arg(spaced(turn.guess), toQt(text::describeAnswer(rules, words, turn.answer))));
    }
}

QList<QRectF> GuessRow::tiles(int rowWidth) const {
    QList<QRectF> areas;
    for (int place = 0; place < rules_.length(); ++place) {
        areas << tileArea({36, 0, rowWidth - (rules_.positional() ? 72.0 : 158.0), 1.0 * height()},
                          rules_.length(), place);
    }
    return areas;
}

void GuessRow::draw(QPainter& painter) const {
    const int length = rules_.length();
    const QList<QRectF> areas = tiles(width());
    drawLine(painter, {areas.front().left() - 39, 0, 32, 1.0 * height()}, QString::number(number_),
             textFont(13), colours().muted, Qt::AlignRight | Qt::AlignVCenter);
    if (!rules_.positional() && !turn_.answer.empty()) {
        drawCounts(painter, areas.back().right() + gap);
    }
    for (int place = 0; place < length; ++place) {
        const auto index = static_cast<std::size_t>(place);
        const QRectF tile = areas[place];
        const QString digit =
            index < turn_.guess.size() ? QString::number(turn_.guess[index]) : QString();
        painter.save();
        if (rules_.positional() && !turn_.answer.empty() &&
            turnOver(painter, tile, reveal_.progress(), 1.0 * place / length)) {
            drawTile(painter, tile, digit, turn_.answer[index], toQt(words_[turn_.answer[index]]));
        } else {
            drawTile(painter, tile, digit);
        }
        painter.restore();
        if (hasFocus() && place == std::min<qsizetype>(std::ssize(turn_.guess), length - 1)) {
            painter.setPen(QPen(colours().focus, 3));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(tile, 10, 10);
        }
    }
}

void GuessRow::drawCounts(QPainter& painter, double left) const {
    for (const Clue clue : {Clue::Fermi, Clue::Pico}) {
        const auto count = std::ranges::count(turn_.answer, clue);
        const std::optional<Clue> tint = count > 0 ? clue : Clue::Nano;
        const QRectF pill(left, clue == Clue::Fermi ? 3 : 33, 112, 26);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fillFor(tint));
        painter.drawRoundedRect(pill, 13, 13);
        drawShape(painter, squareAt({pill.left() + 13, pill.center().y()}, 12), clue, inkFor(tint));
        drawLine(painter, pill.adjusted(23, 0, -3, 0),
                 QString::number(count) + ' ' + toQt(words_[clue]), textFont(13, QFont::DemiBold),
                 inkFor(tint), Qt::AlignLeft | Qt::AlignVCenter);
    }
}

Board::Board()
    : empty_(new EmptyRows(entry_)), list_(column({entry_, empty_}, 2)),
      area_(scrolling(box(list_), tr("Guesses"))) {
    setProperty("look", "card");
    QBoxLayout* all = column({area_});
    all->setContentsMargins(gap / 2, gap / 2, gap / 2, gap / 2);
    setLayout(all);
    entry_->setFocusPolicy(Qt::StrongFocus);
    list_->setStretchFactor(empty_, 1);
    list_->addStretch(0);
    // The range grows only after the new row has been laid out.
    QScrollBar* bar = area_->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, bar, [bar] { bar->setValue(bar->maximum()); });
}

void Board::setGame(const FermiRules& rules, const ClueWords& words, const std::vector<Turn>& turns,
                    const std::optional<Code>& draft) {
    for (; rows_.size() > turns.size(); rows_.pop_back()) {
        delete rows_.back();
    }
    for (std::size_t index = 0; index < turns.size(); ++index) {
        if (index == rows_.size()) {
            list_->insertWidget(static_cast<int>(index), rows_.emplace_back(new GuessRow));
        }
        rows_[index]->setTurn(rules, words, index + 1, turns[index]);
    }
    entry_->setTurn(rules, words, turns.size() + 1, {draft.value_or(Code()), {}});
    entry_->setVisible(draft.has_value());
    area_->widget()->update();
    area_->verticalScrollBar()->setValue(area_->verticalScrollBar()->maximum());
}

void Board::setRoom(std::ptrdiff_t rows) {
    // Beyond any screen's height, and within what Qt allows a widget.
    empty_->setMaximumHeight(static_cast<int>(std::min<std::ptrdiff_t>(rows, 100)) *
                             (entry_->height() + 2));
}

void Board::announceEntry() {
    if (!entry_->hasFocus()) {
        announce(this, entry_->accessibleName());
    }
}

QString Board::revealLatest() {
    rows_.back()->reveal();
    return rows_.back()->accessibleName();
}

Legend::Legend() : Figure({300, 34}) { setFixedHeight(34); }

void Legend::setWords(const ClueWords& words) {
    words_ = words;
    QStringList parts;
    for (const Clue clue : allClues) {
        parts << toQt(words[clue]) + ": " + meaningOf(clue);
    }
    describe(parts.join(". "));
}

void Legend::draw(QPainter& painter) const {
    const double step = std::min(150.0, width() / 3.0);
    double left = width() / 2.0 - 1.5 * step;
    for (const Clue clue : allClues) {
        const QRectF swatch = squareAt({left + 16, height() / 2.0}, 28);
        painter.setPen(colours().line);
        painter.setBrush(fillFor(clue));
        painter.drawRoundedRect(swatch, 7, 7);
        drawShape(painter, squareAt(swatch.center(), 14), clue, inkFor(clue));
        const QRectF word(left + 36, 1, step - 38, 16);
        drawLine(painter, word, toQt(words_[clue]), textFont(13, QFont::DemiBold), colours().ink,
                 Qt::AlignLeft);
        drawLine(painter, word.translated(0, 16), meaningOf(clue), textFont(13), colours().muted,
                 Qt::AlignLeft);
        left += step;
    }
}

} // namespace parlor::desktop
