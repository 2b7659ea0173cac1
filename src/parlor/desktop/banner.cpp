#include <parlor/desktop/banner.hpp>

#include <parlor/desktop/kit/announcer.hpp>

namespace parlor::desktop {

Banner::Banner(const QString& actionName, const std::function<void()>& action) {
    setProperty("look", "banner");
    QBoxLayout* all = row({});
    all->setContentsMargins(2 * gap, gap / 2, gap, gap / 2);
    all->addWidget(message_, 1);
    if (action) {
        all->addWidget(button(actionName, action, "primary"));
    }
    all->addWidget(button(tr("Dismiss"), [this] { hide(); }, "quiet"));
    setLayout(all);
    hide();
}

void Banner::say(const QString& message) {
    message_->setText(message);
    show();
    announce(this, message);
}

} // namespace parlor::desktop
