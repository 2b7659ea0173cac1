#include <parlor/desktop/kit/dialog_box.hpp>

#include <parlor/desktop/kit/keys.hpp>

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QStyle>

namespace parlor::desktop {

DialogBox::DialogBox(QWidget* parent, const app::DialogView& view, QLayout* body,
                     std::function<void(bool)> answer)
    : QDialog(parent), answer_(std::move(answer)) {
    setWindowTitle(toQt(view.title));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* bar = new QDialogButtonBox;
    // The strut fixes the width, while the height follows the text and any errors.
    QBoxLayout* all = column({label(toQt(view.title), "title"), body, bar}, 2 * gap);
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

    const bool question = view.question;
    const auto add = [&](const std::string& name, QDialogButtonBox::ButtonRole role) {
        QPushButton* added = bar->addButton(question ? '&' + toQt(name) : toQt(name), role);
        if (question) {
            answers_ << added;
        }
        return added;
    };
    QPushButton* yes =
        view.accept.empty()
            ? nullptr
            : add(view.accept, question ? QDialogButtonBox::YesRole : QDialogButtonBox::AcceptRole);
    QPushButton* no =
        add(view.dismiss, question ? QDialogButtonBox::NoRole : QDialogButtonBox::RejectRole);
    if (QPushButton* primary = view.cautious ? no : yes) {
        primary->setProperty("look", "primary");
        primary->setDefault(true);
        style()->unpolish(primary);
        style()->polish(primary);
    }
    if (const auto& parcel = view.parcel) {
        QPushButton* copy = bar->addButton(toQt(parcel->copy), QDialogButtonBox::ActionRole);
        connect(copy, &QPushButton::clicked, this, [copy, given = *parcel] {
            QGuiApplication::clipboard()->setText(toQt(given.text));
            copy->setText(toQt(given.copied));
        });
    }
    if (view.cautious || view.parcel) {
        no->setFocus();
    }
    connect(bar, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(bar, &QDialogButtonBox::rejected, this, &QDialog::reject);
    open();
}

void DialogBox::keyPressEvent(QKeyEvent* event) {
    for (const QString& key : {event->text(), latinText(*event)}) {
        for (QPushButton* each : answers_) {
            if (!key.isEmpty() && each->text().mid(1, 1).compare(key, Qt::CaseInsensitive) == 0) {
                each->click();
                return;
            }
        }
    }
    QDialog::keyPressEvent(event);
}

void DialogBox::done(int result) {
    if (result == Rejected) {
        withdraw();
    }
    if (answer_) {
        answer_(result == Accepted);
    }
}

} // namespace parlor::desktop
