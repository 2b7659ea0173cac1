#include <parlor/desktop/fermi/fermi_page.hpp>

#include <parlor/cli/clock.hpp>
#include <parlor/desktop/fermi/fermi_options.hpp>
#include <parlor/desktop/fermi/review_dialog.hpp>
#include <parlor/desktop/kit/announcer.hpp>
#include <parlor/desktop/kit/forms.hpp>
#include <parlor/desktop/kit/input_guard.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/coach.hpp>
#include <parlor/text/fermi.hpp>

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace parlor::desktop {

FermiPage::FermiPage(const app::FermiSettings& settings, app::Archive& archive)
    : Page(tr("Fermi")), session_(settings, archive) {
    const auto restart = [this] { newGame(session_.settings()); };
    QAction* another = addCommand(tr("&New game"), QKeySequence::New, restart);
    QAction* daily = addCommand(tr("&Daily"), tr("Ctrl+D"), [this] { playDaily(); });
    hint_ = addCommand(tr("&Hint"), tr("Ctrl+H"), [this] { hint(); });
    review_ = addCommand(tr("&Review"), tr("Ctrl+R"), [this] { review(); });
    undo_ = addCommand(tr("&Undo"), QKeySequence::Undo, [this] { undo(); });
    share_ = addCommand(tr("&Share"), QKeySequence::Copy, [this] { share(); });
    giveUp_ = addCommand(tr("&Give up"), tr("Ctrl+G"), [this] { giveUp(); });
    QAction* options = addCommand(tr("&Options…"), tr("Ctrl+,"), [this] {
        askFermiOptions(this, session_.settings(), true,
                        [this](const app::FermiSettings& chosen) { newGame(chosen); });
    });
    connect(keypad_, &Keypad::pressed, this, &FermiPage::addDigit);

    QPushButton* erase = button(tr("Delete"), [this] { deleteDigit(); });
    erase->setAutoDefault(false);
    allowRapidClicks(erase);
    playing_ =
        box(column({keypad_, row({buttonFor(giveUp_), buttonFor(undo_), buttonFor(hint_), erase,
                                  button(tr("Guess"), [this] { submit(); }, "primary")})}));
    again_ = button(tr("Play again"), restart, "primary");
    finished_ = box(row({again_, buttonFor(review_), buttonFor(share_)}));
    QBoxLayout* body = column({modeTabs(this, Screen::Fermi),
                               box(row({secret_, column({status_, detail_}, 0)}, 2 * gap), "felt"),
                               board_, legend_, advice_, notice(), playing_, finished_});
    body->setStretchFactor(board_, 1);
    setBody(body);
    addToHeading(daily);
    addToHeading(another);
    addToHeading(options);
    orderTabs();
    advise({});
    refresh();
}

QString FermiPage::help() const {
    return translated(text::explainRules(
               {}, puzzle().rules(),
               text::wordsFor({}, puzzle().rules(), session_.settings().words))) +
           "\n\n" +
           tr("Type the digits and press Enter, or use the keypad, which shows the best clue that "
              "each digit has earned.");
}

void FermiPage::enter() { (puzzle().over() ? again_ : board_->entry())->setFocus(); }

bool FermiPage::resume() {
    const bool resumed = session_.resume();
    advise({});
    draft_.clear();
    refresh();
    return resumed;
}

void FermiPage::abandon() { newGame(session_.settings()); }

void FermiPage::keyPressEvent(QKeyEvent* event) {
    const int digit = event->text().isEmpty() ? -1 : event->text().front().digitValue();
    if (puzzle().over()) {
        Page::keyPressEvent(event);
    } else if (digit >= 0) {
        addDigit(digit);
        enter();
    } else if (event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Delete) {
        deleteDigit();
    } else if (isEnter(event->key())) {
        submit();
    } else {
        event->ignore();
    }
}

void FermiPage::addDigit(int digit) {
    attempt([&] {
        Code longer = draft_;
        longer.push_back(puzzle().rules().checkDigit(digit));
        if (std::ssize(longer) > puzzle().rules().length()) {
            puzzle().rules().checkGuess(longer); // Refuses it, with the reason.
        }
        draft_ = longer;
        refresh();
        board_->announceEntry();
    });
}

void FermiPage::deleteDigit() {
    if (!draft_.empty()) {
        draft_.pop_back();
    }
    notice()->hide();
    refresh();
    board_->announceEntry();
}

void FermiPage::submit() {
    attempt([&] {
        session_.guess(draft_);
        draft_.clear();
        refresh();
        report(board_->revealLatest() + '.');
    });
}

void FermiPage::giveUp() {
    attempt([&] {
        session_.giveUp();
        report();
    });
}

void FermiPage::newGame(const app::FermiSettings& settings, std::optional<Date> daily) {
    attempt([&] {
        session_.newGame(settings, daily);
        draft_.clear();
        report();
    });
}

void FermiPage::playDaily() {
    if (!session_.playingTodaysDaily()) {
        newGame(session_.settings(), cli::localDate());
    }
    enter();
}

void FermiPage::undo() {
    attempt([&] {
        session_.undo();
        report(tr("Your last guess is taken back. This game now counts as assisted."));
    });
}

void FermiPage::hint() {
    attempt([&] {
        const auto work = session_.askHint();
        advise(tr("Thinking…"));
        worker_.start(work, [this](const fermi::solver::Hint& found) {
            QStringList sentences;
            for (const std::string& sentence : text::describeHint({}, found)) {
                sentences << translated(sentence);
            }
            draft_ = draft_.empty() ? found.guess : draft_;
            refresh();
            advise(sentences.join(' '));
            announce(this, advice_->text());
        });
        enter();
    });
}

void FermiPage::review() {
    advise(tr("Thinking…"));
    worker_.start(app::reviewJob(puzzle()),
                  [this](const std::vector<fermi::solver::TurnReview>& reviews) {
                      advise({});
                      if (isVisible()) {
                          showReview(this, reviews);
                      }
                  });
}

void FermiPage::advise(const QString& text) {
    worker_.cancel();
    showText(advice_, text);
    legend_->setVisible(text.isEmpty());
}

void FermiPage::share() {
    const QString text = toQt(session_.share({}));
    QGuiApplication::clipboard()->setText(text);
    (new Dialog(this, tr("Copied to the clipboard"), column({box(column({label(text)}), "card")})))
        ->open();
}

void FermiPage::refresh() {
    const ClueWords words = text::wordsFor({}, puzzle().rules(), session_.settings().words);
    const FermiRules& rules = puzzle().rules();
    const bool over = puzzle().over();
    secret_->setSecret(rules.length(), over ? puzzle().secret() : Code(),
                       puzzle().status() == fermi::Puzzle::Status::Won);
    board_->setGame(rules, words, puzzle().turns(), over ? std::nullopt : std::optional(draft_));
    legend_->setWords(words);
    keypad_->setGame(rules, words, puzzle().turns());
    playing_->setVisible(!over);
    finished_->setVisible(over);
    giveUp_->setEnabled(!over);
    undo_->setEnabled(!over && !puzzle().turns().empty());
    share_->setEnabled(over);
    hint_->setEnabled(!over);
    review_->setEnabled(over && !puzzle().turns().empty());
    board_->setRoom(over ? 0 : puzzle().guessesLeft().value_or(INT_MAX) - 1);
    showStatus();
}

void FermiPage::showStatus() {
    const auto guesses = puzzle().turns().size();
    const auto limit = puzzle().maxGuesses();
    const QString secret = spaced(puzzle().secret());
    switch (puzzle().status()) {
    case fermi::Puzzle::Status::Playing:
        status_->setText(limit ? tr("Guess %1 of %2").arg(guesses + 1).arg(*limit)
                               : tr("Guess %1").arg(guesses + 1));
        detail_->setText(tr("Find %1.").arg(secretPhrase(puzzle().rules())));
        if (const auto daily = session_.settings().daily) {
            status_->setText(tr("%1 · Daily %2").arg(status_->text(), toQt(daily->toString())));
        }
        break;
    case fermi::Puzzle::Status::Won:
        status_->setText(session_.assisted() ? tr("You win! (assisted)") : tr("You win!"));
        detail_->setText(guesses == 1 ? tr("You found it at the first guess.")
                                      : tr("You found it in %1 guesses.").arg(guesses));
        break;
    case fermi::Puzzle::Status::Lost:
    case fermi::Puzzle::Status::GaveUp:
        status_->setText(puzzle().status() == fermi::Puzzle::Status::Lost ? tr("Out of guesses")
                                                                          : tr("You gave up"));
        detail_->setText(tr("The secret was %1.").arg(secret));
        break;
    }
}

void FermiPage::report(const QString& news) {
    advise({});
    refresh();
    enter();
    QStringList parts{news, status_->text()};
    if (puzzle().over() || puzzle().turns().empty()) {
        parts << detail_->text();
    }
    announce(this, parts.join('\n').trimmed());
}

} // namespace parlor::desktop
