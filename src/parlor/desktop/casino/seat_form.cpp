#include <parlor/desktop/casino/seat_form.hpp>

#include <parlor/casino/basic_player.hpp>
#include <parlor/casino/premium_player.hpp>
#include <parlor/casino/table.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/desktop/kit/input_guard.hpp>
#include <parlor/desktop/kit/painting.hpp>

#include <QKeyEvent>

namespace parlor::desktop {

SeatForm::SeatForm(Seat seat) : seat_(std::move(seat)) {
    type_->explain({tr("Wagers at most %1 on a spin.").arg(toQt(BasicPlayer().bettingLimit())),
                    tr("Wagers anything, and gets %1 of credit when broke.")
                        .arg(toQt(PremiumPlayer().lineOfCredit()))});

    auto* art = new Picture("casino", tr("A wheel and a chip"), 84);
    art->setMaximumSize(260, 260);
    QBoxLayout* welcome =
        column({Stretch{}, label(tr("Take a seat"), "title"), greeting_, Stretch{}}, 0);
    QBoxLayout* banner = row({art, welcome}, 2 * gap);
    banner->setStretch(0, 2);
    banner->setStretch(1, 3);
    QBoxLayout* all = column({box(banner, "felt"), box(column({name_, money_, type_}), "card"),
                              button(tr("Sit down"), [this] { submit(); }, "primary")});
    all->setStretch(0, 1);
    setLayout(all);
    setFocusProxy(name_);
}

void SeatForm::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(isEnter(event->key()));
    if (event->isAccepted()) {
        submit();
    }
}

void SeatForm::submit() {
    const auto name = name_->read(readName);
    const auto money =
        money_->read([](std::string_view text) { return Table::checkBankroll(readMoney(text)); });
    if (allValid({name_, money_})) {
        seat_(type_->chosen() == 0 ? Player::BASIC : Player::PREMIUM, *name, *money);
        name_->edit()->clear();
        money_->edit()->clear();
    }
}

} // namespace parlor::desktop
