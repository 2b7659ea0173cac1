/// @file
/// The screen of locks.
#include <parlor/desktop/pages.hpp>

#include <parlor/desktop/fermi/board.hpp>
#include <parlor/desktop/fermi/keypad_page.hpp>
#include <parlor/desktop/fermi/note_key.hpp>
#include <parlor/desktop/fermi/padlock.hpp>
#include <parlor/desktop/kit/input_guard.hpp>
#include <parlor/desktop/kit/reflow.hpp>
#include <parlor/desktop/kit/week.hpp>

#include <QKeyEvent>

namespace parlor::desktop {
namespace {

/// One clue: its number, its digits and what it says.
class ClueRow : public QWidget {
public:
    /// Takes what to do with a digit that is pressed.
    explicit ClueRow(const std::function<void(int)>& press) : digits_(new NoteKeys(28, 46, press)) {
        number_->setFixedWidth(2 * gap);
        QBoxLayout* all = row({number_, digits_, words_}, gap / 2);
        all->setStretch(1, 1);
        all->setStretch(2, 1);
        all->setContentsMargins(2, 1, 2, 1);
        setLayout(all);
        setMaximumHeight(52);
    }

    /// Replaces the clue.
    void setView(const app::ClueView& view) {
        number_->setNum(static_cast<int>(view.number));
        digits_->setViews(view.digits);
        words_->setText(toQt(view.text));
        setSpoken(words_, view.description);
        inUse_ = view.inUse;
        update();
    }

private:
    /// Rings the clue while a hint or a wrong try points to it.
    void paintEvent(QPaintEvent* /*event*/) override {
        if (inUse_) {
            QPainter painter(this);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(colours().accent, 2));
            painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), gap, gap);
        }
    }

    QLabel* number_ = label({}, "note", Qt::AlignCenter);
    NoteKeys* digits_;
    QLabel* words_ = label({}, "note");
    bool inUse_ = false;
};

/// The padlock on felt, above the clues, the grid of notes and the keypad.
class LockPage : public KeypadPage {
public:
    /// Lays the screen out.
    explicit LockPage(app::LockPresenter& lock) : KeypadPage(lock), lock_(lock) {
        const app::LockView view = lock.view();
        clues_->addStretch(0);
        clues_->addStretch(0);
        steps_ = scrolling(box(column({words_, Stretch{}})), toQt(view.stepsName));
        steps_->setObjectName("steps");
        QScrollArea* bench =
            scrolling(box(column({clues_, makeGrid()}, gap / 2)), toQt(view.cluesName));
        bench->setObjectName("entry");
        // The arrows choose a slot or a row, and the wheel of a mouse still scrolls.
        bench->installEventFilter(this);
        for (QScrollArea* area : {bench, steps_}) {
            area->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        }
        QBoxLayout* card = column({bench, steps_}, gap / 2);
        card->setStretch(0, 3);
        card->setStretch(1, 2);
        QBoxLayout* felt = row({padlock_, column({status_, detail_}, 0)});
        QBoxLayout* top = column({tabs_, box(felt, "felt")});
        felt->setContentsMargins(gap, 2, gap, gap);
        QWidget* puzzle = box(card, "card");
        card->setContentsMargins(gap / 2, 0, gap / 2, 0);
        setBody(column({reflowing(top, puzzle, column({notice(), week_, makeControls()}))}));
    }

private:
    /// Makes every row that a lock could need.
    QLayout* makeGrid() {
        QBoxLayout* grid = column({}, 0);
        for (std::size_t index = 0; index <= FermiRules::maxLength; ++index) {
            QPushButton* name = button(
                {}, [this, index] { act([&] { lock_.select(lock_.view().code.size() + index); }); },
                "row");
            name->setCheckable(true);
            name->setAutoDefault(false);
            allowRapidClicks(name);
            auto* keys = new NoteKeys(
                24, 44, [this, index](int digit) { act([&] { lock_.turnNote(digit, index); }); });
            grid->addLayout(row({name, keys}, 2));
            grid_.emplace_back(name, keys);
        }
        return grid;
    }

    void drawView() override {
        const app::LockView view = lock_.view();
        tabs_->setView(view.tabs);
        week_->setView(view.ending);
        padlock_->setView(view);
        status_->setText(toQt(view.status));
        status_->setHidden(!view.hint.empty());
        detail_->setText(toQt(view.hint.empty() ? view.detail : view.hint));
        drawClues(view.clues);
        for (std::size_t index = 0; const auto& [name, keys] : grid_) {
            const bool shown = index < view.notes.size();
            const app::NoteRow notes = shown ? view.notes[index++] : app::NoteRow();
            name->setVisible(shown);
            name->setText(toQt(notes.name));
            name->setChecked(notes.selected);
            setSpoken(name, notes.name, notes.description);
            keys->setVisible(shown);
            keys->setViews(notes.digits);
        }
        words_->setText(toQt(text::joined(view.steps, "\n\n")));
        steps_->setHidden(view.steps.empty());
        drawControls(view.keys, view.over);
        if (std::exchange(shape_, {view.clues.size(), view.keys.size(), view.code.size()}) !=
            shape_) {
            orderTabs();
        }
    }

    /// Gives each clue a row.
    void drawClues(const std::vector<app::ClueView>& clues) {
        for (; rows_.size() > clues.size(); rows_.pop_back()) {
            delete rows_.back();
        }
        for (std::size_t index = 0; index < clues.size(); ++index) {
            if (index == rows_.size()) {
                rows_.push_back(
                    new ClueRow([this](int digit) { act([&] { lock_.turnNote(digit, 0); }); }));
                clues_->insertWidget(static_cast<int>(index) + 1, rows_.back(), 1);
            }
            rows_[index]->setView(clues[index]);
        }
    }

    void animate() override { padlock_->spring(); }

    void pressDigit(int digit, bool typed) override {
        typed ? lock_.typeDigit(digit) : lock_.pressDigit(digit);
    }

    /// Takes the arrows, which the scrolling area would swallow.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key =
            event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        const bool back = key == Qt::Key_Left || key == Qt::Key_Up;
        if (back || key == Qt::Key_Right || key == Qt::Key_Down) {
            act([&] { lock_.slide(back ? -1 : 1); });
            return true;
        }
        return false;
    }

    app::LockPresenter& lock_;
    ModeTabs* tabs_ = new ModeTabs([this](app::Screen mode) { act([&] { lock_.open(mode); }); });
    Week* week_ = new Week;
    Padlock* padlock_ =
        new Padlock([this](std::size_t place) { act([&] { lock_.select(place); }); });
    QLabel* status_ = label({}, "heading");
    QLabel* detail_ = label({});
    QBoxLayout* clues_ = column({}, 0);
    std::vector<ClueRow*> rows_;
    std::vector<std::pair<QPushButton*, NoteKeys*>> grid_;
    std::array<std::size_t, 3> shape_{}; ///< The numbers of clues, digits and places on show.
    QLabel* words_ = label({}, "hint");
    QScrollArea* steps_ = nullptr;
};

} // namespace

Page* lockPage(const app::Navigator& navigator) {
    return new LockPage(navigator.presenter<app::LockPresenter>());
}

} // namespace parlor::desktop
