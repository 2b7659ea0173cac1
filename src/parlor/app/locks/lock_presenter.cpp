/// @file
/// What can be done with a lock.
#include <parlor/app/locks/lock_presenter.hpp>

#include <parlor/app/locks/daily.hpp>
#include <parlor/app/locks/stored.hpp>
#include <parlor/text/locks.hpp>

namespace parlor::app {

LockPresenter::LockPresenter(Stage& shared, const LockSettings& settings)
    : DailyPresenter(shared, msg("Locks"), settings), session_(shared.archive) {
    if (!session_.lookBack(settings)) {
        session_.start(settings);
    }
    const auto over = [this] { return session_.over(); };
    const auto another = [this] { start(usual()); };
    addCommand("new", msg("&New lock"), "Ctrl+N", another);
    addCommand("daily", msg("&Daily"), "Ctrl+D", [this] { openDaily(stage.archive.today()); });
    addCommand("solve", msg("So&lve…"), "Ctrl+L", [this] { askClues(); });
    addCommand("sheet", msg("&Worksheet…"), "Ctrl+P", [this] { askSheet(); });
    addCommand("options", msg("&Options…"), "Ctrl+,", [this] { askOptions(); });
    addMoves();
    addCommand(
        "review", msg("&Steps"), "Ctrl+R",
        [this] {
            explained_ = true;
            stage.cues.focus = "steps";
        },
        over);
    addCommand("share", msg("&Share"), "Ctrl+C", [this] { share(); }, over);
    addCommand("again", msg("Another lock"), {}, another, over);
}

void LockPresenter::addMoves() {
    const auto playing = [this] { return !session_.over(); };
    const auto pencilling = [this] { return !session_.over() && session_.notebook().pencilling(); };
    const auto takeHint = [this] {
        session_.takeHint();
        misfit_.reset();
        stage.announce(session_.hintText(tr));
    };
    const auto giveUp = [this] {
        attemptToEnd(session_.giveUpWarning(tr), askOfGivingUp(tr), [this] {
            session_.giveUp();
            report();
        });
    };
    const auto erase = [this] {
        Draft shorter = draft();
        shorter.erase();
        target_ = shorter.cursor(); // Never past the end, since a full code has a digit to erase.
        note(filling(shorter), [this] { return view().codeName; });
    };
    // The button that was pressed gives way to another, so the focus must move.
    const auto pencil = [this](const char* change, const Message& news) {
        return [this, change, news] {
            note(change, [&] { return tr(news); });
            stage.cues.focus = "entry";
        };
    };
    addCommand("hint", msg("&Hint"), "Ctrl+H", [=, this] { attempt(takeHint); }, playing);
    addCommand(
        "undo", msg("&Undo"), "Ctrl+Z",
        [this] { note("undo", [this] { return tr("Your last note is taken back."); }); },
        [this] { return !session_.over() && session_.notebook().canUndo(); });
    addCommand("whatIf", msg("What &if"), "Ctrl+T",
               pencil("if", msg("New notes are in pencil, until you keep or drop them all.")),
               [this] { return !session_.over() && !session_.notebook().pencilling(); });
    addCommand("keep", msg("&Keep"), "Ctrl+K", pencil("keep", msg("The pencil notes are kept.")),
               pencilling);
    addCommand("drop", msg("Dro&p"), "Ctrl+E", pencil("drop", msg("The pencil notes are dropped.")),
               pencilling);
    addCommand("giveUp", msg("&Give up"), "Ctrl+G", giveUp, playing);
    addCommand("delete", msg("Delete"), {}, erase, playing);
    addCommand("guess", msgIn("a code on a lock", "Try"), {}, [this] { tryCode(); }, playing);
}

Buttons LockPresenter::buttons() const {
    const bool pencilling = session_.notebook().pencilling();
    return suited({{"new", "solve", "sheet", "options"},
                   {"undo", "hint", pencilling ? "keep" : "whatIf", pencilling ? "drop" : "giveUp"},
                   {"review", "share", "again"}});
}

void LockPresenter::enter() {
    session_.setInView(true);
    prepareEnding();
    stage.cues.focus = session_.over() ? focusAfterwards() : "entry";
}

bool LockPresenter::openTrial(int /*number*/) {
    LockSettings settings;
    settings.climb = 0;
    session_.start(settings);
    return true;
}

void LockPresenter::dealAgain(const records::GameRecord& setUp) {
    session_.start(setUp.settings, setUp.daily);
    catchUp();
}

LockSettings LockPresenter::usual() const {
    LockSettings next =
        session_.record().daily || session_.lock().entered ? recall(stage, {}) : session_.next();
    if (!seedRunsOn) {
        next.seed.reset();
    }
    return next;
}

void LockPresenter::openDaily(Date day) {
    LockSettings settings;
    settings.daily = day;
    start(settings);
}

void LockPresenter::note(const std::string& change, const std::function<std::string()>& news) {
    attempt([&] {
        session_.note(change);
        stage.announce(news());
    });
}

void LockPresenter::pressDigit(int digit) {
    if (const auto row = chosenRow()) {
        turnNote(digit, *row);
    } else if (!session_.over()) {
        attempt([&] {
            // A full code stays on show until the next is begun.
            Draft longer = draft();
            longer =
                longer.cursor() < longer.digits().size() ? longer : Draft(session_.lock().rules);
            longer.put(digit);
            target_ = longer.cursor() < longer.digits().size() ? std::optional(longer.cursor())
                                                               : std::nullopt;
            note(filling(longer), [this] { return view().codeName; });
        });
    }
}

void LockPresenter::turnNote(int digit, std::size_t row) {
    const FermiRules rules = session_.lock().rules;
    if (session_.over() || row > static_cast<std::size_t>(rules.length())) {
        return;
    }
    const auto place = row == 0 ? std::nullopt : std::optional(static_cast<int>(row) - 1);
    note(turning(digit, place), [&] {
        const auto column = static_cast<std::size_t>(digit - rules.lowestDigit());
        const NoteView now = Workbench(tr, session_).row(row).digits.at(column);
        return tr.listed({now.description, now.mark ? "" : tr("not marked")});
    });
}

void LockPresenter::select(std::size_t target) {
    const std::size_t length = session_.lock().secret.size();
    if (!session_.over() && target <= 2 * length) {
        // A second tap on a row hands the keypad back to the code.
        target_ = target >= length && target == target_ ? std::nullopt : std::optional(target);
        clearNotice();
        const auto row = chosenRow();
        stage.announce(row ? Workbench(tr, session_).row(*row).description
                           : wheels().at(std::min(draft().cursor(), length - 1)).description);
    }
}

void LockPresenter::slide(int by) {
    const std::size_t length = session_.lock().secret.size();
    const std::size_t now = target_.value_or(std::min(draft().cursor(), length - 1));
    select((by > 0 ? now + 1 : now + 2 * length) % (2 * length + 1));
    stage.cues.focus = session_.over() ? "" : "entry";
}

void LockPresenter::start(const LockSettings& settings) {
    attempt([&] {
        if (!session_.lookBack(settings)) {
            session_.start(settings);
        }
        tidy();
        report();
    });
}

void LockPresenter::tidy() {
    target_.reset();
    misfit_.reset();
    explained_ = false;
}

void LockPresenter::tryCode() {
    attempt([this] {
        const std::string code = dialled();
        if (code.size() < session_.lock().secret.size()) {
            throw InvalidArgumentException(msg("Fill every place of the code first."));
        }
        // The code stays on show, and a second press is no second try.
        if (!misfit_ || misfit_->code != code) {
            const auto clue = session_.tryCode(readCode(code));
            misfit_ = clue ? std::optional(Misfit{code, *clue}) : std::nullopt;
        }
        target_.reset();
        if (misfit_) {
            notify(text::describeMisfit(tr, session_.lock(), readCode(code), misfit_->clue));
        } else {
            stage.cues.animate = true;
            report();
        }
    });
}

std::string LockPresenter::help() const {
    return text::joined(
        {text::explainLocks(tr, session_.lock().rules),
         tr("Tap a digit of a clue to cross it out, again to circle it, and once more to clear it. "
            "To note that a digit is not in one place, choose that place's notes and tap the "
            "digit. "
            "On a keyboard, the arrows choose a slot or a row of notes, and digits write there."),
         tr("What if puts your next notes in pencil, to keep or drop together. Hint starts from "
            "your notes, and gives one line at each tap."),
         tr("In the climb, a lock opened at the first try with no hint takes you up a grade. A "
            "wrong code or giving up takes you down one.")},
        "\n\n");
}

void LockPresenter::report() {
    const auto [headline, detail] = status();
    stage.announce(headline + '\n' + detail);
    enter();
}

} // namespace parlor::app
