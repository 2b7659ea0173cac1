/// @file
/// The calendar of past puzzles and locks.
#include <parlor/desktop/pages.hpp>

#include <parlor/app/home/calendar_presenter.hpp>
#include <parlor/desktop/kit/painting.hpp>

#include <QGridLayout>

namespace parlor::desktop {
namespace {

constexpr int daysInWeek = 7;

/// A day's number, on the colour and above the sign of how it went.
class DayButton : public DrawnButton {
public:
    /// Starts blank.
    DayButton() : DrawnButton({}, {48, 44}) {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    /// Replaces the day.
    void setView(const app::DayView& view) {
        view_ = view;
        setText(toQt(view.description));
        setObjectName(view.today ? "today" : "");
        setEnabled(view.open);
        update();
    }

private:
    [[nodiscard]] QColor fill() const override {
        const std::array fills{view_.open ? DrawnButton::fill() : colours().ground, colours().brass,
                               colours().good, colours().sunken, DrawnButton::fill()};
        return fills.at(static_cast<std::size_t>(view_.progress));
    }

    void draw(QPainter& painter, const QRectF& face) const override {
        const std::array inks{view_.open ? colours().ink : colours().muted, colours().ebony,
                              colours().onStrong, colours().ink, colours().good};
        const std::array signs{"", " …", " ✓", " ✗", " ○"};
        const auto kind = static_cast<std::size_t>(view_.progress);
        drawLine(painter, face, QString::number(view_.number) + signs.at(kind),
                 displayFont(face.width() > 80 ? 24 : 18), inks.at(kind));
        if (view_.today) {
            painter.setPen(QPen(colours().accent, 3));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(face.adjusted(3, 3, -3, -3), 9, 9);
        }
    }

    app::DayView view_{};
};

/// A month's name on felt, above its days.
class CalendarPage : public Page {
public:
    /// Lays the screen out.
    explicit CalendarPage(app::CalendarPresenter& calendar) : Page(calendar), calendar_(calendar) {
        const app::CalendarView view = calendar.view();
        kind_ = new FormLayout({view.kind}, formActions());
        grid_->setSpacing(gap / 2);
        for (int column = 0; const std::string& name : view.month.weekdays) {
            grid_->addWidget(label(toQt(name), "note", Qt::AlignCenter), 0, column++);
        }
        for (int number = 0; DayButton * &day : days_) {
            connect(day = new DayButton, &QPushButton::clicked, this,
                    [this, chosen = ++number] { act([&] { calendar_.playDay(chosen); }); });
        }
        place(view.month.blanks);
        QBoxLayout* month = row({buttonFor("earlier", "onFelt"), column({name_, summary_}, 0),
                                 buttonFor("later", "onFelt")});
        month->setStretch(1, 1);
        QBoxLayout* body = column(
            {box(month, "felt"), kind_, grid_, label(toQt(view.note), "note", Qt::AlignCenter)});
        body->setStretch(2, 1);
        setBody(body);
    }

private:
    void drawView() override {
        const app::CalendarView view = calendar_.view();
        name_->setText(toQt(view.month.name));
        summary_->setText(toQt(view.month.summary));
        kind_->draw({view.kind});
        place(view.month.blanks);
        for (std::size_t index = 0; index < days_.size(); ++index) {
            days_[index]->setVisible(index < view.month.days.size());
            days_[index]->setView(index < view.month.days.size() ? view.month.days[index]
                                                                 : app::DayView{});
        }
    }

    /// Puts the days in their weeks, after some empty places.
    void place(int blanks) {
        for (DayButton* day : days_) {
            grid_->removeWidget(day);
            grid_->addWidget(day, 1 + blanks / daysInWeek, blanks % daysInWeek);
            ++blanks;
        }
    }

    app::CalendarPresenter& calendar_;
    QLabel* name_ = label({}, "heading", Qt::AlignCenter);
    QLabel* summary_ = label({}, "note", Qt::AlignCenter);
    FormLayout* kind_ = nullptr;
    QGridLayout* grid_ = new QGridLayout;
    std::vector<DayButton*> days_{31};
};

} // namespace

Page* calendarPage(const app::Navigator& navigator) {
    return new CalendarPage(navigator.presenter<app::CalendarPresenter>());
}

} // namespace parlor::desktop
