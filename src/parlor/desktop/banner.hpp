/// @file
/// A message across the top of the window.
#pragma once

#include <parlor/desktop/kit/widgets.hpp>

namespace parlor::desktop {

/// A message with buttons beside it, which is hidden while there is nothing to say.
class Banner : public QFrame {
public:
    /// Makes a hidden banner.
    explicit Banner(const QList<QPushButton*>& buttons) {
        setProperty("look", "banner");
        QBoxLayout* all = row({});
        all->setContentsMargins(2 * gap, gap / 2, gap, gap / 2);
        all->addWidget(message_, 1);
        for (QPushButton* each : buttons) {
            all->addWidget(each);
        }
        setLayout(all);
        hide();
    }

    /// Shows a message, or hides the banner if that is empty.
    void draw(const std::string& message) {
        message_->setText(toQt(message));
        setHidden(message.empty());
    }

private:
    QLabel* message_ = label({}, "note");
};

} // namespace parlor::desktop
