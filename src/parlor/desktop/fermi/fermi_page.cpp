/// @file
/// Fermi's screen, and that of a second try.
#include <parlor/desktop/pages.hpp>

#include <parlor/desktop/fermi/board.hpp>
#include <parlor/desktop/fermi/keypad_page.hpp>
#include <parlor/desktop/kit/reflow.hpp>
#include <parlor/desktop/kit/report_layout.hpp>
#include <parlor/desktop/kit/week.hpp>

namespace parlor::desktop {
namespace {

/// The secret, the board and the keypad, which gives way to the review.
class FermiPage : public KeypadPage {
public:
    /// Lays the screen out, for one presenter in both of its roles.
    FermiPage(app::Presenter& presenter, app::GuessEntry& fermi)
        : KeypadPage(presenter), screen_(presenter), fermi_(fermi) {
        board_->entry()->choose = [this](std::size_t place) {
            act([&] { fermi_.selectSlot(place); });
        };
        board_->entry()->slide = [this](int direction) {
            act([&] { fermi_.slideSlot(direction); });
        };
        QBoxLayout* top =
            column({tabs_, box(row({secret_, column({status_, detail_}, 0)}, 2 * gap), "felt")});
        QBoxLayout* bottom = column({review_, legend_, advice_, notice(), week_, makeControls()});
        bottom->setStretchFactor(review_, 1);
        setBody(column({reflowing(top, board_, bottom)}));
    }

private:
    void drawView() override {
        const app::FermiView view = fermi_.view();
        secret_->setView(view.secret);
        status_->setText(toQt(view.status));
        showText(detail_, view.detail);
        board_->setView(view.board);
        legend_->setVisible(view.legend.has_value());
        if (view.legend) {
            legend_->setView(*view.legend);
        }
        showText(advice_, view.example ? view.example->description : view.advice);
        tabs_->setView(view.tabs);
        week_->setView(view.ending);
        review_->setMinimumHeight((view.ending ? 16 : 20) * gap);
        drawControls(view.keys, view.over);
        review_->setVisible(view.review.has_value());
        if (view.review) {
            report_->draw(*view.review);
        }
    }

    void animate() override { board_->revealLatest(); }

    void pressDigit(int digit, bool typed) override {
        typed ? fermi_.typeDigit(digit) : fermi_.addDigit(digit);
    }

    app::Presenter& screen_;
    app::GuessEntry& fermi_;
    ModeTabs* tabs_ = new ModeTabs([this](app::Screen mode) { act([&] { screen_.open(mode); }); });
    Week* week_ = new Week;
    SecretTiles* secret_ = new SecretTiles;
    QLabel* status_ = label({}, "heading");
    QLabel* detail_ = label({}, "note");
    Board* board_ = new Board(fermi_.view().board);
    Legend* legend_ = new Legend;
    QLabel* advice_ = label({}, "hint");

    ReportLayout* report_ =
        new ReportLayout({}, [this](std::size_t card) { act([&] { fermi_.pressCard(card); }); });
    QWidget* review_ = group(report_);
};

} // namespace

Page* fermiPage(const app::Navigator& navigator) {
    return new FermiPage(navigator.presenter(), navigator.presenter<app::GuessEntry>());
}

} // namespace parlor::desktop
