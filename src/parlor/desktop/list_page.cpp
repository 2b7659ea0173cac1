/// @file
/// The screens that list the ladder, the challenges and the unfinished games.
#include <parlor/desktop/pages.hpp>

#include <parlor/app/kit/list.hpp>
#include <parlor/desktop/kit/week.hpp>

namespace parlor::desktop {
namespace {

/// A button with an item's picture or number, its words, and how it stands.
class ItemButton : public DrawnButton {
public:
    /// Starts blank.
    ItemButton() : DrawnButton({}, {300, 56}) {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setMaximumHeight(120);
    }

    /// Replaces the item.
    void setView(const app::ListItem& view) {
        view_ = view;
        setText(toQt(view.name));
        setObjectName(toQt(view.id));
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
        if (view_.stars > 0) {
            const QRectF pill(words.right() - 76, words.top() + 1, 76, 24);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours().felt);
            painter.drawRoundedRect(pill, 12, 12);
            drawStars(painter, pill.center(), 19, view_.stars, 3);
            words.setRight(pill.left());
        } else if (!view_.state.empty()) {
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

    /// Draws the item's number on a casino chip.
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

    app::ListItem view_{};
};

/// The heading on felt, above a button for each item.
class ListPage : public Page {
public:
    /// Lays them out.
    explicit ListPage(app::ListPresenter& list) : Page(list), list_(list) {
        const app::ListView view = list.view();
        column_->addStretch();
        QBoxLayout* banner = row({new Picture(toQt(view.art), accessibleName(), 64),
                                  column({summary_, label(toQt(view.intro), "note")}, 0)},
                                 2 * gap);
        QScrollArea* area = scrolling(box(column_), accessibleName());
        area->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        QBoxLayout* body = column({box(banner, "felt"), area});
        body->setStretch(1, 1);
        setBody(body);
    }

private:
    void drawView() override {
        const app::ListView view = list_.view();
        summary_->setText(toQt(view.summary));
        while (buttons_.size() < view.items.size()) {
            const auto number = static_cast<int>(buttons_.size()) + 1;
            column_->insertWidget(number - 1, buttons_.emplace_back(new ItemButton), 1);
            connect(buttons_.back(), &QPushButton::clicked, this,
                    [this, number] { act([&] { list_.play(number); }); });
        }
        for (std::size_t index = 0; index < buttons_.size(); ++index) {
            buttons_[index]->setVisible(index < view.items.size());
            if (index < view.items.size()) {
                buttons_[index]->setView(view.items[index]);
            }
        }
    }

    app::ListPresenter& list_;
    QBoxLayout* column_ = column({}, gap / 2);
    QLabel* summary_ = label({}, "title");
    std::vector<ItemButton*> buttons_;
};

} // namespace

Page* listPage(const app::Navigator& navigator) {
    return new ListPage(navigator.presenter<app::ListPresenter>());
}

} // namespace parlor::desktop
