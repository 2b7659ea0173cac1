/// @file
/// The frame around each screen.
#include <parlor/desktop/page.hpp>

#include <parlor/core/errors.hpp>
#include <parlor/desktop/kit/announcer.hpp>
#include <parlor/records/record.hpp>

namespace parlor::desktop {
namespace {

/// Lists the controls in a layout in reading order.
/// @param layout The layout to walk; may be null.
/// @param controls Receives each widget that Tab can reach.
void listControls(const QLayout* layout, QWidgetList& controls) {
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        QWidget* widget = layout->itemAt(index)->widget();
        if (widget == nullptr) {
            listControls(layout->itemAt(index)->layout(), controls);
            continue;
        }
        if (widget->focusPolicy() != Qt::NoFocus) {
            controls << widget;
        }
        const auto* area = qobject_cast<QScrollArea*>(widget);
        listControls((area != nullptr ? area->widget() : widget)->layout(), controls);
    }
}

} // namespace

Page::Page(QString title) : title_(std::move(title)), notice_(label({}, "error", Qt::AlignCenter)) {
    notice_->setParent(this);
    notice_->hide();
    setAccessibleName(title_);
}

void Page::setBody(QLayout* body, bool withHeading) {
    QBoxLayout* contents = column({body});
    if (withHeading) {
        QPushButton* home =
            button(tr("‹ Home"), [this] { emit screenRequested(Screen::Home); }, "quiet");
        home->setAccessibleName(tr("Home"));
        QLabel* name = label(title_, "title");
        name->setWordWrap(false);
        heading_ = row({home, name, Stretch{}}, gap / 2);
        contents->insertLayout(0, heading_);
    }
    QFrame* centre = box(contents);
    centre->setMaximumSize(115 * gap, 115 * gap);
    QBoxLayout* all = row({centre});
    all->setContentsMargins(2 * gap, gap, 2 * gap, 2 * gap);
    setLayout(all);
}

QAction* Page::addCommand(const QString& text, const QKeySequence& shortcut,
                          const std::function<void()>& run) {
    auto* command = new QAction(text, this);
    command->setShortcut(shortcut);
    command->setAutoRepeat(false);
    connect(command, &QAction::triggered, this, run);
    addAction(command);
    return command;
}

QPushButton* Page::buttonFor(QAction* command, const char* look) {
    QPushButton* result = button(command->iconText(), [command] { command->trigger(); }, look);
    connect(command, &QAction::changed, result, [command, result] {
        result->setText(command->iconText());
        result->setEnabled(command->isEnabled());
        result->setVisible(command->isVisible());
    });
    return result;
}

void Page::addToHeading(QAction* command) { heading_->addWidget(buttonFor(command, "quiet")); }

void Page::attempt(const std::function<void()>& action) {
    notice_->hide();
    emit used();
    try {
        action();
    } catch (const InvalidArgumentException& refusal) {
        notify(translated(refusal.what()));
    } catch (const records::GameTaken& news) {
        abandon();
        emit gameTaken();
        notify(translated(news.what()));
    }
}

void Page::notify(const QString& message) {
    showText(notice_, message);
    announce(this, message);
}

void Page::orderTabs() {
    QWidgetList controls;
    listControls(layout(), controls);
    for (qsizetype index = 1; index < controls.size(); ++index) {
        setTabOrder(controls[index - 1], controls[index]);
    }
}

} // namespace parlor::desktop
