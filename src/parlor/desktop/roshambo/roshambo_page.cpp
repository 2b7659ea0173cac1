/// @file
/// RoShamBo's screen.
#include <parlor/desktop/pages.hpp>

#include <parlor/desktop/kit/keys.hpp>
#include <parlor/desktop/roshambo/move_art.hpp>

#include <QKeyEvent>

namespace parlor::desktop {
namespace {

/// Both throws on felt, above the score and a button for each move.
class RoShamBoPage : public Page {
public:
    /// Lays the screen out.
    explicit RoShamBoPage(app::RoShamBoPresenter& roshambo) : Page(roshambo), roshambo_(roshambo) {
        const app::RoShamBoView view = roshambo.view();
        QBoxLayout* keys = row({});
        for (const app::MoveView& each : view.moves) {
            keys->addWidget(moves_.emplace_back(new MoveButton(each)));
            connect(moves_.back(), &QPushButton::clicked, this,
                    [this, move = each.move] { act([&] { roshambo_.play(move); }); });
        }
        opponent_->setAccessibleDescription(toQt(view.opponentDescription));
        QBoxLayout* duel =
            row({column({user_, label(toQt(view.user.side), "note", Qt::AlignCenter)}, 0),
                 column({computer_, label(toQt(view.computer.side), "note", Qt::AlignCenter)}, 0)});
        duel_ = box(duel);
        speech_->setMinimumWidth(34 * gap);
        QBoxLayout* rival =
            row({Stretch{}, face_, column({Stretch{}, opponent_, speech_, Stretch{}}, gap / 2),
                 Stretch{}},
                2 * gap);
        QBoxLayout* felt =
            column({rival, duel_, revealed_, verdict_, row({reason_, early_})}, gap / 2);
        felt->setStretchFactor(duel_, 1);
        felt->setStretchFactor(revealed_, 1);
        QBoxLayout* body =
            // The ways on are not where the moves were, so one click too many does nothing.
            column({box(felt, "felt"), notice(), waysOn_,
                    row({Stretch{}, tallies_[0], tallies_[1], tallies_[2], goal_, Stretch{}}),
                    row({Stretch{}, stake_, balance_, Stretch{}}), strip_, expected_, keys});
        body->setStretch(0, 1);
        setBody(body);
    }

private:
    void drawView() override {
        const app::RoShamBoView view = roshambo_.view();
        opponent_->setText(toQt(view.opponent));
        user_->setView(view.user);
        computer_->setView(view.computer);
        verdict_->setText(toQt(view.verdict) +
                          (view.stars > 0 ? ' ' + QString("★★★☆☆").mid(3 - view.stars, 3) : ""));
        reason_->setText(toQt(view.reason));
        face_->setArt(view.face, view.opponent);
        showText(speech_, view.speech);
        // One goes before the other comes, or the window would grow to hold both.
        (view.revealed.text.empty() ? revealed_ : duel_)->hide();
        (view.revealed.text.empty() ? duel_ : revealed_)->show();
        revealedHeading_->setText(toQt(view.revealed.heading));
        revealedText_->setText(toQt(view.revealed.text));
        for (std::size_t index = 0; index < tallies_.size(); ++index) {
            tallies_.at(index)->setText(toQt(view.tallies.at(index)));
        }
        showText(goal_, view.goal);
        showText(stake_, view.stake);
        showText(balance_, view.balance);
        strip_->setView(view.recent);
        showText(expected_, view.recent.expectedName);
        place(early_, buttons().aids, "primary");
        place(waysOn_, view.over ? buttons().finished : std::vector<std::string>(), "", true);
        for (MoveButton* each : moves_) {
            each->setVisible(!view.over);
        }
    }

    void animate() override {
        user_->reveal();
        computer_->reveal();
    }

    /// Presses the button of the move whose key it is.
    void keyPressEvent(QKeyEvent* event) override {
        for (MoveButton* each : moves_) {
            if (latinText(*event).toUpper() == each->key() && !event->isAutoRepeat()) {
                each->click();
                return;
            }
        }
        Page::keyPressEvent(event);
    }

    app::RoShamBoPresenter& roshambo_;
    std::vector<MoveButton*> moves_;
    ThrowPicture* user_ = new ThrowPicture;
    ThrowPicture* computer_ = new ThrowPicture;
    RecentStrip* strip_ = new RecentStrip;
    QLabel* verdict_ = label({}, "title", Qt::AlignCenter);
    QLabel* reason_ = label({}, "", Qt::AlignCenter);
    Picture* face_ = new Picture({}, {}, 64);
    QLabel* speech_ = label({}, "note", Qt::AlignCenter);
    QLabel* revealedHeading_ = label({}, "heading", Qt::AlignCenter);
    QLabel* revealedText_ = label({}, "", Qt::AlignCenter);
    QWidget* revealed_ =
        box(column({Stretch{}, revealedHeading_, revealedText_, Stretch{}}, 0), "speech");
    QWidget* duel_ = nullptr;
    std::array<QLabel*, 3> tallies_{label({}, "pill"), label({}, "pill"), label({}, "pill")};
    QLabel* goal_ = label({}, "pill");
    QLabel* stake_ = label({}, "pill");
    QLabel* balance_ = label({}, "pill");
    QLabel* expected_ = label({}, "note", Qt::AlignCenter);
    QBoxLayout* early_ = row({});
    QBoxLayout* waysOn_ = row({});
    QPushButton* opponent_ = buttonFor("options", "onFelt");
};

} // namespace

Page* roshamboPage(const app::Navigator& navigator) {
    return new RoShamBoPage(navigator.presenter<app::RoShamBoPresenter>());
}

} // namespace parlor::desktop
