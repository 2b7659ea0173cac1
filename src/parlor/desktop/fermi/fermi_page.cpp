/// @file
/// Fermi's screen.
#include <parlor/desktop/pages.hpp>

#include <parlor/desktop/fermi/board.hpp>
#include <parlor/desktop/fermi/keypad.hpp>
#include <parlor/desktop/kit/input_guard.hpp>
#include <parlor/desktop/kit/keys.hpp>
#include <parlor/desktop/kit/report_layout.hpp>

#include <QKeyEvent>

namespace parlor::desktop {
namespace {

/// The secret, the board and the keypad, which gives way to the review.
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
            box(row({buttonFor("again", "primary"), buttonFor("challenge"), buttonFor("share")}));
        QBoxLayout* body =
            column({modeTabs(fermi.view().tabs,
                             [this](app::Screen mode) { act([&] { fermi_.open(mode); }); }),
                    box(row({secret_, column({status_, detail_}, 0)}, 2 * gap), "felt"), board_,
                    legend_, review_, advice_, notice(), playing_, finished_});
        body->setStretchFactor(board_, 1);
        body->setStretchFactor(review_, 1);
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
        legend_->setVisible(view.advice.empty() && !view.review);
        showText(advice_, view.advice);
        TileKey::showAll(keys_, view.keys);
        notes_->setChecked(view.noting);
        playing_->setVisible(!view.over);
        finished_->setVisible(view.over);
        review_->setVisible(view.review.has_value());
        if (view.review) {
            report_->draw(*view.review);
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
    ReportLayout* report_ = new ReportLayout({});
    QWidget* review_ = group(report_);
};

} // namespace

Page* fermiPage(const app::Navigator& navigator) {
    return new FermiPage(navigator.presenter<app::FermiPresenter>());
}

} // namespace parlor::desktop
