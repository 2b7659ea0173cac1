/// @file
/// Fermi's screen.
#include <parlor/desktop/pages.hpp>

#include <parlor/desktop/fermi/board.hpp>
#include <parlor/desktop/fermi/keypad.hpp>
#include <parlor/desktop/kit/input_guard.hpp>
#include <parlor/desktop/kit/keys.hpp>

#include <QKeyEvent>

namespace parlor::desktop {
namespace {

/// The secret, the board and the keypad, with the review in a dialog over them.
class FermiPage : public Page {
public:
    /// Lays the screen out.
    explicit FermiPage(app::FermiPresenter& fermi) : Page(fermi), fermi_(fermi) {
        QWidget* keypad =
            TileKey::makeRow(keys_, [this](int digit) { act([&] { fermi_.addDigit(digit); }); });
        board_->entry()->choose = [this](std::size_t place) {
            act([&] { fermi_.selectSlot(place); });
        };
        QPushButton* erase = buttonFor("delete");
        erase->setAutoDefault(false);
        allowRapidClicks(erase);
        notes_->setCheckable(true);
        notes_->setAutoDefault(false);
        playing_ =
            box(column({keypad, row({buttonFor("giveUp", "tool"), buttonFor("undo", "tool"), notes_,
                                     buttonFor("nudge", "tool"), buttonFor("hint", "tool"), erase,
                                     buttonFor("guess", "primary")},
                                    gap / 2)}));
        finished_ =
            box(row({buttonFor("again", "primary"), buttonFor("review"), buttonFor("share")}));
        QBoxLayout* body =
            column({modeTabs(fermi.view().tabs,
                             [this](app::Screen mode) { act([&] { fermi_.open(mode); }); }),
                    box(row({secret_, column({status_, detail_}, 0)}, 2 * gap), "felt"), board_,
                    legend_, advice_, notice(), playing_, finished_});
        body->setStretchFactor(board_, 1);
        setBody(body, {{"daily", "new", "options"}});
    }

private:
    void drawView() override {
        const app::FermiView view = fermi_.view();
        secret_->setView(view.secret);
        status_->setText(toQt(view.status));
        detail_->setText(toQt(view.detail));
        board_->setView(view.board);
        legend_->setView(view.legend);
        legend_->setVisible(view.advice.empty());
        showText(advice_, view.advice);
        TileKey::showAll(keys_, view.keys);
        notes_->setChecked(view.noting);
        playing_->setVisible(!view.over);
        finished_->setVisible(view.over);
        const auto& review = fermi_.review.view();
        if (!std::exchange(reviewing_, review.has_value()) && review) {
            openReview(*review);
        }
    }

    void animate() override { board_->revealLatest(); }

    /// Takes digits, arrows, Backspace and Enter.
    void keyPressEvent(QKeyEvent* event) override {
        if (const auto digit = digitOf(*event)) {
            act([&] { fermi_.typeDigit(*digit); });
        } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
            act([&] { fermi_.stepSlot(event->key() == Qt::Key_Left ? -1 : 1); });
        } else if (event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Delete) {
            run("delete");
        } else if (isEnter(event->key())) {
            run("guess");
        } else {
            event->ignore();
        }
    }

    /// Opens a dialog with a card for each guess.
    void openReview(const app::ReviewView& view) {
        QBoxLayout* list = column({});
        for (const auto& [code, findings] : view.guesses) {
            QLabel* guess = label(toQt(code), "title");
            guess->setWordWrap(false);
            guess->setMinimumWidth(3 * gap * static_cast<int>(toQt(code).count(' ') + 1));
            QBoxLayout* card = row({guess, paragraphs(findings, 0)}, 3 * gap);
            card->setStretch(1, 1);
            list->addWidget(box(card, "card"));
        }
        list->addStretch();
        QScrollArea* area = scrolling(box(list), toQt(view.listName));
        area->setFixedHeight(
            std::min(86 * static_cast<int>(view.guesses.size()) + 2 * gap, 45 * gap));
        new DialogBox(this, {.title = view.title, .dismiss = view.close},
                      column({area, label(toQt(view.explanation), "note")}),
                      [this](bool) { act([this] { fermi_.review.close(); }); });
    }

    app::FermiPresenter& fermi_;
    SecretTiles* secret_ = new SecretTiles;
    QLabel* status_ = label({}, "heading");
    QLabel* detail_ = label({}, "note");
    Board* board_ = new Board(fermi_.view().board);
    Legend* legend_ = new Legend;
    QLabel* advice_ = label({}, "hint");
    std::vector<TileKey*> keys_{FermiRules::maxSymbols};
    QPushButton* notes_ = buttonFor("notes", "tool");
    QWidget* playing_ = nullptr;
    QWidget* finished_ = nullptr;
    bool reviewing_ = false;
};

} // namespace

Page* fermiPage(const app::Navigator& navigator) {
    return new FermiPage(navigator.presenter<app::FermiPresenter>());
}

} // namespace parlor::desktop
