#include <parlor/desktop/casino/casino_page.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/desktop/kit/announcer.hpp>
#include <parlor/desktop/kit/input_guard.hpp>

#include <QKeyEvent>

namespace parlor::desktop {

CasinoPage::CasinoPage(const CasinoSettings& settings, Archive& archive)
    : Page(tr("Casino Royale")), session_(settings, archive) {
    leave_ = addCommand(tr("&New player"), QKeySequence::New, [this] {
        const QString farewell = tr("The last player left with %1. Winnings less lost wagers: %2.")
                                     .arg(toQt(table().player().money()), toQt(table().net()));
        leave();
        form_->setGreeting(farewell);
        announce(this, farewell);
    });
    QAction* rules = addCommand(tr("&House rules…"), tr("Ctrl+,"), [this] { askHouseRules(); });
    form_ = new SeatForm([this](std::string_view type, const std::string& name, Money money) {
        attempt([&] {
            session_.seat(makePlayer(type, name, money));
            welcome();
        });
    });
    spin_ = button(tr("Spin"), [this] { spin(); }, "primary");
    newPlayer_ = buttonFor(leave_);
    connect(wheel_, &Wheel::picked, controls_, &WagerControls::setNumber);
    connect(controls_, &WagerControls::changed, this,
            [this] { wheel_->setPick(controls_->number()); });

    QBoxLayout* felt = column({name_, wheel_, verdict_, detail_}, 2);
    felt->setStretchFactor(wheel_, 1);
    QBoxLayout* play = column({box(felt, "felt"), row({Stretch{}, balance_, credit_, Stretch{}}),
                               controls_, row({spin_, newPlayer_})});
    play->setStretch(0, 1);
    play_ = box(play);
    setBody(column({form_, play_, notice()}));
    addToHeading(rules);
    orderTabs();
    leave();
}

QString CasinoPage::help() const {
    return tr("Bring play money to the table, pick a number, wager on it and spin. A miss loses "
              "the wager. %1\n\n"
              "A basic player has a low limit, and leaves when broke. A premium player may wager "
              "everything, and "
              "draws on a line of credit when broke. Credit is never counted as winnings.\n\n"
              "Click the wheel or type to pick a number. Enter spins, and any key stops the wheel "
              "early "
              "without changing the result.")
        .arg(houseRules());
}

QString CasinoPage::houseRules() const {
    const HouseRules& rules = table().rules();
    return tr("A spin draws %1 of %2 numbers, and a hit pays %3 to 1.")
        .arg(rules.draws())
        .arg(rules.pockets())
        .arg(rules.payout());
}

void CasinoPage::enter() {
    if (!table().hasPlayer()) {
        form_->setFocus();
    } else if (table().canPlay()) {
        spin_->setFocus();
    } else {
        newPlayer_->setFocus();
    }
}

bool CasinoPage::resume() {
    wheel_->motion().finish();
    const bool resumed = session_.resume();
    if (resumed) {
        welcome();
    }
    return resumed;
}

void CasinoPage::abandon() { leave(); }

void CasinoPage::keyPressEvent(QKeyEvent* event) {
    const bool digit = !event->text().isEmpty() && event->text().front().isDigit();
    if (table().canPlay() && isEnter(event->key())) {
        spin();
    } else if (table().canPlay() && digit) {
        controls_->startNumber(event->text());
    } else {
        event->ignore();
    }
}

void CasinoPage::welcome() {
    form_->hide();
    play_->show();
    leave_->setEnabled(true);
    name_->setWords(toQt(table().player().name()));
    wheel_->reset(table().rules().pockets());
    refresh();
    wheel_->setPick(controls_->number());
    enter();
}

void CasinoPage::leave() {
    wheel_->motion().finish();
    session_.leave();
    play_->hide();
    form_->show();
    leave_->setEnabled(false);
    enter();
}

void CasinoPage::askHouseRules() {
    const HouseRules& now = table().rules();
    auto* highest = new Field(tr("Highest number on the wheel"), QString::number(now.highest()));
    auto* draws = new Field(tr("Winning numbers in each spin"), QString::number(now.draws()));
    auto* payout = new Field(tr("Times the wager that a hit wins"), QString::number(now.payout()));
    auto* dialog =
        new Dialog(this, tr("House rules"),
                   column({highest, draws, payout,
                           label(tr("New rules open a new table, with a new player."), "note")}),
                   QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    highest->setFocus();
    const auto read = [=] {
        // Each field is judged by making rules in which only it can be wrong.
        const auto top = highest->read(
            [](std::string_view text) { return HouseRules(1, readInteger(text), 1).highest(); });
        const auto count = draws->read([&](std::string_view text) {
            return HouseRules(1, top.value_or(HouseRules::maxHighest), readInteger(text)).draws();
        });
        const auto times = payout->read(
            [](std::string_view text) { return HouseRules(readInteger(text), 1, 1).payout(); });
        return allValid({highest, draws, payout}) ? std::optional(HouseRules(*times, *top, *count))
                                                  : std::nullopt;
    };
    dialog->ask(read, [this](const HouseRules& rules) {
        if (rules != table().rules()) {
            leave();
            session_.setRules(rules);
        }
    });
}

void CasinoPage::spin() {
    if (wheel_->motion().running()) {
        wheel_->motion().finish();
        return;
    }
    if (const auto choice = controls_->read()) {
        attempt([&] {
            const Spin spin = session_.spin(choice->first, choice->second);
            spin_->setText(tr("Stop the wheel"));
            verdict_->setText(tr("The wheel is spinning…"));
            detail_->setText(tr("%1 on %2").arg(toQt(spin.wager)).arg(spin.guess));
            wheel_->spin(spin.numbers, [this] { refresh(); });
        });
    }
}

void CasinoPage::refresh() {
    const Player& player = table().player();
    showSpin();
    balance_->setText(tr("Play money: %1").arg(toQt(player.money())));
    showText(credit_, player.creditDrawn() == Money()
                          ? QString()
                          : tr("Credit drawn: %1").arg(toQt(player.creditDrawn())));
    controls_->followTable();
    controls_->setEnabled(table().canPlay());
    spin_->setEnabled(table().canPlay());
    spin_->setText(table().lastSpin().numbers.empty() ? tr("Spin") : tr("Spin again"));
    if (!table().canPlay() && isVisible()) {
        enter();
    }
    announce(this, QStringList{verdict_->text(), detail_->text(), balance_->text(), credit_->text()}
                       .join('\n')
                       .trimmed());
}

void CasinoPage::showSpin() {
    const Spin& spin = table().lastSpin();
    if (spin.numbers.empty()) {
        verdict_->setText(tr("Place your wager"));
        detail_->setText(houseRules());
        return;
    }
    QStringList numbers;
    for (const int number : spin.numbers) {
        numbers << QString::number(number);
    }
    QString detail =
        (numbers.size() == 1 ? tr("The winning number is %1.") : tr("The winning numbers are %1."))
            .arg(numbers.join(", "));
    if (numbers.size() > 12) { // Too many to read; the wheel shows a ball on each.
        detail = (spin.hit ? tr("%1 is one of the %2 winning numbers.")
                           : tr("%1 is not one of the %2 winning numbers."))
                     .arg(spin.guess)
                     .arg(numbers.size());
    }
    if (spin.credit != Money()) {
        detail += ' ' + tr("Your line of credit gives you %1.").arg(toQt(spin.credit));
    } else if (!table().canPlay()) {
        detail += ' ' + tr("You are out of money.");
    }
    verdict_->setText(spin.hit ? tr("You win %1!").arg(toQt(spin.gain))
                               : tr("You lose %1.").arg(toQt(spin.wager)));
    detail_->setText(detail);
}

} // namespace parlor::desktop
