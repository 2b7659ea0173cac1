#include <parlor/desktop/kit/week.hpp>

#include <QLineF>

namespace parlor::desktop {

void drawStars(QPainter& painter, QPointF centre, double side, int earned, int all) {
    painter.setPen(QPen(colours().brass, 1));
    for (int index = 0; index < all; ++index) {
        const QPointF middle = centre + QPointF((index - (all - 1) / 2.0) * side, 0);
        QPolygonF star;
        for (int corner = 0; corner < 10; ++corner) {
            star << middle +
                        QLineF::fromPolar(side * (corner % 2 == 0 ? 0.5 : 0.23), 90 + 36 * corner)
                            .p2();
        }
        painter.setBrush(index < earned ? QBrush(colours().brass) : QBrush());
        painter.drawPolygon(star);
    }
}

/// A token for each day, under its name.
class Week::Days : public Figure {
public:
    /// Starts with no days.
    Days() : Figure({252, 50}) { setMaximumSize(380, 50); }

    /// Replaces them.
    void setView(const app::WeekView& view) { describe((view_ = view).description); }

private:
    void draw(QPainter& painter) const override {
        followReading(painter, *this);
        QRectF name(0, 0, width() / 7.0, 16);
        for (const app::WeekDay& day : view_.days) {
            drawLine(painter, name, toQt(day.name), textFont(12),
                     day.today ? colours().ink : colours().muted);
            const QRectF token = squareAt({name.center().x(), 33}, 31);
            painter.setPen(day.today ? QPen(colours().accent, 2) : QPen(Qt::NoPen));
            painter.setBrush(day.solved ? colours().felt : colours().sunken);
            painter.drawEllipse(token);
            drawStars(painter, token.center(), 13, day.stars, day.stars);
            if (day.solved && day.stars == 0) {
                drawLine(painter, token, "✓", textFont(15, QFont::Bold), colours().ivory);
            }
            name.translate(name.width(), 0);
        }
    }

    app::WeekView view_;
};

Week::Week() : days_(new Days) {
    QWidget* words = box(column({streak_, wait_}, 0));
    words->setMaximumWidth(34 * gap);
    QBoxLayout* line = row({days_, words});
    line->setStretch(0, 3);
    line->setStretch(1, 2);
    setLayout(column({milestone_, line}, gap / 2));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void Week::setView(const std::optional<app::EndingView>& view) {
    setVisible(view.has_value());
    if (view) {
        showText(milestone_, view->milestone);
        days_->setView(view->week);
        streak_->setText(toQt(view->week.streak));
        showText(wait_, view->wait);
    }
}

} // namespace parlor::desktop
