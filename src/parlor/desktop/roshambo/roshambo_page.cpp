#include <parlor/desktop/roshambo/roshambo_page.hpp>

#include <parlor/desktop/kit/announcer.hpp>
#include <parlor/desktop/kit/forms.hpp>
#include <parlor/text/roshambo.hpp>
#include <parlor/text/tells.hpp>

#include <QKeyEvent>

namespace parlor::desktop {

RoShamBoPage::RoShamBoPage(const app::RoShamBoSettings& settings, app::Archive& archive)
    : Page(tr("RoShamBo")), session_(settings, archive), fixedBet_(settings.bet) {
    const auto restart = [this] { newGame(session_.settings()); };
    again_ = button(tr("Play again"), restart, "primary");
    QBoxLayout* buttons = row({});
    for (const Move move : allMoves) {
        auto* each = new MoveButton(move);
        connect(each, &QPushButton::clicked, this, [this, move] { attempt([&] { play(move); }); });
        buttons->addWidget(each);
        moves_.at(static_cast<std::size_t>(move)) = each;
    }
    opponent_ = button({}, [this] { askOptions(); }, "onFelt");
    opponent_->setAccessibleDescription(tr("Choose an opponent and a finish line"));
    QBoxLayout* duel =
        row({column({user_, label(tr("You"), "note", Qt::AlignCenter)}, 0),
             column({computer_, label(tr("Computer"), "note", Qt::AlignCenter)}, 0)});
    QBoxLayout* body = column(
        {box(column({row({Stretch{}, opponent_, Stretch{}}), duel, verdict_, reason_}, 0), "felt"),
         notice(), revealed_, row({Stretch{}, wins_, losses_, ties_, goal_, Stretch{}}),
         row({Stretch{}, stake_, balance_, Stretch{}}), strip_, buttons, again_});
    body->setStretch(0, 1);
    setBody(body);
    addToHeading(addCommand(tr("Your &tells"), tr("Ctrl+T"), [this] { showTells(); }));
    addToHeading(addCommand(tr("&New game"), QKeySequence::New, restart));
    addCommand(tr("&Options…"), tr("Ctrl+,"), [this] { askOptions(); });
    orderTabs();
    revealed_->hide();
    refresh();
}

QString RoShamBoPage::help() const {
    return tr("Rock crushes scissors, paper covers rock, and scissors cut paper. Equal moves tie. "
              "The computer chooses without seeing your move.\n\n"
              "Press a button, or R, P or S. The strip shows your latest matches, with your move "
              "on top.\n\n"
              "A bet is play money: you gain the stake on each win and lose it on each loss. "
              "The Opponent button picks a rival and a finish line, and Your tells shows the "
              "patterns that a rival could use.");
}

void RoShamBoPage::enter() {
    (session_.winner() ? again_ : moves_.front())->setFocus();
    if (!std::exchange(betOffered_, true) && !fixedBet_) {
        offerBet();
    }
}

bool RoShamBoPage::resume() {
    const bool resumed = session_.resume();
    betOffered_ = betOffered_ || resumed;
    refresh();
    return resumed;
}

void RoShamBoPage::abandon() { newGame(session_.settings()); }

void RoShamBoPage::keyPressEvent(QKeyEvent* event) {
    for (MoveButton* each : moves_) {
        if (event->text().toUpper() == each->key() && !event->isAutoRepeat()) {
            each->click();
            return;
        }
    }
    Page::keyPressEvent(event);
}

void RoShamBoPage::newGame(app::RoShamBoSettings settings) {
    const bool untold = !session_.recent().empty() && !session_.winner();
    const QString secret = untold ? toQt(text::describeHabit({}, session_.reveal())) : QString();
    settings.bet = fixedBet_;
    session_.newGame(settings);
    betOffered_ = false;
    notice()->hide();
    refresh();
    showText(revealed_, secret.isEmpty() ? secret : tr("Last game: %1").arg(secret));
    announce(this, QStringList{tr("New game."), balance_->text(), revealed_->text()}.join(' '));
    enter();
}

void RoShamBoPage::offerBet() {
    const QString question = tr("Would you like to bet play money on every match?");
    QBoxLayout* body = column({label(question)});
    if (!revealed_->text().isEmpty()) { // The dialog would cover it.
        body->insertWidget(0, label(revealed_->text(), "hint"));
    }
    auto* dialog =
        new Dialog(this, tr("Care for a bet?"), body, QDialogButtonBox::Yes | QDialogButtonBox::No);
    connect(dialog, &QDialog::accepted, this, &RoShamBoPage::askStake);
    dialog->open();
}

void RoShamBoPage::askStake() {
    auto* amount = new Field(tr("Amount to bet on each match"), {}, tr("Such as 2.50"));
    auto* dialog = new Dialog(this, tr("Name your stake"), column({amount}),
                              QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    connect(dialog, &QDialog::accepted, this, [this, amount] {
        app::RoShamBoSettings settings = session_.settings();
        settings.bet = amount->read(readBet);
        session_.newGame(settings);
        refresh();
        if (settings.bet) {
            announce(this, stake_->text() + ". " + balance_->text());
        } else {
            notify(tr("That amount was not valid; playing for fun."));
        }
    });
    dialog->open();
}

void RoShamBoPage::askOptions() {
    const auto firstTo = session_.settings().firstTo;
    QStringList names;
    QStringList summaries;
    for (const roshambo::opponents::OpponentKind& kind : roshambo::opponents::opponentKinds()) {
        names << translated(kind.name);
        summaries << translated(text::introduce({}, kind.name).summary);
    }
    auto* opponent = new Choice(tr("Opponent"), names,
                                static_cast<int>(session_.settings().opponent -
                                                 roshambo::opponents::opponentKinds().data()));
    opponent->explain(summaries);
    auto* finish = new Field(tr("Wins that take the game"),
                             firstTo ? QString::number(*firstTo) : QString(), tr("No finish line"));
    auto* dialog =
        new Dialog(this, tr("RoShamBo options"),
                   column({opponent, finish, label(tr("OK starts a new game."), "note")}),
                   QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    const auto read = [this, opponent, finish] {
        app::RoShamBoSettings settings = session_.settings();
        settings.opponent =
            &roshambo::opponents::opponentKinds()[static_cast<std::size_t>(opponent->chosen())];
        settings.firstTo = finish->readIfFilled(app::readFirstTo);
        return allValid({finish}) ? std::optional(settings) : std::nullopt;
    };
    dialog->ask(read, [this](const app::RoShamBoSettings& settings) { newGame(settings); });
}

void RoShamBoPage::showTells() {
    QBoxLayout* list = column({});
    for (const std::string& sentence : text::describeTells({}, session_.tells())) {
        list->addWidget(box(column({label(translated(sentence))}), "card"));
    }
    list->addWidget(
        label(tr("A pattern is shown only when chance is a poor explanation for it."), "note"));
    (new Dialog(this, tr("Your tells"), list))->open();
}

void RoShamBoPage::play(Move move) {
    const Match match = session_.play(move);
    refresh(true);
    showText(revealed_,
             session_.winner() ? toQt(text::describeHabit({}, session_.reveal())) : QString());
    QStringList news{tr("The computer plays %1.").arg(titleOf(match.computer)),
                     verdict_->text(),
                     reason_->text(),
                     wins_->text() + ',',
                     losses_->text() + ',',
                     ties_->text() + '.'};
    if (session_.game().isBetting()) {
        news << balance_->text();
    }
    announce(this, (news << revealed_->text()).join(' '));
    if (session_.winner()) {
        again_->setFocus();
    }
}

void RoShamBoPage::refresh(bool animate) {
    const RoShamBo& game = session_.game();
    const auto& recent = session_.recent();
    const auto latest = recent.empty() ? std::nullopt : std::optional(recent.back());
    user_->setMatch(latest, animate);
    computer_->setMatch(latest, animate);
    strip_->setMatches(recent);
    showOutcome(latest);

    opponent_->setText(tr("Opponent: %1…").arg(translated(session_.settings().opponent->name)));
    wins_->setText(tr("Wins: %1").arg(game.userWins()));
    losses_->setText(tr("Losses: %1").arg(game.computerWins()));
    ties_->setText(tr("Ties: %1").arg(game.ties()));
    const auto firstTo = session_.settings().firstTo;
    showText(goal_, firstTo ? tr("First to %1").arg(*firstTo) : QString());
    showText(stake_, game.isBetting() ? tr("Stake: %1").arg(toQt(game.betAmount())) : QString());
    showText(balance_, game.isBetting() ? tr("Balance: %1").arg(toQt(game.balance())) : QString());

    const bool over = session_.winner().has_value();
    again_->setVisible(over);
    for (MoveButton* each : moves_) {
        each->setEnabled(!over);
        each->setVisible(!over);
    }
}

void RoShamBoPage::showOutcome(std::optional<Match> latest) {
    if (!latest) {
        verdict_->setText(tr("Your move"));
        reason_->setText(tr("Choose below, or press R, P or S."));
        return;
    }
    reason_->setText(translated(reasonFor(*latest)));
    if (const auto winner = session_.winner()) {
        verdict_->setText(winner == Outcome::UserWin ? tr("You take the game!")
                                                     : tr("The computer takes the game."));
    } else {
        verdict_->setText(translated(verdictOn(outcomeOf(*latest))));
    }
}

} // namespace parlor::desktop
