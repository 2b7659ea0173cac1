#include <parlor/desktop/casino/casino_page.hpp>

#include <parlor/desktop/casino/house_rules_dialog.hpp>
#include <parlor/desktop/kit/announcer.hpp>
#include <parlor/desktop/kit/input_guard.hpp>
#include <parlor/text/casino.hpp>

#include <QKeyEvent>

namespace parlor::desktop {

CasinoPage::CasinoPage(const app::CasinoSettings& settings, app::Archive& archive)
    : Page(tr("Casino Royale")), session_(settings, archive) {
    leave_ = addCommand(tr("&New player"), QKeySequence::New, [this] {
        const QString farewell =
            tr("The last player left with %1.").arg(toQt(table().player().money())) + ' ' +
            translated(text::describeLedger({}, session_.ledger()));
        leave();
        form_->setGreeting(farewell);
        announce(this, farewell);
    });
    QAction* rules = addCommand(tr("&House rules…"), tr("Ctrl+,"), [this] { changeRules(); });
    form_ = new SeatForm([this](std::string_view type, const std::string& name, Money money) {
        attempt([&] {
            session_.seat(makePlayer(type, name, money));
            welcome();
        });
    });
    spin_ = button(tr("Spin"), [this] { spin(); }, "primary");
    newPlayer_ = buttonFor(leave_);
    connect(wheel_, &Wheel::picked, controls_, &WagerControls::setNumber);
    connect(controls_, &WagerControls::changed, this, [this] {
        wheel_->setPick(controls_->number());
        showOdds();
    });

    QBoxLayout* felt = column({name_, wheel_, verdict_, detail_}, 2);
    felt->setStretchFactor(wheel_, 1);
    felt_ = box(felt, "felt");
    chartCard_ = box(column({chart_, chartNote_}), "card");
    chartButton_ = button(tr("Chart"), [this] { arrange(); });
    chartButton_->setCheckable(true);
    QBoxLayout* stage = row({felt_, chartCard_});
    stage->setStretch(0, 6);
    stage->setStretch(1, 5);
    QBoxLayout* play = column({stage, row({Stretch{}, balance_, credit_, Stretch{}}), controls_,
                               odds_, row({spin_, chartButton_, newPlayer_})});
    play->setStretch(0, 1);
    play_ = box(play);
    setBody(column({form_, play_, notice()}));
    addToHeading(
        addCommand(tr("&Odds"), tr("Ctrl+O"), [this] { emit oddsRequested(table().rules()); }));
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
        .arg(describeRules(table().rules()));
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

void CasinoPage::changeRules() {
    askHouseRules(this, table().rules(), tr("New rules open a new table, with a new player."),
                  [this](const HouseRules& rules) {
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
            chartButton_->setChecked(false);
            arrange();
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
    showOdds();
    showChart();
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
        detail_->setText(describeRules(table().rules()));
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

void CasinoPage::showOdds() {
    const auto wager = controls_->allowedWager();
    odds_->setText(wager ? translated(text::describeWager({}, table().rules(), *wager))
                         : QString());
}

void CasinoPage::showChart() {
    const auto start = static_cast<double>(table().bankroll().cents());
    QList<Series> lines{{tr("Balance less credit"), {}}, {tr("Expected"), {}}};
    for (const auto& [spins, net, expected] : session_.ledger().entries()) {
        lines[0].points << QPointF(static_cast<double>(spins),
                                   start + static_cast<double>(net.cents()));
        lines[1].points << QPointF(static_cast<double>(spins), start + expected);
    }
    chart_->setSeries(lines);
    chartNote_->setText(translated(text::describeLedger({}, session_.ledger())));
    chart_->describe(tr("The balance against the expected line. %1").arg(chartNote_->text()));
}

void CasinoPage::arrange() {
    const bool wide = width() >= 90 * gap;
    chartButton_->setHidden(wide);
    felt_->setVisible(wide || !chartButton_->isChecked());
    chartCard_->setVisible(wide || chartButton_->isChecked());
}

void CasinoPage::resizeEvent(QResizeEvent* event) {
    Page::resizeEvent(event);
    arrange();
}

} // namespace parlor::desktop
