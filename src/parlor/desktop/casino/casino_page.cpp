/// @file
/// Casino Royale's screen.
#include <parlor/desktop/pages.hpp>

#include <parlor/app/casino/casino_presenter.hpp>
#include <parlor/desktop/casino/wheel.hpp>
#include <parlor/desktop/kit/charts.hpp>
#include <parlor/desktop/kit/input_guard.hpp>
#include <parlor/desktop/kit/keys.hpp>
#include <parlor/desktop/kit/report_layout.hpp>

#include <QKeyEvent>
#include <QStyle>

namespace parlor::desktop {
namespace {

/// The form that seats a player, or else the wheel, the chart and the wager.
class CasinoPage : public Page {
public:
    /// Lays out those and a challenge's review, of which one at a time is shown.
    explicit CasinoPage(app::CasinoPresenter& casino) : Page(casino), casino_(casino) {
        connect(wheel_, &Wheel::picked, this,
                [this](int number) { act([&] { casino_.pick(number); }); });
        connect(wheel_, &Wheel::stopped, this, [this] { act([this] { casino_.stopWheel(); }); });
        spin_->setObjectName("spin");
        chartButton_->setCheckable(true);
        QBoxLayout* felt = column({name_, wheel_, verdict_, detail_}, 2);
        felt->setStretchFactor(wheel_, 1);
        felt_ = box(felt, "felt");
        QBoxLayout* stage = row({felt_, chartCard_});
        stage->setStretch(0, 6);
        stage->setStretch(1, 5);
        QBoxLayout* play = column({stage, row({Stretch{}, balance_, credit_, goal_, Stretch{}}),
                                   controls_, odds_, row({spin_, chartButton_, leaving_})});
        play->setStretch(0, 1);
        play_ = box(play);
        setBody(column({seat_, play_, review_, notice()}));
    }

private:
    void drawView() override {
        const app::CasinoView view = casino_.view();
        // One goes before the other comes, or the window would grow to hold both.
        QWidget* table = view.review ? review_ : play_;
        QWidget* shown = view.seated ? table : seat_;
        for (QWidget* each : {seat_, play_, review_}) {
            each->setVisible(each == shown && !each->isHidden());
        }
        shown->show();
        place(leaving_, buttons().aids);
        place(waysOn_, buttons().finished);
        if (view.review) {
            ending_->setText(toQt(view.review->verdict));
            endingDetail_->setText(toQt(view.review->detail));
            report_->draw(view.review->report);
        }
        for (QPushButton* each : table->findChildren<QPushButton*>()) {
            const QString look = each->objectName() == toQt(view.advised) ? "primary" : "";
            if (each->property("look") != look) {
                each->setProperty("look", look);
                each->style()->polish(each);
            }
        }
        showText(goal_, view.table.goal);
        setProse(greeting_, toQt(view.seat.greeting));
        form_->draw(view.seat.fields);
        wheel_->setView(view.wheel);
        name_->setWords(view.table.player);
        verdict_->setText(toQt(view.table.verdict));
        detail_->setText(toQt(view.table.detail));
        balance_->setText(toQt(view.table.balance));
        showText(credit_, view.table.credit);
        number_->draw(view.number);
        const bool changed = wager_->edit()->text() != toQt(view.wager.text);
        wager_->draw(view.wager);
        if (changed) { // A long amount shows its dollars rather than its cents.
            wager_->edit()->setCursorPosition(0);
        }
        setProse(odds_, toQt(view.odds));
        chart_->setView(view.table.chart);
        setProse(chartNote_, toQt(view.table.chartNote));
        chartButton_->setText(toQt(view.table.chartName));
        controls_->setEnabled(view.table.canSpin);
        spin_->setEnabled(view.table.canSpin);
        spin_->setText(toQt(view.table.spin));
    }

    void animate() override {
        chartButton_->setChecked(false);
        arrange();
        wheel_->spin();
    }

    /// Sits down or spins on Enter, and passes a digit on to the number.
    void keyPressEvent(QKeyEvent* event) override {
        if (isEnter(event->key())) {
            act([this] { casino_.submit(); });
        } else if (const QString text = latinText(*event);
                   !text.isEmpty() && text.front().isDigit()) {
            act([&] { casino_.startNumber(text.toStdString()); });
        } else {
            event->ignore();
        }
    }

    /// Calls arrange().
    void resizeEvent(QResizeEvent* event) override {
        Page::resizeEvent(event);
        arrange();
    }

    /// Lays out the welcome and the form.
    QWidget* makeSeat(const app::SeatView& view) {
        auto* art = new Picture("casino", toQt(view.picture), 84);
        art->setMaximumSize(520, 520);
        QBoxLayout* banner = row(
            {art, column({Stretch{}, label(toQt(view.heading), "title"), greeting_, Stretch{}}, 0)},
            2 * gap);
        banner->setStretch(0, 2);
        banner->setStretch(1, 3);
        QBoxLayout* all = column({box(banner, "felt"), box(form_, "card"),
                                  row({buttonFor("challenges"), buttonFor("sit", "primary")})});
        all->setStretch(0, 1);
        return group(all);
    }

    /// Lays out how a challenge ended, its review, and the ways on.
    QWidget* makeReview() {
        QBoxLayout* all =
            column({box(column({ending_, endingDetail_}, 0), "felt"), report_, waysOn_});
        all->setStretch(1, 1);
        return box(all);
    }

    /// Lays out the number and the wager, each between the buttons that change it.
    QWidget* makeControls() {
        const auto adjuster = [this](const char* command, const QString& symbol = {}) {
            QPushButton* result = buttonFor(command);
            result->setAccessibleName(result->text());
            result->setText(symbol.isEmpty() ? result->text() : symbol);
            result->setAutoRepeat(true);
            allowRapidClicks(result);
            return result;
        };
        number_->flank(adjuster("lower", "−"), {adjuster("higher", "+")});
        wager_->flank(adjuster("smaller", "−"), {adjuster("larger", "+"), adjuster("max")});
        QBoxLayout* both = row({}, 2 * gap);
        both->addWidget(number_, 3, Qt::AlignTop);
        both->addWidget(wager_, 6, Qt::AlignTop);
        return group(both);
    }

    /// Shows the wheel, the chart or, where there is room, both.
    void arrange() {
        const bool wide = width() >= 90 * gap;
        chartButton_->setHidden(wide);
        felt_->setVisible(wide || !chartButton_->isChecked());
        chartCard_->setVisible(wide || chartButton_->isChecked());
    }

    app::CasinoPresenter& casino_;
    QLabel* greeting_ = label({});
    FormLayout* form_ = new FormLayout(casino_.view().seat.fields, formActions());
    Paragraph* name_ = new Paragraph(displayFont(18));
    Wheel* wheel_ = new Wheel;
    QLabel* verdict_ = label({}, "heading", Qt::AlignCenter);
    QLabel* detail_ = label({}, "note", Qt::AlignCenter);
    QLabel* balance_ = label({}, "pill");
    QLabel* credit_ = label({}, "pill");
    TextBox* number_ = new TextBox(casino_.view().number, formActions());
    TextBox* wager_ = new TextBox(casino_.view().wager, formActions());
    QLabel* odds_ = label({}, "note", Qt::AlignCenter);
    LineChart* chart_ = new LineChart;
    QLabel* chartNote_ = label({}, "note");
    QPushButton* spin_ = button({}, [this] { act([this] { casino_.spin(); }); }, "primary");
    QPushButton* chartButton_ = button({}, [this] { arrange(); });
    QWidget* seat_ = makeSeat(casino_.view().seat);
    QWidget* controls_ = makeControls();
    QLabel* goal_ = label({}, "pill");
    QLabel* ending_ = label({}, "title", Qt::AlignCenter);
    QLabel* endingDetail_ = label({}, "note", Qt::AlignCenter);
    ReportLayout* report_ = new ReportLayout({});
    QBoxLayout* leaving_ = row({});
    QBoxLayout* waysOn_ = row({});
    QWidget* review_ = makeReview();
    QWidget* felt_ = nullptr;
    QWidget* chartCard_ = box(column({chart_, chartNote_}), "card");
    QWidget* play_ = nullptr;
};

} // namespace

Page* casinoPage(const app::Navigator& navigator) {
    return new CasinoPage(navigator.presenter<app::CasinoPresenter>());
}

} // namespace parlor::desktop
