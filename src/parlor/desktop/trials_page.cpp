/// @file
/// The screens that list the ladder and the challenges.
#include <parlor/desktop/pages.hpp>

#include <parlor/app/trials_presenter.hpp>
#include <parlor/desktop/kit/painting.hpp>

namespace parlor::desktop {
namespace {

/// A button with a trial's face or number, its words, and how it stands.
class TrialButton : public DrawnButton {
public:
    /// Takes the trial's name and id.
    explicit TrialButton(const app::TrialView& view) : DrawnButton(toQt(view.name), {300, 56}) {
        setObjectName(toQt(view.id));
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    /// Replaces the standing.
    void setView(const app::TrialView& view) {
        view_ = view;
        setSpoken(this, {}, view.description);
        update();
    }

private:
    void draw(QPainter& painter, const QRectF& face) const override {
        followReading(painter, *this);
        const double side = std::min(face.height() - gap, 96.0);
        const QRectF picture = squareAt({face.left() + gap + side / 2, face.center().y()}, side);
        view_.art.empty() ? drawChip(painter, picture) : drawArt(painter, toQt(view_.art), picture);
        QRectF words(picture.right() + 1.5 * gap, face.center().y() - 23,
                     face.right() - picture.right() - 3 * gap, 26);
        drawLine(painter, words.translated(0, 22), toQt(view_.line), textFont(13), colours().muted,
                 Qt::AlignLeft | Qt::AlignVCenter);
        if (!view_.state.empty()) {
            const QFont strong = textFont(13, QFont::DemiBold);
            const QString state = (view_.done ? "✓ " : "") + toQt(view_.state);
            const double width = QFontMetricsF(strong).horizontalAdvance(state) + 3 * gap;
            const QRectF pill(words.right() - width, words.top() + 1, width, 24);
            const QColor undone = view_.next ? colours().accent : colours().sunken;
            painter.setPen(Qt::NoPen);
            painter.setBrush(view_.done ? colours().good : undone);
            painter.drawRoundedRect(pill, 12, 12);
            drawLine(painter, pill, state, strong,
                     view_.done || view_.next ? colours().onStrong : colours().ink);
            words.setRight(pill.left());
        }
        drawLine(painter, words, text(), displayFont(18), colours().ink,
                 Qt::AlignLeft | Qt::AlignVCenter);
    }

    /// Draws the trial's number on a casino chip.
    void drawChip(QPainter& painter, const QRectF& area) const {
        const double rim = area.width() / 9;
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours().claret);
        painter.drawEllipse(area);
        painter.setPen(QPen(colours().ivory, rim * 0.8, Qt::DotLine, Qt::SquareCap));
        painter.drawEllipse(area.adjusted(rim, rim, -rim, -rim));
        drawLine(painter, area, QString::number(view_.number), displayFont(qRound(4 * rim)),
                 colours().ivory);
    }

    app::TrialView view_{};
};

/// The progress on felt, above a button for each trial.
class TrialsPage : public Page {
public:
    /// Lays them out.
    explicit TrialsPage(app::TrialsPresenter& trials) : Page(trials), trials_(trials) {
        const app::TrialsView view = trials.view();
        QBoxLayout* list = column({}, gap / 2);
        for (const app::TrialView& each : view.trials) {
            list->addWidget(buttons_.emplace_back(new TrialButton(each)));
            connect(buttons_.back(), &QPushButton::clicked, this,
                    [this, number = each.number] { act([&] { trials_.play(number); }); });
        }
        QBoxLayout* banner = row({new Picture(toQt(view.art), accessibleName(), 64),
                                  column({summary_, label(toQt(view.intro), "note")}, 0)},
                                 2 * gap);
        QScrollArea* area = scrolling(box(list), accessibleName());
        area->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        QBoxLayout* body = column({box(banner, "felt"), area});
        body->setStretch(1, 1);
        setBody(body);
    }

private:
    void drawView() override {
        const app::TrialsView view = trials_.view();
        summary_->setText(toQt(view.summary));
        for (std::size_t index = 0; index < buttons_.size(); ++index) {
            buttons_[index]->setView(view.trials[index]);
        }
    }

    app::TrialsPresenter& trials_;
    QLabel* summary_ = label({}, "title");
    std::vector<TrialButton*> buttons_;
};

} // namespace

Page* trialsPage(const app::Navigator& navigator) {
    return new TrialsPage(navigator.presenter<app::TrialsPresenter>());
}

} // namespace parlor::desktop
