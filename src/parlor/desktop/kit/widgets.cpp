/// @file
/// Making and arranging stock widgets.
#include <parlor/desktop/kit/widgets.hpp>

#include <QStyle>

#include <array>

namespace parlor::desktop {
namespace {

/// Lays items out in one direction, `spacing` pixels apart and without margins.
QBoxLayout* arrange(QBoxLayout::Direction direction, std::initializer_list<Item> items,
                    int spacing) {
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Item& item : items) {
        if (const auto* widget = std::get_if<QWidget*>(&item)) {
            layout->addWidget(*widget);
        } else if (const auto* inner = std::get_if<QLayout*>(&item)) {
            layout->addLayout(*inner);
        } else {
            layout->addStretch(1);
        }
    }
    return layout;
}

} // namespace

QBoxLayout* row(std::initializer_list<Item> items, int spacing) {
    return arrange(QBoxLayout::LeftToRight, items, spacing);
}

QBoxLayout* column(std::initializer_list<Item> items, int spacing) {
    return arrange(QBoxLayout::TopToBottom, items, spacing);
}

QFrame* box(QLayout* layout, const char* look) {
    auto* frame = new QFrame;
    frame->setProperty("look", look);
    const int margin = *look == '\0' ? 0 : 2 * gap;
    layout->setContentsMargins(margin, margin * 3 / 4, margin, margin * 3 / 4);
    frame->setLayout(layout);
    return frame;
}

QWidget* group(QLayout* layout) {
    auto* holder = new QWidget;
    holder->setLayout(layout);
    return holder;
}

QScrollArea* scrolling(QWidget* contents, const QString& name) {
    auto* area = new QScrollArea;
    area->setAccessibleName(name);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::TabFocus);
    contents->layout()->setContentsMargins(gap / 2, gap / 2, gap / 2, gap / 2);
    area->setWidget(contents);
    return area;
}

QLabel* label(const QString& text, const char* look, Qt::Alignment align) {
    auto* result = new QLabel;
    result->setTextFormat(Qt::PlainText);

    result->setProperty("look", look);
    // Qt would set a name in Latin letters at the left of a mirrored screen.
    result->setAlignment(QStyle::visualAlignment(result->layoutDirection(), align));
    if (std::string_view(look) != "pill") {
        result->setWordWrap(true);
        // Otherwise one long word from the user would widen the window.
        result->setMinimumWidth(1);
    }
    setProse(result, text);
    return result;
}

QBoxLayout* paragraphs(const std::vector<app::Line>& lines, int spacing) {
    constexpr std::array looks{"", "heading", "note", "error", "praise", "hint", ""};
    QBoxLayout* all = column({}, spacing);
    for (const auto& [text, look] : lines) {
        QLabel* words = label(toQt(text), looks.at(static_cast<std::size_t>(look)));
        all->addWidget(look == app::Look::Card ? box(column({words}), "card") : words);
    }
    return all;
}

void setSpoken(QWidget* widget, const std::string& name, const std::string& description) {
    if (widget->accessibleName() != toQt(name)) {
        widget->setAccessibleName(toQt(name));
    }
    if (widget->accessibleDescription() != toQt(description)) {
        widget->setAccessibleDescription(toQt(description));
    }
}

void setProse(QLabel* target, const QString& text) {
    // A word joiner keeps a minus sign with its amount. Screen readers are spared it.
    const QString joined = QStringLiteral(u"-\u2060$");
    const QString shown = target->wordWrap() ? QString(text).replace("-$", joined) : text;
    if (shown != text || target->text().contains(joined)) {
        target->setAccessibleName(shown != text ? text : QString());
    }
    target->setText(shown);
}

void showText(QLabel* target, const std::string& text) {
    setProse(target, toQt(text));
    target->setHidden(text.empty());
}

QPushButton* button(const QString& text, const std::function<void()>& action, const char* look) {
    auto* result = new QPushButton(text);
    result->setProperty("look", look);
    result->setCursor(Qt::PointingHandCursor);
    result->setAutoDefault(true);
    QObject::connect(result, &QPushButton::clicked, result, action);
    return result;
}

void clear(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QLayout* inner = item->layout()) {
            clear(inner);
        }
        delete item->widget();
        delete item;
    }
}

QString toQt(std::string_view text) { return QString::fromUtf8(QByteArrayView(text)); }

} // namespace parlor::desktop
