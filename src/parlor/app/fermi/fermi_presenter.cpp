/// @file
/// What can be done in a game of Fermi.
#include <parlor/app/fermi/fermi_presenter.hpp>

#include <parlor/app/fermi/daily.hpp>
#include <parlor/app/fermi/invitations.hpp>
#include <parlor/app/fermi/retry_presenter.hpp>
#include <parlor/app/fermi/stored.hpp>
#include <parlor/text/coach.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::app {

FermiPresenter::FermiPresenter(Stage& shared, const FermiSettings& settings)
    : DailyPresenter(shared, msg("Fermi"), settings), session_(settings, shared.archive),
      firstSeed_(settings.seed), usual_(settings) {
    if (settings.invitation) {
        usual_ = {};
        usual_.words = settings.words;
    }
    usual_.daily.reset();
    usual_ = recall(stage, Screen::Fermi, usual_);
    if (settings.daily) {
        session_.lookBack(settings.rules, *settings.daily);
    }
    recallHelp();
    const auto playing = [this] { return !puzzle().over(); };
    const auto over = [this] { return puzzle().over(); };
    const auto reviewable = [this] { return puzzle().over() && !puzzle().turns().empty(); };
    const auto undoable = [this] { return !puzzle().over() && !puzzle().turns().empty(); };
    const auto restart = [this] { playOn(); };
    addCommand("new", msg("&New game"), "Ctrl+N", restart);
    addCommand("daily", msg("&Daily"), "Ctrl+D", [this] {
        // A limit that was chosen for other games must not cost the day's only try.
        FermiSettings own = usual();
        own.maxGuesses.reset();
        playDaily(own, stage.archive.today());
    });
    addCommand("nudge", msg("Nudg&e"), "Ctrl+E", [this] { nudge(); }, undoable);
    addCommand("hint", msg("&Hint"), "Ctrl+H", [this] { hint(); }, playing);
    addCommand(
        "review", msg("&Review"), "Ctrl+R", [this] { stage.cues.focus = "report"; }, reviewable);
    addCommand("undo", msg("&Undo"), "Ctrl+Z", [this] { undo(); }, undoable);
    addCommand("notes", msg("No&tes"), "Ctrl+T", [this] { toggleNotes(); }, playing);
    asToggle(noting_);
    addCommand(
        "share", msg("&Share"), "Ctrl+C", [this] { share(); }, [this] { return shareable(); });
    addCommand("challenge", msg("Cha&llenge…"), "Ctrl+L", [this] { askInvitation(); });
    addCommand("giveUp", msg("&Give up"), "Ctrl+G", [this] { giveUp(); }, playing);
    addCommand("options", msg("&Options…"), "Ctrl+,", [this] { askOptions(); });
    addCommand("delete", msg("Delete"), {}, [this] { deleteDigit(); }, playing);
    addCommand("guess", msgIn("button", "Guess"), {}, [this] { guess(); }, playing);
    addCommand("again", msg("Play again"), {}, restart, over);
}

Buttons FermiPresenter::buttons() const {
    return suited({{"daily", "new", "options"},
                   {"giveUp", "undo", "notes", "nudge", "hint"},
                   {"challenge", "share", "again"}});
}

void FermiPresenter::enter() {
    prepareEnding();
    stage.cues.focus = puzzle().over() ? focusAfterwards() : "entry";
    newcomer_ = puzzle().turns().empty() && !puzzle().over() &&
                (inDaily() || !puzzle().rules().positional()) &&
                isNewcomer(stage, puzzle().rules());
    review_.open(session_);
    if (wantedHint_) {
        stage.jobs.start(*wantedHint_, [this](const fermi::solver::Hint& found) {
            wantedHint_.reset();
            if (draft_.code().empty() || hinted_) {
                draft_ = Draft(puzzle().rules(), found.guess);
                hinted_ = true;
            }
            stage.announce(advice_ = text::joined(text::describeHint(tr, found)));
            askAverage();
        });
    } else {
        askAverage();
    }
}

void FermiPresenter::askAverage() {
    const std::string name = session_.record().variant;
    if (const auto job = session_.averageJob(); job && !averages_.contains(name)) {
        stage.jobs.start(*job, [this, name](const fermi::solver::Hint& opening) {
            averages_[name] = opening.expected;
        });
    }
}

void FermiPresenter::showResumed() {
    dropAdvice();
    clearDraft();
    recallHelp();
}

void FermiPresenter::recallHelp() {
    wantedHint_ = session_.standingHint();
    advice_ = session_.standingNudge(tr);
}

void FermiPresenter::dealAgain(const records::GameRecord& setUp) {
    const FermiSettings settings = restoreFermi(setUp.settings).first.settings;
    if (settings.secret) {
        session_ = FermiSession(settings, stage.archive);
    } else if (settings.invitation) {
        session_.acceptInvitation(*settings.invitation, settings.maxGuesses);
    } else if (!setUp.daily || !session_.lookBack(settings.rules, *setUp.daily)) {
        session_.newGame(settings, setUp.daily);
    }
}

Query FermiPresenter::address() const {
    const FermiSettings& settings = session_.settings();
    const records::GameRecord& record = session_.record();
    Query flags = flagsFor(settings.rules, RuleSet::Fermi);
    if (settings.daily) {
        flags = Query{{"daily", settings.daily->toString()}} + flags;
    } else if (settings.secret) {
        flags = Query{{"secret", toString(*settings.secret)}} + flags;
    } else if (firstSeed_ && record.settings == firstDeal_) {
        flags = Query{{"seed", std::to_string(*firstSeed_)}} + flags;
    } else if (settings.invitation || record.id != 0) {
        // Here, the code goes on with this game; elsewhere, it deals the same secret.
        flags = {{"challenge", codeOf(invitationOf(record))}};
    }
    return flags + limitOf(settings.maxGuesses) + flagsFor(settings.words);
}

void FermiPresenter::addDigit(int digit) {
    if (puzzle().over()) {
        return;
    }
    attempt([&] {
        if (noting_) {
            markDigit(puzzle().rules().checkDigit(digit));
            return;
        }
        Draft next = hinted_ ? Draft(puzzle().rules()) : draft_;
        next.put(digit);
        draft_ = next;
        hinted_ = false;
        stage.announce(view().board.entry.description);
    });
}

void FermiPresenter::selectSlot(std::size_t place) {
    if (!puzzle().over() && place < draft_.digits().size()) {
        if (noting_) {
            notedSlot_ = notedSlot_ == place ? std::nullopt : std::optional(place);
        } else {
            draft_.select(place);
            hinted_ = false;
        }
        stage.announce(view().board.entry.tiles[place].description);
    }
}

void FermiPresenter::pressCard(std::size_t card) {
    // The first card sums the review up.
    if (puzzle().over() && card > 0 && card <= puzzle().turns().size()) {
        stage.go(routeTo(retryOf(puzzle(), session_.settings().words, card - 1)));
    }
}

void FermiPresenter::toggleNotes() {
    noting_ = !noting_;
    notedSlot_.reset();
    clearNotice();
    stage.announce(noting_ ? advice() : tr("Notes are off."));
}

void FermiPresenter::markDigit(int digit) {
    Marks marks = session_.marks();
    notedSlot_ ? marks.toggle(*notedSlot_, digit) : marks.turn(digit);
    session_.mark(marks);
    const auto mark = marks.on(digit);
    stage.announce(notedSlot_ ? view().board.entry.tiles[*notedSlot_].description
                              : tr.labelled(std::to_string(digit),
                                            mark ? describeMark(tr, mark) : tr("No mark")));
}

void FermiPresenter::deleteDigit() {
    if (noting_ && notedSlot_) {
        Marks marks = session_.marks();
        marks.places.at(*notedSlot_).clear();
        stage.announce(tr("No mark"));
        attempt([&] { session_.mark(marks); });
        return;
    }
    draft_.erase();
    hinted_ = false;
    clearNotice();
    stage.announce(view().board.entry.description);
}

void FermiPresenter::guess() {
    if (const auto earlier = puzzle().turnOf(draft_.code())) {
        show(
            {.title = tr("Guess it again?"),
             .lines = {{text::joined({text::describeRepeat(tr, draft_.code(), *earlier),
                                      tr("It will tell you nothing new, and it costs a guess.")})}},
             .accepted = [this] { attempt([this] { playDraft(); }); },
             .cautious = true});
    } else {
        attempt([this] {
            puzzle().rules().checkGuess(draft_.code());
            attemptDespite(session_.guessWarning(tr), [this] { playDraft(); });
        });
    }
}

void FermiPresenter::playDraft() {
    session_.guess(draft_.code());
    if (newcomer_) {
        noteGuess(stage, puzzle().rules());
    }
    clearDraft();
    stage.cues.animate = true;
    report(view().board.rows.back().description + '.');
}

void FermiPresenter::undo() {
    attempt([this] {
        session_.undo();
        report(tr("Your last guess is taken back. This game now counts as assisted."));
    });
}

void FermiPresenter::giveUp() {
    attemptToEnd(session_.giveUpWarning(tr), askOfGivingUp(tr), [this] {
        session_.giveUp();
        clearDraft();
        report();
    });
}

void FermiPresenter::nudge() {
    attempt([this] {
        const std::string nudge = session_.takeNudge(tr);
        dropAdvice();
        noting_ = false;
        stage.announce(advice_ = nudge);
        enter();
    });
}

void FermiPresenter::hint() {
    attempt([this] {
        wantedHint_ = session_.askHint();
        noting_ = false;
        enter();
    });
}

void FermiPresenter::dropAdvice() {
    stage.jobs.stop();
    review_.close();
    wantedHint_.reset();
    advice_.clear();
}

void FermiPresenter::report(const std::string& news) {
    dropAdvice();
    recallHelp();
    const auto [headline, detail] = status();
    stage.announce(text::joined(
        {news, headline, puzzle().over() || puzzle().turns().empty() ? detail : ""}, "\n"));
    enter();
}

} // namespace parlor::app
