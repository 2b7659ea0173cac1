#include <parlor/desktop/fermi/assist_page.hpp>

#include <parlor/app/fermi/coach_jobs.hpp>
#include <parlor/desktop/fermi/fermi_options.hpp>
#include <parlor/desktop/kit/announcer.hpp>
#include <parlor/desktop/kit/input_guard.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/coach.hpp>
#include <parlor/text/fermi.hpp>

#include <QKeyEvent>

#include <span>

namespace parlor::desktop {

AssistPage::AssistPage(const app::FermiSettings& settings)
    : Page(tr("Fermi")), settings_(settings), session_(settings.rules) {
    QAction* another =
        addCommand(tr("&New game"), QKeySequence::New, [this] { newGame(settings_); });
    undo_ = addCommand(tr("&Undo"), QKeySequence::Undo, [this] {
        session_.undo();
        refresh();
    });
    QAction* options = addCommand(tr("&Options…"), tr("Ctrl+,"), [this] {
        askFermiOptions(this, settings_, false,
                        [this](const app::FermiSettings& chosen) { newGame(chosen); });
    });
    guess_->setFixedWidth(10 * gap);
    QBoxLayout* keys = row({guess_}, gap / 2);
    for (ClueKey*& key : clues_) {
        keys->addWidget(key = new ClueKey(keys->count()));
    }
    editor_ = box(keys);
    submit_ = button(tr("Give the clues"), [this] { submit(); }, "primary");
    QBoxLayout* body =
        column({modeTabs(this, Screen::Assist), box(column({status_, detail_}, 0), "felt"), board_,
                corrections_, editor_, notice(), row({buttonFor(undo_), submit_})});
    body->setStretchFactor(board_, 1);
    setBody(body);
    addToHeading(another);
    addToHeading(options);
    refresh();
}

QString AssistPage::help() const {
    return tr("Think of %1, or copy the clues from a game elsewhere.\n\n"
              "Press each clue's button until it is right, or type F, P or N for a digit in the "
              "right place, in the wrong place, "
              "or not in the secret. Enter gives the clues. You can type a guess of your own over "
              "the computer's.\n\n"
              "If the clues contradict each other, you are shown which turns could be mistaken.")
        .arg(secretPhrase(settings_.rules));
}

void AssistPage::enter() {
    if (!editor_->isHidden()) {
        clues_.front()->setFocus();
    } else if (!corrections_->isEmpty()) {
        corrections_->itemAt(0)->widget()->setFocus();
    } else {
        setFocus();
    }
}

void AssistPage::keyPressEvent(QKeyEvent* event) {
    const qsizetype clue =
        event->text().isEmpty() ? -1 : QString("fpn").indexOf(event->text().toLower());
    const auto focused = std::ranges::find(clues_, focusWidget());
    if (isEnter(event->key()) && !editor_->isHidden()) {
        submit();
    } else if (clue >= 0 && focused != clues_.end()) {
        (*focused)->setClue(static_cast<Clue>(clue));
        clues_
            .at(static_cast<std::size_t>((focused - clues_.begin() + 1) % settings_.rules.length()))
            ->setFocus();
    } else {
        event->ignore();
    }
}

void AssistPage::newGame(const app::FermiSettings& settings) {
    settings_ = settings;
    session_ = app::AssistSession(settings.rules);
    refresh();
}

void AssistPage::submit() {
    attempt([this] {
        Turn turn{readCode(guess_->edit()->text().toStdString()), {}};
        for (const ClueKey* key :
             std::span(clues_).first(static_cast<std::size_t>(settings_.rules.length()))) {
            turn.answer.push_back(key->clue());
        }
        session_.enter(editing_, turn);
        refresh();
    });
}

void AssistPage::refresh() {
    worker_.cancel();
    const auto& turns = session_.turns();
    board_->setGame(settings_.rules, text::wordsFor({}, settings_.rules, settings_.words), turns,
                    std::nullopt);
    board_->setRoom(session_.solved() ? 0 : INT_MAX);
    undo_->setEnabled(!turns.empty());
    editor_->hide();
    submit_->setEnabled(false);
    clear(corrections_);
    for (const std::size_t index : session_.suspects()) {
        QPushButton* correct = button(tr("Correct turn %1").arg(index + 1), [this, index] {
            edit(index, session_.turns()[index]);
            say(tr("Correcting turn %1").arg(index + 1), tr("Change its guess or its clues."));
        });
        corrections_->addWidget(correct, corrections_->count() / 3, corrections_->count() % 3);
        correct->show();
    }
    orderTabs();
    enter();
    if (!session_.suspects().empty()) {
        say(tr("Those clues disagree"),
            translated(text::describeContradiction({}, session_.loneSuspects())));
        return;
    }
    status_->setText(tr("Thinking…"));
    worker_.start(app::hintJob(settings_.rules, turns), [this](const fermi::solver::Hint& hint) {
        if (session_.solved()) {
            say(tr("The secret is %1").arg(spaced(hint.guess)),
                tr("Guesses taken: %1").arg(session_.turns().size()));
            return;
        }
        edit(session_.turns().size(), {hint.guess, Answer(hint.guess.size(), Clue::Nano)});
        const QString detail = session_.turns().empty()
                                   ? tr("Think of %1.").arg(secretPhrase(settings_.rules))
                                   : translated(text::describeRemaining({}, hint));
        say(tr("I guess %1").arg(spaced(hint.guess)),
            hint.proven ? detail : detail + ' ' + tr("This guess is not proven best."));
    });
}

void AssistPage::edit(std::size_t index, const Turn& turn) {
    editing_ = index;
    guess_->edit()->setText(toQt(toString(turn.guess)));
    for (std::size_t place = 0; place < clues_.size(); ++place) {
        ClueKey* key = clues_.at(place);
        key->setWords(text::wordsFor({}, settings_.rules, settings_.words));
        key->setClue(place < turn.answer.size() ? turn.answer[place] : Clue::Nano);
        key->setVisible(place < turn.answer.size());
    }
    editor_->show();
    submit_->setEnabled(true);
    if (isVisible()) {
        enter();
    }
}

void AssistPage::say(const QString& status, const QString& detail) {
    status_->setText(status);
    detail_->setText(detail);
    announce(this, status + '\n' + detail);
}

} // namespace parlor::desktop
