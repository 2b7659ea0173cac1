/// @file
/// The screen that offers today's puzzle and lock, and the three games.
#include <parlor/desktop/pages.hpp>

#include <parlor/app/home/home_presenter.hpp>
#include <parlor/desktop/kit/painting.hpp>
#include <parlor/desktop/kit/reflow.hpp>

#include <QGridLayout>

namespace parlor::desktop {
namespace {

/// A button that shows a game's art on felt, its name, and a line about it.
class GameCard : public DrawnButton {
public:
    /// Takes the game's id as its object name, which also names its picture.
    explicit GameCard(const app::GameCard& view) : DrawnButton(toQt(view.name), {300, 100}) {
        setObjectName(toQt(view.id));
        setAccessibleDescription(toQt(view.line));
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

private:
    void draw(QPainter& painter, const QRectF& face) const override {
        followReading(painter, *this);
        const QRectF inner = face.adjusted(gap, gap, -gap, -gap);
        const bool upright = face.height() > 0.6 * face.width();
        const QRectF felt(
            inner.topLeft(),
            upright ? QSizeF(inner.width(), inner.height() - 150)
                    : QSizeF(std::min(inner.height() * 1.5,
                                      inner.width() * (inner.width() < 65 * gap ? 0.22 : 0.32)),
                             inner.height()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours().felt);
        painter.drawRoundedRect(felt, gap, gap);
        drawArt(painter, objectName(), felt.adjusted(gap, gap, -gap, -gap));

        const QRectF words = upright ? QRectF(inner.left() + 2 * gap, felt.bottom() + 2 * gap,
                                              inner.width() - 4 * gap, 34)
                                     : QRectF(felt.right() + 2.5 * gap, face.center().y() - 40,
                                              inner.right() - felt.right() - 3 * gap, 34);
        drawLine(painter, words, text(), displayFont(24), colours().ink, Qt::AlignLeft);
        QRectF line = words.translated(0, 36);
        line.setBottom(face.bottom());
        drawParagraph(painter, line, accessibleDescription(), textFont(15), colours().muted);
    }
};

/// A button on felt for today's puzzle or lock, which says how it stands.
class TodayCard : public DrawnButton {
public:
    /// Takes the card's name and id.
    explicit TodayCard(const app::DailyCard& view) : DrawnButton(toQt(view.name), {200, 80}) {
        setObjectName(toQt(view.id));
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setMaximumHeight(170);
    }

    /// Replaces the state.
    void setView(const app::DailyCard& view) {
        view_ = view;
        setSpoken(this, {}, view.state);
        update();
    }

private:
    [[nodiscard]] QColor fill() const override {
        return colours().felt.lighter(underMouse() ? 120 : 100);
    }

    void draw(QPainter& painter, const QRectF& face) const override {
        const bool done =
            view_.progress == app::Progress::Won || view_.progress == app::Progress::Lost;
        const QFont strong = textFont(15, QFont::DemiBold);
        const QString state =
            (view_.progress == app::Progress::Won ? "✓ " : "") + toQt(view_.state);
        const double width =
            std::min(QFontMetricsF(strong).horizontalAdvance(state) + 3 * gap, face.width() - gap);
        const QRectF pill(face.center().x() - width / 2, face.center().y() + 2, width, 28);
        painter.setPen(Qt::NoPen);
        painter.setBrush(done ? QColor(0, 0, 0, 72) : colours().brass);
        painter.drawRoundedRect(pill, 14, 14);
        drawLine(painter, pill, state, strong, done ? colours().ivory : colours().ebony);
        drawLine(painter, {face.left() + gap, pill.top() - 36, face.width() - 2 * gap, 32}, text(),
                 displayFont(24), colours().ivory);
    }

    app::DailyCard view_{};
};

/// Today's cards, above one for each game.
class HomePage : public Page {
public:
    /// Lays out the cards.
    explicit HomePage(app::HomePresenter& home) : Page(home), home_(home) {
        const app::HomeView view = home.view();
        QBoxLayout* name =
            column({label(accessibleName(), "masthead"), label(toQt(view.subtitle))}, 0);
        QBoxLayout* bar = column({}, gap / 2);
        for (const std::string& command : buttons().bar) {
            bar->addWidget(buttonFor(command));
        }
        QWidget* others = group(bar);
        others->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        QBoxLayout* body =
            column({row({new Picture("icon", toQt(view.icon), 72), name, others}, 2 * gap)}, gap);
        QBoxLayout* today = row({});
        for (std::size_t index = 0; index < view.today.size(); ++index) {
            today->addWidget(today_.emplace_back(new TodayCard(view.today[index])));
            connect(today_.back(), &QPushButton::clicked, this,
                    [this, index] { act([&] { home_.playToday(index); }); });
        }
        body->addLayout(today, 1);
        unfinished_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        body->addLayout(row({column({streak_, next_}, 0), unfinished_}));
        QBoxLayout* games = column({});
        for (std::size_t index = 0; index < view.games.size(); ++index) {
            games->addLayout(card(index));
        }
        body->addLayout(games, 3);
        watchWidth(this, 130 * gap, [this, games](bool wide) {
            const auto direction = wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom;
            games->setDirection(direction);
            for (QBoxLayout* corner : corners_) {
                corner->setDirection(direction);
            }
        });
        setBody(body, false);
    }

private:
    void drawView() override {
        const app::HomeView view = home_.view();
        for (std::size_t index = 0; index < today_.size(); ++index) {
            today_[index]->setView(view.today[index]);
        }
        streak_->setText(toQt(view.streak));
        unfinished_->setVisible(view.unfinished);
        next_->setText(toQt(view.next));
        for (std::size_t index = 0; index < continues_.size(); ++index) {
            continues_[index]->setVisible(view.games[index].canResume);
            trials_[index]->setText(toQt(view.games[index].trials));
            trials_[index]->setHidden(view.games[index].trials.empty());
            setSpoken(trials_[index], view.games[index].trialsName);
        }
    }

    /// Lays out the card at an index, with the buttons for its trials and its saved game.
    QLayout* card(std::size_t index) {
        const app::GameCard view = home_.view().games[index];
        auto* result = new GameCard(view);
        connect(result, &QPushButton::clicked, this,
                [this, index] { act([&] { home_.play(index); }); });
        QPushButton* offer = button(
            toQt(view.resume), [this, index] { act([&] { home_.continueGame(index); }); },
            "primary");
        continues_.emplace_back(offer)->setAccessibleName(toQt(view.resumeName));
        // A sibling over the card's corner, since screen readers do not look inside a button.
        auto* stack = new QGridLayout;
        stack->addWidget(result, 0, 0, 2, 2);
        trials_.push_back(
            button({}, [this, index] { act([&] { home_.showTrials(index); }); }, "small"));
        QBoxLayout* offers = corners_.emplace_back(column({trials_.back(), offer}, gap / 2));
        offers->setContentsMargins(gap, 0, gap, gap);
        stack->addLayout(offers, 1, 1);
        stack->setRowStretch(0, 1);
        stack->setColumnStretch(0, 1);
        return stack;
    }

    app::HomePresenter& home_;
    std::vector<TodayCard*> today_;
    QLabel* streak_ = label({}, "heading", Qt::AlignCenter);
    QLabel* next_ = label({}, "note", Qt::AlignCenter);
    QPushButton* unfinished_ = buttonFor("unfinished", "small");
    std::vector<QPushButton*> continues_;
    std::vector<QPushButton*> trials_;
    std::vector<QBoxLayout*> corners_;
};

} // namespace

Page* homePage(const app::Navigator& navigator) {
    return new HomePage(navigator.presenter<app::HomePresenter>());
}

} // namespace parlor::desktop
