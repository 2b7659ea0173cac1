/// @file
/// The screen that leads with today's dailies, and on to everything else.
#include <parlor/desktop/pages.hpp>

#include <parlor/app/home/home_presenter.hpp>
#include <parlor/desktop/kit/painting.hpp>
#include <parlor/desktop/kit/week.hpp>

#include <QGridLayout>

namespace parlor::desktop {
namespace {

/// A button with a link's picture on felt, above its name and its line.
class LinkCard : public DrawnButton {
public:
    /// Takes the least height.
    explicit LinkCard(int height) : DrawnButton({}, {100, height}) {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setMaximumHeight(2 * height);
    }

    /// Replaces the link.
    void setView(const app::HomeLink& view) {
        view_ = view;
        setText(toQt(view.name));
        setSpoken(this, {}, text::joined({view.line, view.description}));
        update();
    }

private:
    void draw(QPainter& painter, const QRectF& face) const override {
        QRectF words(face.left() + 2, face.bottom() - (view_.line.empty() ? 22 : 40),
                     face.width() - 4, 20);
        const double side = words.top() - face.top() - gap;
        const QRectF felt = squareAt({face.center().x(), face.top() + (gap + side) / 2 + 1}, side);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours().felt);
        painter.drawRoundedRect(felt, side / 4, side / 4);
        drawArt(painter, toQt(view_.art), squareAt(felt.center(), side * 0.82));
        drawLine(painter, words, text(), displayFont(15), colours().ink);
        words.translate(0, 18);
        drawLine(painter, words, toQt(view_.line), textFont(13), colours().muted);
    }

    app::HomeLink view_;
};

/// A button on felt for today's puzzle or lock, which says how it stands.
class TodayCard : public DrawnButton {
public:
    /// Takes the card's name and id.
    explicit TodayCard(const app::DailyCard& view) : DrawnButton(toQt(view.name), {180, 88}) {
        setObjectName(toQt(view.id));
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setMaximumHeight(170);
    }

    /// Replaces the state.
    void setView(const app::DailyCard& view) {
        view_ = view;
        setSpoken(this, {}, view.flavour + ", " + view.state);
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
        const QRectF pill(face.center().x() - width / 2, face.center().y() + 11, width, 26);
        painter.setPen(Qt::NoPen);
        painter.setBrush(done ? QColor(0, 0, 0, 72) : colours().brass);
        painter.drawRoundedRect(pill, 14, 14);
        drawLine(painter, pill, state, strong, done ? colours().ivory : colours().ebony);
        const QRectF middle(face.left() + gap, pill.top() - 32, face.width() - 2 * gap, 30);
        drawLine(painter, middle, toQt(view_.flavour), displayFont(24), colours().ivory);
        drawLine(painter, middle.translated(0, -24), text(), textFont(13, QFont::DemiBold),
                 colours().ivory);
    }

    app::DailyCard view_{};
};

/// Today's cards and the week, above the series, the games and the tools.
class HomePage : public Page {
public:
    /// Lays out all that is always there.
    explicit HomePage(app::HomePresenter& home) : Page(home), home_(home) {
        const app::HomeView view = home.view();
        QBoxLayout* bar = row({}, gap / 2);
        for (const std::string& command : buttons().bar) {
            bar->addWidget(buttonFor(command, "quiet"));
        }
        QBoxLayout* masthead =
            row({new Picture("icon", toQt(view.icon), 48),
                 column({label(accessibleName(), "title"), label(toQt(view.subtitle), "note")}, 0),
                 bar});
        masthead->setStretch(1, 1);
        QBoxLayout* today = row({});
        for (const app::DailyCard& card : view.today) {
            today->addWidget(leading(today_.emplace_back(new TodayCard(card)), card.id));
        }
        QBoxLayout* series = row({});
        for (const app::HomeLink& link : view.series) {
            series->addWidget(leading(series_.emplace_back(new LinkCard(88)), link.id));
        }
        auto* games = new QGridLayout;
        for (const app::HomeLink& link : view.games) {
            auto* card = new LinkCard(66);
            card->setView(link);
            games->addWidget(leading(card, link.id), games->count() / 3, games->count() % 3);
        }
        auto* tools = new QGridLayout;
        addButtons(tools, view.tools, 3);
        QBoxLayout* body = column({today, week_, series, label(toQt(view.gamesName), "heading"),
                                   games, resumes_, label(toQt(view.toolsName), "heading"), tools});
        body->setStretchFactor(today, 2);
        body->setStretchFactor(series, 2);
        body->setStretchFactor(games, 3);
        QScrollArea* area = scrolling(box(body), accessibleName());
        area->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        QBoxLayout* all = column({masthead, area}, gap / 2);
        all->setStretch(1, 1);
        setBody(all, false);
    }

private:
    void drawView() override {
        const app::HomeView view = home_.view();
        for (std::size_t index = 0; index < today_.size(); ++index) {
            today_[index]->setView(view.today[index]);
        }
        week_->setView(app::EndingView{view.week, {}, view.next});
        for (std::size_t index = 0; index < series_.size(); ++index) {
            series_[index]->setView(view.series[index]);
        }
        if (!std::ranges::equal(view.resumes, drawn_, {}, &app::HomeLink::name,
                                &app::HomeLink::name)) {
            clear(resumes_);
            addButtons(resumes_, drawn_ = view.resumes, 2);
            orderTabs();
        }
    }

    /// Makes a button follow the link with an id, and gives it back.
    QPushButton* leading(QPushButton* target, const std::string& id) {
        target->setObjectName(toQt(id));
        connect(target, &QPushButton::clicked, this,
                [this, id] { act([&] { home_.follow(id); }); });
        return target;
    }

    /// Adds a plain button for each of some links to a grid of some columns.
    void addButtons(QGridLayout* grid, const std::vector<app::HomeLink>& links, int columns) {
        for (const app::HomeLink& link : links) {
            QPushButton* each = leading(button(toQt(link.name), [] {}, "small"), link.id);
            grid->addWidget(each, grid->count() / columns, grid->count() % columns);
            if (each->parentWidget() != nullptr) {
                each->show();
            }
        }
    }

    app::HomePresenter& home_;
    std::vector<TodayCard*> today_;
    Week* week_ = new Week;
    std::vector<LinkCard*> series_;
    QGridLayout* resumes_ = new QGridLayout;
    std::vector<app::HomeLink> drawn_;
};

} // namespace

Page* homePage(const app::Navigator& navigator) {
    return new HomePage(navigator.presenter<app::HomePresenter>());
}

} // namespace parlor::desktop
