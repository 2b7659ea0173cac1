/// @file
/// Drawing Fermi's board.
#include <parlor/desktop/fermi/board.hpp>

#include <parlor/desktop/kit/widgets.hpp>

#include <QMouseEvent>
#include <QScrollBar>

#include <cmath>

namespace parlor::desktop {
namespace {

/// Squeezes a painter, which the caller restores, to turn a tile over, and says whether its face
/// shows. The row's `progress` and the tile's `order` in the row both run from 0 to 1.
bool turnOver(QPainter& painter, const QRectF& tile, double progress, double order) {
    const double turned = std::clamp(2 * progress - order, 0.0, 1.0);
    painter.translate(tile.center());
    painter.scale(1, std::max(std::abs(2 * turned - 1), 0.02));
    painter.translate(-tile.center());
    return turned > 0.5;
}

/// Fills the room below the last row with the outlines of rows to come.
class EmptyRows : public QWidget {
public:
    /// Takes the row whose tiles are copied, which must last as long as this is shown.
    explicit EmptyRows(const GuessRow* model) : model_(model) {
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    }

private:
    /// Draws as many whole rows as fit.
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

void SecretTiles::setView(const app::SecretView& view) {
    const bool turning = view_.digits.empty() && std::ssize(view.digits) == view.length;
    describe((view_ = view).description);
    setFixedSize(view.length * (view.length > 3 ? 34 : 44), 52);
    if (turning) {
        reveal_.play();
    }
}

void SecretTiles::draw(QPainter& painter) const {
    const QColor face = view_.found ? colours().mint : colours().ivory;
    for (int place = 0; place < view_.length; ++place) {
        const QRectF tile = tileArea(rect(), view_.length, place);
        painter.save();
        const bool faceUp = place < std::ssize(view_.digits) &&
                            turnOver(painter, tile, reveal_.progress(), 1.0 * place / view_.length);
        painter.setPen(QPen(colours().brass, 2));
        painter.setBrush(faceUp ? face : colours().claret);
        painter.drawRoundedRect(tile, gap, gap);
        const std::string digit =
            faceUp ? view_.digits.substr(static_cast<std::size_t>(place), 1) : "?";
        drawDigit(painter, tile, {.digit = digit, .peg = faceUp && view_.pegs},
                  view_.pegs ? 18 : 24, faceUp ? colours().ebony : colours().ivory);
        painter.restore();
    }
}

void GuessRow::setView(const app::Row& view, bool counted) {
    counted_ = counted;
    describe((view_ = view).description);
}

QList<QRectF> GuessRow::tiles(int rowWidth) const {
    const auto length = static_cast<int>(view_.tiles.size());
    QList<QRectF> areas;
    for (int place = 0; place < length; ++place) {
        areas << tileArea({36, 0, rowWidth - (counted_ ? 158.0 : 72.0), 1.0 * height()}, length,
                          place);
    }
    return areas;
}

void GuessRow::draw(QPainter& painter) const {
    const QList<QRectF> areas = tiles(width());
    drawLine(painter, {areas.front().left() - 39, 0, 32, 1.0 * height()},
             QString::number(view_.number), textFont(13), colours().muted,
             Qt::AlignRight | Qt::AlignVCenter);
    drawCounts(painter, areas.back().right() + gap);
    const auto length = static_cast<int>(areas.size());
    for (int place = 0; place < length; ++place) {
        app::Tile tile = view_.tiles[static_cast<std::size_t>(place)];
        painter.save();
        const bool faceUp =
            tile.clue && turnOver(painter, areas[place], reveal_.progress(), 1.0 * place / length);
        tile.clue = faceUp ? tile.clue : std::nullopt;
        drawTile(painter, areas[place], tile);
        painter.restore();
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(hasFocus() ? colours().focus : colours().accent, 3));
    if (cursor_) {
        painter.drawRoundedRect(areas[static_cast<qsizetype>(*cursor_)], 10, 10);
    } else if (hasFocus()) {
        painter.drawRoundedRect(areas.front() | areas.back(), 10, 10);
    }
}

void GuessRow::keyPressEvent(QKeyEvent* event) {
    if (slide && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        slide(event->key() == Qt::Key_Left ? -1 : 1);
    } else {
        event->ignore();
    }
}

void GuessRow::mousePressEvent(QMouseEvent* event) {
    const QList<QRectF> areas = tiles(width());
    for (qsizetype place = 0; choose && place < areas.size(); ++place) {
        if (areas[place].contains(event->position())) {
            choose(static_cast<std::size_t>(place));
        }
    }
}

void GuessRow::drawCounts(QPainter& painter, double left) const {
    for (const auto& [clue, tint, words, number] : view_.counts) {
        const double high = std::min(26.0, height() / 2.0 - 2);
        const QRectF pill(left, height() / 2.0 + (clue == Clue::Fermi ? -high - 1 : 1), 112, high);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fillFor(tint));
        painter.drawRoundedRect(pill, high / 2, high / 2);
        drawShape(painter, squareAt({pill.left() + 13, pill.center().y()}, 12), clue, inkFor(tint));
        drawLine(painter, pill.adjusted(23, 0, -3, 0), toQt(words), textFont(13, QFont::DemiBold),
                 inkFor(tint), Qt::AlignLeft | Qt::AlignVCenter);
    }
}

Board::Board(const app::BoardView& view)
    : empty_(new EmptyRows(entry_)), list_(column({entry_, empty_}, 2)),
      area_(scrolling(box(list_), toQt(view.name))) {
    setProperty("look", "card");
    QBoxLayout* all = column({area_});
    all->setContentsMargins(gap / 2, gap / 2, gap / 2, gap / 2);
    setLayout(all);
    entry_->setObjectName("entry");
    entry_->setFocusPolicy(Qt::StrongFocus);
    list_->setStretchFactor(empty_, 1);
    list_->addStretch(0);
    // The range grows only after the new row has been laid out.
    QScrollBar* bar = area_->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, bar, [bar] { bar->setValue(bar->maximum()); });
}

void Board::setView(const app::BoardView& view) {
    if (rows_.size() != view.rows.size() ||
        entry_->accessibleName() != toQt(view.entry.description)) {
        area_->verticalScrollBar()->setValue(area_->verticalScrollBar()->maximum());
    }
    for (; rows_.size() > view.rows.size(); rows_.pop_back()) {
        delete rows_.back();
    }
    for (std::size_t index = 0; index < view.rows.size(); ++index) {
        if (index == rows_.size()) {
            list_->insertWidget(static_cast<int>(index), rows_.emplace_back(new GuessRow));
        }
        rows_[index]->setView(view.rows[index], view.counted);
    }
    entry_->setCursorSlot(view.cursor);
    entry_->setView(view.entry, view.counted);
    entry_->setVisible(view.typing);
    room_ = view.room;
    fitRows();
}

void Board::resizeEvent(QResizeEvent* event) {
    QFrame::resizeEvent(event);
    fitRows();
}

void Board::fitRows() {
    const int shown = static_cast<int>(rows_.size()) + (entry_->isHidden() ? 0 : 1);
    const int share = (height() - 3 * gap) / std::max(shown, height() > 60 * gap ? 7 : 4) - 2;
    const int each = std::clamp(share, 34, 120);
    entry_->setFixedHeight(each);
    std::ranges::for_each(rows_, [each](GuessRow* row) { row->setFixedHeight(each); });
    // Beyond any screen's height, and within what Qt allows a widget.
    constexpr int mostRows = 100;
    empty_->setMaximumHeight(std::min(room_.value_or(mostRows), mostRows) * (each + 2));
    area_->widget()->update();
}

void Legend::draw(QPainter& painter) const {
    followReading(painter, *this);
    const double pitch = std::min(150.0, width() / 3.0);
    double left = width() / 2.0 - 1.5 * pitch;
    for (const app::Tile& tile : view_.clues) {
        const Clue clue = *tile.clue;
        const QRectF swatch = squareAt({left + 16, height() / 2.0}, 28);
        painter.setPen(colours().line);
        painter.setBrush(fillFor(clue));
        painter.drawRoundedRect(swatch, 7, 7);
        drawShape(painter, squareAt(swatch.center(), 14), clue, inkFor(clue));
        const QRectF word(left + 36, 1, pitch - 38, 16);
        drawLine(painter, word, toQt(tile.word), textFont(13, QFont::DemiBold), colours().ink,
                 Qt::AlignLeft);
        drawLine(painter, word.translated(0, 16), toQt(tile.description), textFont(13),
                 colours().muted, Qt::AlignLeft);
        left += pitch;
    }
}

void ModeTabs::setView(const std::vector<app::Tab>& tabs) {
    setHidden(tabs.empty());
    for (const app::Tab& tab : layout()->count() == 0 ? tabs : std::vector<app::Tab>()) {
        QPushButton* each = button(
            toQt(tab.name), [this, screen = tab.screen] { open_(screen); },
            tab.current ? "openTab" : "tab");
        each->setAccessibleDescription(toQt(tab.description));
        layout()->addWidget(each);
        each->show();
    }
}

} // namespace parlor::desktop
