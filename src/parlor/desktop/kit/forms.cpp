#include <parlor/desktop/kit/forms.hpp>

#include <parlor/desktop/kit/announcer.hpp>

#include <QGridLayout>
#include <QShortcut>
#include <QStyle>

#include <algorithm>

namespace parlor::desktop {

Field::Field(const QString& caption, const QString& text, const QString& placeholder)
    : caption_(label({}, "note")), edit_(new QLineEdit(text)), line_(row({edit_}, gap / 2)),
      error_(label({}, "error")) {
    setLayout(column({caption_, line_, error_}, gap / 2));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setFocusProxy(edit_);
    line_->setStretchFactor(edit_, 1);
    setCaption(caption);
    edit_->setPlaceholderText(placeholder);
    edit_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    edit_->setMinimumWidth(6 * gap);
    error_->hide();
    connect(edit_, &QLineEdit::textChanged, this, [this] { setError({}); });
}

bool Field::claimError() {
    if (!hasError()) {
        return false;
    }
    edit_->setFocus();
    edit_->selectAll();
    announce(this, error_->text());
    return true;
}

void Field::setCaption(const QString& caption) {
    caption_->setText(caption);
    edit_->setAccessibleName(caption);
}

void Field::flank(QPushButton* before, const QList<QPushButton*>& after) {
    line_->insertWidget(0, before);
    for (QPushButton* each : after) {
        line_->addWidget(each);
    }
    edit_->setAlignment(Qt::AlignCenter);
}

void Field::setError(const QString& message) {
    showText(error_, message);
    edit_->setAccessibleDescription(message);
}

bool allValid(std::initializer_list<Field*> fields) {
    return std::ranges::none_of(fields, &Field::claimError);
}

Choice::Choice(const QString& caption, const QStringList& options, int chosen, int perRow) {
    auto* grid = new QGridLayout;
    grid->setSpacing(gap);
    setLayout(column({label(caption, "note"), grid}, gap / 2));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    for (int index = 0; index < options.size(); ++index) {
        auto* option = new QPushButton(options[index]);
        option->setAccessibleDescription(caption);
        option->setCheckable(true);
        option->setChecked(index == chosen);
        option->setAutoDefault(false);
        group_.addButton(option, index);
        grid->addWidget(option, index / perRow, index % perRow);
    }
}

void Choice::explain(const QStringList& meanings) {
    QLabel* meaning = label(meanings[chosen()], "note");
    layout()->addWidget(meaning);
    onChange([meaning, meanings](int index) { meaning->setText(meanings[index]); });
    for (QAbstractButton* option : group_.buttons()) {
        option->setAccessibleDescription(meanings[group_.id(option)]);
    }
}

void Choice::onChange(const std::function<void(int)>& action) {
    connect(&group_, &QButtonGroup::idToggled, this, [action](int index, bool checked) {
        if (checked) {
            action(index);
        }
    });
}

Dialog::Dialog(QWidget* parent, const QString& title, QLayout* body,
               QDialogButtonBox::StandardButtons buttons)
    : QDialog(parent) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* bar = new QDialogButtonBox(buttons);
    // The strut fixes the width, while the height follows the text and any errors.
    QBoxLayout* all = column({label(title, "title"), body, bar}, 2 * gap);
    all->addStrut(50 * gap);
    all->setContentsMargins(3 * gap, 2 * gap, 3 * gap, 2 * gap);
    all->setSizeConstraint(QLayout::SetFixedSize);
    setLayout(all);
    for (QWidget* control : findChildren<QWidget*>()) {
        if (control->inherits("QLineEdit") || control->property("checked").toBool()) {
            control->setFocus();
            break;
        }
    }
    for (QAbstractButton* each : bar->buttons()) {
        each->setIcon({});
        const auto role = bar->buttonRole(each);
        if (role == QDialogButtonBox::YesRole || role == QDialogButtonBox::NoRole) {
            // With nothing to type into, the underlined letter needs no Alt.
            const QKeySequence letter(QKeySequence::mnemonic(each->text())[0].key());
            connect(new QShortcut(letter, this), &QShortcut::activated, each,
                    &QAbstractButton::click);
        }
        if (role == QDialogButtonBox::AcceptRole || role == QDialogButtonBox::YesRole) {
            each->setProperty("look", "primary");
            qobject_cast<QPushButton*>(each)->setDefault(true);
            style()->unpolish(each);
            style()->polish(each);
        }
    }
    connect(bar, &QDialogButtonBox::accepted, this, &Dialog::accept);
    connect(bar, &QDialogButtonBox::rejected, this, &Dialog::reject);
}

} // namespace parlor::desktop
