/// @file
/// The frame around each screen.
#include <parlor/desktop/page.hpp>

#include <parlor/desktop/kit/announcer.hpp>

#include <QClipboard>
#include <QGuiApplication>

#include <span>

namespace parlor::desktop {
namespace {

/// Lists the widgets of a layout, which may be null, that Tab can reach, in reading order.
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

/// Gives the focus to the control with an id, or to the whole area if it has none of that id.
void focusOn(QWidget* area, const std::string& id) {
    auto* control = area->findChild<QWidget*>(toQt(id));
    if (auto* box = dynamic_cast<TextBox*>(control)) {
        box->claimFocus();
    } else {
        (control != nullptr ? control : area)->setFocus();
    }
}

} // namespace

Page::Page(app::Presenter& presenter)
    : presenter_(presenter), notice_(label({}, "error", Qt::AlignCenter)) {
    notice_->setParent(this);
    const app::Frame frame = presenter.frame();
    setAccessibleName(toQt(frame.title));
    for (const app::Command& command : frame.commands) {
        if (!command.keys.empty()) {
            QAction* action = addAction(toQt(command.menuName), QKeySequence(toQt(command.keys)),
                                        this, [this, id = command.id] { run(id); });
            action->setObjectName(toQt(command.id));
            action->setAutoRepeat(false);
        }
    }
}

void Page::draw() {
    const app::Frame frame = presenter_.frame();
    setSpoken(this, frame.title);
    drawView();
    if (bar_ != nullptr) {
        place(bar_, frame.buttons.bar, "quiet");
    }
    fitTitle();
    showText(notice_, frame.notice);
    for (const app::Command& command : frame.commands) {
        if (auto* action = findChild<QAction*>(toQt(command.id))) {
            action->setEnabled(command.enabled);
        }
        for (auto* shown : findChildren<QPushButton*>(toQt(command.id))) {
            shown->setEnabled(command.enabled);
            shown->setChecked(command.pressed.value_or(false));
        }
    }
}

void Page::perform(const app::Cues& cues) {
    const auto dialog = presenter_.frame().dialog;
    // A dialog that was open already is where its errors are; a new one places its own focus.
    const bool within = dialog && !dialog_.isNull() && dialogNumber_ == dialog->number;
    if (!dialog_.isNull() && !within) {
        std::exchange(dialog_, nullptr)->withdraw();
    }
    if (within) {
        dialogForm_->draw(dialog->fields);
    }
    QWidget* front = within ? static_cast<QWidget*>(dialog_) : this;
    if (!cues.focus.empty()) {
        focusOn(within && front->findChild<QWidget*>(toQt(cues.focus)) != nullptr ? front : this,
                cues.focus);
    }
    for (const std::string& news : cues.announcements) {
        announce(front, toQt(news));
    }
    if (!cues.clipboard.empty()) {
        QGuiApplication::clipboard()->setText(toQt(cues.clipboard));
    }
    if (dialog && !within) {
        openDialog(*dialog);
    }
    // Last, because with animations off it may lead straight to another action.
    if (cues.animate) {
        animate();
    }
}

void Page::act(const std::function<void()>& action) {
    action();
    emit acted();
}

FormActions Page::formActions() {
    return {[this](const std::string& id, const std::string& text) {
                act([&] { presenter_.edit(id, text); });
            },
            [this](const std::string& id, std::size_t option) {
                act([&] { presenter_.choose(id, option); });
            }};
}

QPushButton* Page::buttonFor(const std::string& command, const char* look) {
    const auto commands = presenter_.frame().commands;
    const app::Command& found = *std::ranges::find(commands, command, &app::Command::id);
    QPushButton* result = button(toQt(found.name), [this, command] { run(command); }, look);
    result->setObjectName(toQt(command));
    if (found.pressed) {
        result->setCheckable(true);
        result->setAutoDefault(false);
    }
    return result;
}

void Page::place(QBoxLayout* line, const std::vector<std::string>& commands, const char* look,
                 bool advise) {
    const auto holds = [&](int index) {
        return index < line->count() && index < std::ssize(commands) &&
               line->itemAt(index)->widget()->objectName() ==
                   toQt(commands[static_cast<std::size_t>(index)]);
    };
    int kept = 0;
    while (holds(kept)) {
        ++kept;
    }
    if (kept == line->count() && kept == std::ssize(commands)) {
        return;
    }
    kept = advise ? 0 : kept;
    while (const std::unique_ptr<QLayoutItem> old{line->takeAt(kept)}) {
        // It may be the very button that has just been pressed.
        old->widget()->setObjectName(QString());
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    for (const std::string& command : std::span(commands).subspan(static_cast<std::size_t>(kept))) {
        QPushButton* added =
            buttonFor(command, advise && command == commands.back() ? "primary" : look);
        line->addWidget(added);
        added->show();
    }
    orderTabs();
}

void Page::setBody(QLayout* body, bool heading) {
    QBoxLayout* contents = column({body});
    QBoxLayout* line = nullptr;
    if (heading) {
        QPushButton* home = buttonFor("home", "quiet");
        home->setAccessibleName(home->text());
        home->setText("‹ " + home->text());
        title_ = label(accessibleName(), "title");
        title_->setWordWrap(false);
        contents->insertLayout(0, line = row({home, title_, Stretch{}}, gap / 2));
    }
    QFrame* centre = box(contents);
    centre->setMaximumSize(210 * gap, 130 * gap);
    QBoxLayout* all = row({centre});
    all->setContentsMargins(2 * gap, gap, 2 * gap, 2 * gap);
    setLayout(all);
    if (heading) {
        line->addLayout(bar_ = row({}, gap / 2));
    }
    orderTabs();
}

bool Page::event(QEvent* event) {
    const bool handled = QWidget::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        fitControls();
        fitTitle();
    }
    return handled;
}

void Page::fitControls() {
    if (crampedAt_ == 0 && isVisible() && layout()->minimumSize().width() > width()) {
        crampedAt_ = layout()->minimumSize().width();
        setStyleSheet("QFrame QPushButton, QLabel[look=pill] { font-size: 13px; padding-left: 4px; "
                      "padding-right: 4px; }"
                      "QFrame QPushButton:focus { padding-left: 2px; padding-right: 2px; }");
    } else if (crampedAt_ != 0 && width() >= crampedAt_) {
        crampedAt_ = 0;
        setStyleSheet({});
    }
}

void Page::fitTitle() {
    if (title_ == nullptr) {
        return;
    }
    int room = width() - 5 * gap;
    for (const auto* each : findChildren<QPushButton*>()) {
        room -= each->property("look") == "quiet" && !each->isHidden()
                    ? each->sizeHint().width() + gap / 2
                    : 0;
    }
    const bool cramped = QFontMetrics(displayFont(24)).horizontalAdvance(accessibleName()) > room;
    title_->setText(accessibleName());
    int longest = 0;
    for (const QString& word : accessibleName().split(' ')) {
        longest = std::max(longest, QFontMetrics(displayFont(15)).horizontalAdvance(word) + 1);
    }
    title_->setMinimumWidth(longest);
    if (title_->wordWrap() != cramped) {
        title_->setWordWrap(cramped);
        title_->setStyleSheet(cramped ? "font-size: 15px" : "");
    }
}

void Page::orderTabs() {
    QWidgetList controls;
    listControls(layout(), controls);
    for (qsizetype index = 1; index < controls.size(); ++index) {
        setTabOrder(controls[index - 1], controls[index]);
    }
}

void Page::openDialog(const app::DialogView& view) {
    QBoxLayout* body = paragraphs(view.lines);
    body->addLayout(dialogForm_ = new FormLayout(view.fields, formActions()));
    if (!view.note.empty()) {
        body->addWidget(label(toQt(view.note), "note"));
    }
    dialogNumber_ = view.number;
    dialog_ = new DialogBox(this, view, body, [this](bool accepted) {
        act([&] { accepted ? presenter_.accept() : presenter_.dismiss(); });
    });
}

} // namespace parlor::desktop
