/// @file
/// What can be done with a lock.
#include <parlor/app/locks/lock_presenter.hpp>

#include <parlor/app/locks/daily.hpp>
#include <parlor/app/locks/stored.hpp>
#include <parlor/text/locks.hpp>

namespace parlor::app {

LockPresenter::LockPresenter(Stage& shared, const LockSettings& settings)
    : GamePresenter(shared, msg("Locks"), settings), session_(shared.archive) {
    if (!session_.lookBack(settings)) {
        session_.start(settings);
    }
    const auto over = [this] { return session_.over(); };
    const auto another = [this] { start(usual()); };
    addCommand("new", msg("&New lock"), "Ctrl+N", another);
    addCommand("daily", msg("&Daily"), "Ctrl+D", [this] { openDaily(stage.archive.today()); });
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
    buttons = {{"daily", "new", "options"}, {"giveUp", "notes", "hint"}, {"review", "share"}};
}

void LockPresenter::addMoves() {
    const auto playing = [this] { return !session_.over(); };
    const auto takeStep = [this] {
        session_.takeStep();
        if (std::exchange(misfit_, {})) {
            draft_.clear();
        }
        stage.announce(view().steps.back());
    };
    const auto giveUp = [this] {
        attemptDespite(session_.giveUpWarning(tr), [this] {
            session_.giveUp();
            report();
        });
    };
    const auto toggleNotes = [this] {
        noting_ = !noting_;
        stage.announce(status().second);
    };
    const auto erase = [this] {
        draft_.resize(std::max<std::size_t>(draft_.size(), 1) - 1);
        misfit_.reset();
        stage.announce(view().code.description);
    };
    addCommand(
        "hint", msg("&Hint"), "Ctrl+H", [=, this] { attempt(takeStep); },
        [this] {
            return !session_.over() &&
                   (session_.stepsTaken() == 0 || session_.stepsTaken() < session_.steps().size());
        });
    addCommand("notes", msg("No&tes"), "Ctrl+T", toggleNotes, playing);
    asToggle(noting_);
    addCommand("giveUp", msg("&Give up"), "Ctrl+G", giveUp, playing);
    addCommand("delete", msg("Delete"), {}, erase, playing);
    addCommand("guess", msgIn("a code on a lock", "Try"), {}, [this] { tryCode(); }, playing);
}

void LockPresenter::dealAgain(const records::GameRecord& setUp) {
    session_.start(setUp.settings, setUp.daily);
    catchUp();
}

LockSettings LockPresenter::usual() const {
    const LockSettings chosen = recall(stage, {});
    LockSettings next = session_.record().daily && chosen.choice.given() ? chosen : session_.next();
    if (!seedRunsOn) {
        next.seed.reset();
    }
    return next;
}

void LockPresenter::openDaily(Date day) {
    LockSettings settings;
    settings.choice = RuleChoice::of(dailyLock().rulesOn(stage.archive.dailies(), day));
    settings.daily = day;
    start(settings);
}

void LockPresenter::pressDigit(int digit) {
    if (session_.over()) {
        return;
    }
    attempt([&] {
        const FermiRules& rules = session_.lock().rules;
        if (noting_) {
            session_.mark(digit);
            stage.announce(tr.labelled(std::to_string(digit), tileOf(digit, {}).description));
            return;
        }
        // A code that did not open the lock stays on show until the next is begun.
        Code longer = std::ssize(draft_) == rules.length() ? Code() : draft_;
        longer.push_back(rules.checkDigit(digit));
        draft_ = longer;
        misfit_.reset();
        stage.announce(view().code.description);
    });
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
    draft_.clear();
    misfit_.reset();
    noting_ = explained_ = false;
}

void LockPresenter::tryCode() {
    attempt([this] {
        // The code stays on show, and a second press is no second try.
        if (!misfit_) {
            misfit_ = session_.tryCode(draft_);
        }
        if (misfit_) {
            notify(text::describeMisfit(tr, session_.lock(), draft_, *misfit_));
        } else {
            stage.cues.animate = true;
            report();
        }
    });
}

std::string LockPresenter::help() const {
    return text::explainLocks(tr, session_.lock().rules) + "\n\n" +
           tr("Type the code and press Enter. With Notes on, a digit's key marks it as out, and "
              "then as in. Hint gives the next step.");
}

void LockPresenter::report() {
    enter();
    const auto [headline, detail] = status();
    stage.announce(headline + '\n' + detail);
}

} // namespace parlor::app
