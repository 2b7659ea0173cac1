/// @file
/// The screen of locks.
#include <parlor/desktop/pages.hpp>

#include <parlor/app/locks/lock_presenter.hpp>
#include <parlor/desktop/fermi/board.hpp>
#include <parlor/desktop/fermi/keypad_page.hpp>
#include <parlor/desktop/fermi/tiles.hpp>
#include <parlor/desktop/kit/reflow.hpp>

#include <QScrollArea>
#include <QScrollBar>

namespace parlor::desktop {
namespace {

/// One clue: its number, its digits and what it says.
class ClueRow : public Figure {
public:
    /// Makes an empty row, which grows a little if there is room.
    ClueRow() : Figure({300, 32}) { setMaximumHeight(96); }

    /// Replaces the clue.
    void setView(const app::ClueView& view) { describe((view_ = view).description); }

private:
    void draw(QPainter& painter) const override {
        followReading(painter, *this);
        if (view_.inUse) {
            painter.setPen(QPen(colours().accent, 2));
            painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), gap, gap);
        }
        drawLine(painter, {0, 0, 28, 1.0 * height()}, QString::number(view_.number), textFont(13),
                 colours().muted);
        // Rows may differ by a pixel, and their columns must not.
        const double side = std::min(parentWidget()->findChild<QLabel*>()->height() - 8.0,
                                     0.45 * width() / static_cast<double>(view_.tiles.size()));
        QRectF tile(30, (height() - side) / 2, side, side);
        // A code reads from left to right even in a mirrored row.
        std::vector<app::Tile> tiles = view_.tiles;
        if (isRightToLeft()) {
            std::ranges::reverse(tiles);
        }
        for (const app::Tile& each : tiles) {
            painter.setPen(each.clue ? QPen(Qt::NoPen) : QPen(colours().edge, 1.5));
            painter.setBrush(fillFor(each.clue));
            painter.drawRoundedRect(tile, side / 5, side / 5);
            QFont face = displayFont(qRound(side * 0.6));
            face.setStrikeOut(each.clue == Clue::Nano);
            face.setUnderline(each.clue == Clue::Fermi);
            each.mark ? drawDigit(painter, tile, each, face.pixelSize(), colours().ink)
                      : drawLine(painter, tile, toQt(each.digit), face, inkFor(each.clue));
            tile.translate(side + 4, 0);
        }
        drawParagraph(painter,
                      {tile.left() + gap, 0, width() - tile.left() - 1.5 * gap, 1.0 * height()},
                      toQt(view_.text),
                      textFont(height() > 44 && width() > 560 ? std::max(18, height() / 4) : 15),
                      colours().ink, Qt::AlignVCenter);
    }

    app::ClueView view_;
};

/// The code on felt, above the clues, the steps and the keypad.
class LockPage : public KeypadPage {
public:
    /// Lays the screen out.
    explicit LockPage(app::LockPresenter& lock) : KeypadPage(lock), lock_(lock) {
        const app::LockView view = lock.view();
        clues_->addStretch(0);
        clues_->addStretch(0);
        QScrollArea* clues = scrolling(box(clues_), toQt(view.cluesName));
        clues->setObjectName("entry");
        steps_ = scrolling(box(column({words_, Stretch{}})), toQt(view.stepsName));
        steps_->setObjectName("steps");
        QScrollBar* bar = steps_->verticalScrollBar();
        connect(bar, &QScrollBar::rangeChanged, bar,
                [this, bar] { bar->setValue(lock_.view().over ? 0 : bar->maximum()); });
        for (QScrollArea* area : {clues, steps_}) {
            area->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        }
        QBoxLayout* card = column({clues, steps_}, gap / 2);
        card->setStretch(0, 3);
        card->setStretch(1, 2);
        QBoxLayout* top = column(
            {modeTabs(view.tabs, [this](app::Screen mode) { act([&] { lock_.open(mode); }); }),
             box(row({code_, column({status_, detail_}, 0)}, 2 * gap), "felt")});
        QBoxLayout* bottom = column({notice(), makeControls()});

        QWidget* puzzle = box(card, "card");
        card->setContentsMargins(gap / 2, gap / 2, gap / 2, gap / 2);
        setBody(column({reflowing(top, puzzle, bottom)}));
    }

private:
    void drawView() override {
        const app::LockView view = lock_.view();
        code_->setView(view.code);
        status_->setText(toQt(view.status));
        detail_->setText(toQt(view.detail));
        for (; rows_.size() > view.clues.size(); rows_.pop_back()) {
            delete rows_.back();
        }
        for (std::size_t index = 0; index < view.clues.size(); ++index) {
            if (index == rows_.size()) {
                clues_->insertWidget(static_cast<int>(index) + 1, rows_.emplace_back(new ClueRow),
                                     1);
            }
            rows_[index]->setView(view.clues[index]);
        }
        words_->setText(toQt(text::joined(view.steps, "\n\n")));
        steps_->setHidden(view.steps.empty());
        drawControls(view.keys, view.over);
    }

    void pressDigit(int digit, bool typed) override {
        typed ? lock_.typeDigit(digit) : lock_.pressDigit(digit);
    }

    app::LockPresenter& lock_;
    SecretTiles* code_ = new SecretTiles;
    QLabel* status_ = label({}, "heading");
    QLabel* detail_ = label({}, "note");
    QBoxLayout* clues_ = column({}, 0);
    std::vector<ClueRow*> rows_;
    QLabel* words_ = label({}, "hint");
    QScrollArea* steps_ = nullptr;
};

} // namespace

Page* lockPage(const app::Navigator& navigator) {
    return new LockPage(navigator.presenter<app::LockPresenter>());
}

} // namespace parlor::desktop
