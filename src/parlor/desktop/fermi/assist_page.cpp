/// @file
/// Fermi's other mode, in which the computer guesses.
#include <parlor/desktop/pages.hpp>

#include <parlor/app/fermi/assist_presenter.hpp>
#include <parlor/desktop/fermi/board.hpp>
#include <parlor/desktop/fermi/keypad.hpp>
#include <parlor/desktop/kit/input_guard.hpp>
#include <parlor/desktop/kit/keys.hpp>
#include <parlor/desktop/kit/reflow.hpp>

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QKeyEvent>

namespace parlor::desktop {
namespace {

/// The board, above the guess and a key for each of its clues.
class AssistPage : public Page {
public:
    /// Lays the screen out.
    explicit AssistPage(app::AssistPresenter& assist) : Page(assist), assist_(assist) {
        guess_->setFixedWidth(10 * gap);
        QBoxLayout* keys = row({guess_}, gap / 2);
        for (std::size_t place = 0; place < clues_.size(); ++place) {
            TileKey* key = clues_[place] = new TileKey(60);
            key->setObjectName("clue" + QString::number(place + 1));
            connect(key, &QPushButton::clicked, this,
                    [this, place] { act([&] { assist_.turnClue(place); }); });
            keys->addWidget(key);
        }
        editor_ = box(keys);
        editor_->setLayoutDirection(Qt::LeftToRight);
        QBoxLayout* top = column({tabs_, box(column({status_, detail_}, 0), "felt")});
        QBoxLayout* bottom = column({corrections_, instruction_, legend_, editor_, notice(),
                                     row({buttonFor("undo"), buttonFor("give", "primary")})});
        bottom->addStretch(0);
        setBody(column({reflowing(top, board_, bottom)}));
    }

private:
    void drawView() override {
        const app::AssistView view = assist_.view();
        tabs_->setView(view.tabs);
        status_->setText(toQt(view.status));
        detail_->setText(toQt(view.detail));
        board_->setView(view.board);
        editor_->setVisible(!view.clues.empty());
        showText(instruction_, view.instruction);
        legend_->setVisible(view.legend.has_value());
        if (view.legend) {
            legend_->setView(*view.legend);
        }
        guess_->draw(view.guess);
        TileKey::showAll(clues_, view.clues);
        drawCorrections(view.corrections);
    }

    /// Takes a letter for a clue, pasted clues, and Enter.
    void keyPressEvent(QKeyEvent* event) override {

        const auto place =
            static_cast<std::size_t>(std::ranges::find(clues_, focusWidget()) - clues_.begin());
        if (isEnter(event->key())) {
            run("give");
        } else if (event->matches(QKeySequence::Paste)) {
            act([&] { assist_.pasteClues(QGuiApplication::clipboard()->text().toStdString()); });
        } else {
            act([&] {
                assist_.typeClue(place, event->text().toStdString(),
                                 latinText(*event).toStdString());
            });
            event->ignore();
        }
    }

    /// Replaces the buttons for the turns that could be mistaken, if those have changed.
    void drawCorrections(const std::vector<app::Correction>& corrections) {
        if (std::ranges::equal(corrections, drawn_, {}, &app::Correction::turn,
                               &app::Correction::turn)) {
            return;
        }
        drawn_ = corrections;
        clear(corrections_);
        for (const app::Correction& each : corrections) {
            QPushButton* correct = button(
                toQt(each.name), [this, turn = each.turn] { act([&] { assist_.correct(turn); }); });
            correct->setObjectName("correct");
            corrections_->addWidget(correct, corrections_->count() / 3, corrections_->count() % 3);
            correct->show();
        }
        orderTabs();
    }

    app::AssistPresenter& assist_;
    ModeTabs* tabs_ = new ModeTabs([this](app::Screen mode) { act([&] { assist_.open(mode); }); });
    QLabel* status_ = label({}, "heading");
    QLabel* detail_ = label({}, "note");
    QLabel* instruction_ = label({}, "note", Qt::AlignCenter);
    Legend* legend_ = new Legend;
    Board* board_ = new Board(assist_.view().board);
    TextBox* guess_ = new TextBox(
        assist_.view().guess,
        {[this](const auto&, const std::string& text) { act([&] { assist_.typeGuess(text); }); },
         {}});
    std::vector<TileKey*> clues_{FermiRules::maxLength};
    QGridLayout* corrections_ = new QGridLayout;
    std::vector<app::Correction> drawn_;
    QWidget* editor_ = nullptr;
};

} // namespace

Page* assistPage(const app::Navigator& navigator) {
    return new AssistPage(navigator.presenter<app::AssistPresenter>());
}

} // namespace parlor::desktop
