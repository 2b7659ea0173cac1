/// @file
/// Fermi's actions, and the words for how its game stands.
#include <parlor/app/fermi/fermi_presenter.hpp>

#include <parlor/app/fermi/options.hpp>
#include <parlor/text/coach.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::app {
namespace {

using Status = fermi::Puzzle::Status;

/// What each clue says of a digit.
LegendView legendOf(const text::Language& tr, const ClueWords& words) {
    LegendView legend;
    for (const auto& [clue, meaning] :
         {std::pair(Clue::Fermi, tr("right place")), std::pair(Clue::Pico, tr("wrong place")),
          std::pair(Clue::Nano, tr("not in the secret"))}) {
        legend.clues.push_back({{}, clue, words[clue], meaning});
        legend.description =
            text::joined({legend.description, tr.labelled(words[clue], meaning)}, ". ");
    }
    return legend;
}

} // namespace

FermiPresenter::FermiPresenter(Stage& shared, const FermiSettings& settings)
    : Presenter(shared, msg("Fermi")), session_(settings, shared.archive) {
    const auto playing = [this] { return !puzzle().over(); };
    const auto over = [this] { return puzzle().over(); };
    const auto reviewable = [this] { return puzzle().over() && !puzzle().turns().empty(); };
    const auto undoable = [this] { return !puzzle().over() && !puzzle().turns().empty(); };
    const auto restart = [this] { newGame(session_.settings()); };
    addCommand("new", msg("&New game"), "Ctrl+N", restart);
    addCommand("daily", msg("&Daily"), "Ctrl+D", [this] { playDaily(); });
    addCommand("hint", msg("&Hint"), "Ctrl+H", [this] { hint(); }, playing);
    addCommand("review", msg("&Review"), "Ctrl+R", [this] { review.open(puzzle()); }, reviewable);
    addCommand("undo", msg("&Undo"), "Ctrl+Z", [this] { undo(); }, undoable);
    addCommand("share", msg("&Share"), "Ctrl+C", [this] { share(); }, over);
    addCommand("giveUp", msg("&Give up"), "Ctrl+G", [this] { giveUp(); }, playing);
    addCommand("options", msg("&Options…"), "Ctrl+,", [this] { askOptions(); });
    addCommand("delete", msg("Delete"), {}, [this] { deleteDigit(); }, playing);
    addCommand("guess", msgIn("button", "Guess"), {}, [this] { guess(); }, playing);
    addCommand("again", msg("Play again"), {}, restart, over);
}

FermiView FermiPresenter::view() const {
    const FermiRules& rules = puzzle().rules();
    const ClueWords words = text::wordsFor(tr, rules, session_.settings().words);
    FermiView view;
    view.over = puzzle().over();
    view.tabs = modeTabs(tr, Screen::Fermi);
    view.secret = {rules.length(), view.over ? toString(puzzle().secret()) : "",
                   puzzle().status() == Status::Won,
                   view.over ? tr("The secret: {digits}", {{"digits", spaced(puzzle().secret())}})
                             : tr("The secret is hidden"),
                   hasPegs(rules)};
    std::tie(view.status, view.detail) = status();
    view.board = boardOf(tr, session_.settings(), puzzle().turns(),
                         view.over ? std::nullopt : std::optional(draft_));
    if (const auto left = puzzle().guessesLeft(); left || view.over) {
        view.board.room = view.over ? 0 : *left - 1;
    }
    view.legend = legendOf(tr, words);
    view.advice = wantedHint_ || review.thinking() ? tr("Thinking…") : advice_;
    for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); ++digit) {
        const auto clue = fermi::knownClue(rules, puzzle().turns(), digit);
        view.keys.push_back({std::to_string(digit),
                             clue,
                             {},
                             clue ? words[*clue] : tr("Nothing known"),
                             hasPegs(rules)});
    }
    return view;
}

void FermiPresenter::enter() {
    stage.cues.focus = puzzle().over() ? "again" : "entry";
    if (wantedHint_) {
        stage.jobs.start(*wantedHint_, [this](const fermi::solver::Hint& found) {
            wantedHint_.reset();
            if (draft_.empty() || draft_ == hinted_) {
                draft_ = hinted_ = found.guess;
            }
            stage.announce(advice_ = text::joined(text::describeHint(tr, found)));
        });
    }
}

bool FermiPresenter::resume(const Bookmark& from) {
    dropAdvice();
    draft_.clear();
    if (from.game == 0 && from.rules) {
        FermiSettings settings = session_.settings();
        settings.rules = *from.rules;
        session_.newGame(settings, from.daily);
        return movedOn_ = true;
    }
    return session_.resume({}, from.game);
}

Bookmark FermiPresenter::bookmark() const {
    if (session_.record().id != 0 || !movedOn_) {
        return {session_.record().id};
    }
    return {.rules = puzzle().rules(), .daily = session_.settings().daily};
}

void FermiPresenter::addDigit(int digit) {
    if (puzzle().over()) {
        return;
    }
    attempt([&] {
        Code longer = draft_ == hinted_ ? Code() : draft_;
        longer.push_back(puzzle().rules().checkDigit(digit));
        if (std::ssize(longer) > puzzle().rules().length()) {
            puzzle().rules().checkGuess(longer); // Refuses it, with the reason.
        }
        draft_ = longer;
        hinted_.clear();
        stage.announce(view().board.entry.description);
    });
}

void FermiPresenter::deleteDigit() {
    if (!draft_.empty()) {
        draft_.pop_back();
    }
    clearNotice();
    stage.announce(view().board.entry.description);
}

void FermiPresenter::guess() {
    if (const auto earlier = puzzle().turnOf(draft_)) {
        show({.title = tr("Guess it again?"),
              .lines = {{text::joined(
                  {text::describeRepeat(tr, draft_, *earlier),
                   tr("It would tell you nothing new, and would count again.")})}},
              .accepted = [this] { attempt([this] { playDraft(); }); },
              .cautious = true});
    } else {
        attempt([this] {
            puzzle().rules().checkGuess(draft_);
            take(records::Step::Guess, [this] { playDraft(); });
        });
    }
}

void FermiPresenter::playDraft() {
    session_.guess(draft_);
    draft_.clear();
    stage.cues.animate = true;
    report(view().board.rows.back().description + '.');
}

void FermiPresenter::take(records::Step step, const std::function<void()>& move) {
    attemptDespite(session_.warningFor(tr, step), move);
}

void FermiPresenter::undo() {
    take(records::Step::TakeHelp, [this] {
        session_.undo();
        report(tr("Your last guess is taken back. This game now counts as assisted."));
    });
}

void FermiPresenter::giveUp() {
    take(records::Step::GiveUp, [this] {
        session_.giveUp();
        report();
    });
}

void FermiPresenter::hint() {
    take(records::Step::TakeHelp, [this] {
        wantedHint_ = session_.askHint();
        enter();
    });
}

void FermiPresenter::newGame(const FermiSettings& settings, std::optional<Date> daily) {
    attempt([&] {
        session_.newGame(settings, daily);
        movedOn_ = true;
        draft_.clear();
        report();
    });
}

void FermiPresenter::playDaily() {
    session_.playingTodaysDaily() ? enter() : newGame(session_.settings(), stage.archive.today());
}

void FermiPresenter::askOptions() {
    show(fermiOptions(tr, session_.settings(), true,
                      [this](const FermiSettings& chosen) { newGame(chosen); }));
}

std::string FermiPresenter::title() const { return text::gameName(tr, puzzle().rules().set()); }

std::string FermiPresenter::help() const {
    const FermiRules& rules = puzzle().rules();
    return text::explainRules(tr, rules, text::wordsFor(tr, rules, session_.settings().words)) +
           "\n\n" +
           tr("Type the digits and press Enter, or use the keypad, which shows the best clue that "
              "each digit has earned.");
}

std::pair<std::string, std::string> FermiPresenter::status() const {
    const auto guesses = std::ssize(puzzle().turns());
    if (puzzle().status() == Status::Won) {
        return {session_.assisted() ? tr("You win! (assisted)") : tr("You win!"),
                guesses == 1 ? tr("You found it at the first guess.")
                             : tr(counted("You found it in {count} guesses.", guesses))};
    }
    if (puzzle().over()) {
        return {puzzle().status() == Status::Lost ? tr("Out of guesses") : tr("You gave up"),
                tr("The secret was {digits}.", {{"digits", spaced(puzzle().secret())}})};
    }
    const FermiRules& rules = puzzle().rules();
    const auto limit = puzzle().maxGuesses();
    const auto daily = session_.settings().daily;
    const Arguments turn{{"number", guesses + 1}, {"limit", limit.value_or(0)}};
    return {
        text::joined({limit ? tr("Guess {number} of {limit}", turn) : tr("Guess {number}", turn),
                      daily ? tr("Daily {date}", {{"date", daily->toString()}}) : ""},
                     " · "),
        text::aboutSecret(
            tr, rules,
            counted("Find {length} different digits from {lowest} to {highest}.", rules.length()),
            counted("Find {length} digits from {lowest} to {highest}, which may repeat.",
                    rules.length()))};
}

void FermiPresenter::dropAdvice() {
    stage.jobs.stop();
    review.close();
    wantedHint_.reset();
    advice_.clear();
}

void FermiPresenter::report(const std::string& news) {
    dropAdvice();
    enter();
    const auto [headline, detail] = status();
    stage.announce(text::joined(
        {news, headline, puzzle().over() || puzzle().turns().empty() ? detail : ""}, "\n"));
}

} // namespace parlor::app
