/// @file
/// Trying again, and the bookmark that holds a position.
#include <parlor/app/fermi/retry_presenter.hpp>

#include <parlor/app/fermi/daily.hpp>
#include <parlor/app/links/link.hpp>
#include <parlor/fermi/answers.hpp>
#include <parlor/text/coach.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::app {
namespace {

/// A position as the flags that set its game up, its turns and the guess that was played.
Query queryOf(const Retry& retry) {
    Query own =
        flagsFor(retry.rules, RuleSet::Fermi) + limitOf(retry.maxGuesses) + flagsFor(retry.words);
    for (const Turn& turn : retry.turns) {
        own.emplace_back("turn", toString(turn.guess) + ' ' + fermi::lettersOf(turn.answer));
    }
    own.emplace_back("played", toString(retry.played));
    return retry.due ? own + Query{{"due", ""}} : own;
}

/// Refuses a position that no game could have reached, or in which none could go on.
void check(const Retry& retry) {
    retry.rules.checkGuess(retry.played);
    if (retry.hintJob().guessesLeft.value_or(1) < 1 ||
        std::ranges::any_of(retry.turns, isWin, &Turn::answer) ||
        !fermi::solver::consistent(retry.rules, retry.turns)) {
        throw std::invalid_argument("no guess could be played in this position");
    }
}

} // namespace

Route routeTo(const Retry& retry) {
    return {.screen = Screen::Retry, .bookmark = {.own = queryOf(retry) + Query{{"review", ""}}}};
}

Route routeToRetries() { return {.screen = Screen::Retry, .bookmark = {.own = {{"due", ""}}}}; }

RetryPresenter::RetryPresenter(Stage& shared) : Presenter(shared, msg("Try again")) {
    const auto typing = [this] { return editable(); };
    const auto erase = [this] {
        Draft next = draft_;
        next.erase();
        clearNotice();
        retype(next);
    };
    const auto guess = [this] {
        attempt([this] {
            queue_.front().rules.checkGuess(draft_.code());
            reach(Step::Judging);
        });
    };
    const auto next = [this] {
        queue_.erase(queue_.begin());
        begin();
        enter();
    };
    const auto more = [this] { return queue_.size() > 1; };
    addCommand("hint", msg("S&how me"), "Ctrl+H", [this] { reach(Step::Showing); }, typing);
    addCommand("later", msg("&Next"), "Ctrl+N", next, more);
    addCommand(
        "review", msg("&Review"), "Ctrl+R", [this] { open(Screen::Fermi); },
        [this] { return fromReview_; });
    addCommand("delete", msg("Delete"), {}, erase, typing);
    addCommand("guess", msgIn("button", "Guess"), {}, guess, typing);
    addCommand("done", msg("Done"), {}, [this] { open(Screen::Home); });
}

Buttons RetryPresenter::buttons() const {
    if (fromReview_) {
        return {{}, {"review", "hint"}, {"review"}};
    }
    return queue_.size() > 1 ? Buttons{{}, {"hint", "later"}, {"later"}}
                             : Buttons{{}, {"hint"}, {"done"}};
}

std::string RetryPresenter::help() const {
    return tr("Look for a better guess than the one that you played. The coach says how each "
              "compares. Costly guesses from the last two weeks come back on later days, until "
              "you get them right.");
}

bool RetryPresenter::resume(const Bookmark& from) {
    Query flags;
    Query turns;
    Retry retry;
    bool fromReview = false;
    for (const auto& [name, value] : from.own) {
        if (name == "played") {
            retry.played = readCode(value);
        } else if (name == "review" || name == "due") {
            (name == "due" ? retry.due : fromReview) = true;
        } else {
            (name == "turn" ? turns : flags).emplace_back(name, value);
        }
    }
    FermiSettings settings;
    readFlags(ruleFlags(settings.choice) + Flags{limitFlag(settings), wordsFlag(settings.words)},
              flags, tr);
    retry.rules = settings.choice.rules();
    retry.words = settings.words;
    retry.maxGuesses = settings.maxGuesses;
    for (const auto& [name, turn] : turns) {
        retry.turns.push_back(fermi::readTurn(retry.rules, {}, turn));
    }
    if (!retry.played.empty()) {
        check(retry);
    }
    queue_ = fromReview ? std::vector<Retry>() : retriesDue(stage.archive);
    if (!retry.played.empty()) {
        std::erase_if(queue_, [&retry](const Retry& each) { return each.samePosition(retry); });
        queue_.insert(queue_.begin(), retry);
    }
    fromReview_ = fromReview;
    begin();
    return true;
}

Bookmark RetryPresenter::bookmark() const {
    // A reload must not bring back a position whose answer is known, if it could then be mended.
    const bool over = queue_.empty() || (step_ == Step::Done && queue_.front().due);
    return {.own = over ? Query() : queryOf(queue_.front())};
}

void RetryPresenter::begin() {
    stage.jobs.stop();
    clearNotice();
    step_ = queue_.empty() ? Step::Done : Step::Typing;
    draft_ = Draft(queue_.empty() ? FermiRules() : queue_.front().rules);
    advice_.clear();
    tries_ = {.name = tr("Try again"), .edition = tries_.edition + 1};
    judged_ = right_ = false;
    const FermiView shown = view();
    stage.announce(text::joined({shown.status, shown.advice}, "\n"));
}

void RetryPresenter::reach(Step step, std::string advice) {
    step_ = step;
    advice_ = std::move(advice);
    if (!advice_.empty()) {
        const Lines lines{{toString(draft_.code()), Look::Heading}, {advice_}};
        tries_.cards.insert(tries_.cards.begin(), {.parts = {lines}});
        stage.announce(text::joined({step == Step::Done ? view().status : "", advice_}, "\n"));
    }
    enter();
}

void RetryPresenter::enter() {
    if (step_ == Step::Loading) {
        resume({});
    }
    stage.cues.focus = step_ == Step::Done ? buttons().finished.back() : "entry";
    if (step_ == Step::Judging) {
        stage.jobs.start(
            retryJobFor(queue_.front(), draft_.code()), [this](const Comparison& comparison) {
                right_ = comparison.right;
                noteRetry(stage.archive, queue_.front(), right_ ? Tried::Right : Tried::Wrong);
                judged_ = true;
                reach(right_ ? Step::Done : Step::Typing, comparison.words);
            });
    } else if (step_ == Step::Showing) {
        stage.jobs.start(queue_.front().hintJob(), [this](const fermi::solver::Hint& hint) {
            noteRetry(stage.archive, queue_.front(), Tried::Shown);
            draft_ = Draft(queue_.front().rules, hint.guess);
            reach(Step::Done, text::joined(text::describeHint(tr, hint)));
        });
    }
}

void RetryPresenter::retype(const Draft& draft) {
    stage.jobs.stop();
    step_ = Step::Typing;
    draft_ = draft;
    judged_ = false;
    stage.announce(view().board.entry.description);
}

void RetryPresenter::addDigit(int digit) {
    if (editable()) {
        attempt([&] {
            Draft next = judged_ ? Draft(queue_.front().rules) : draft_;
            next.put(digit);
            retype(next);
        });
    }
}

void RetryPresenter::typeDigit(int digit) {
    addDigit(digit);
    stage.cues.focus = editable() ? "entry" : "";
}

void RetryPresenter::selectSlot(std::size_t place) {
    if (editable() && place < draft_.digits().size()) {
        draft_.select(place);
        judged_ = false;
        stage.announce(view().board.entry.tiles[place].description);
    }
}

FermiView RetryPresenter::view() const {
    const Retry retry = queue_.empty() ? Retry() : queue_.front();
    FermiSettings settings;
    settings.rules = retry.rules;
    settings.words = retry.words;
    const ClueWords words = text::wordsFor(tr, retry.rules, retry.words);
    FermiView view;
    view.secret = {retry.rules.length(), "", false, tr("The secret is hidden")};
    view.over = step_ == Step::Done;
    view.board = boardOf(tr, settings, retry.turns, draft_);
    view.board.room = 0;
    view.board.cursor = editable() ? view.board.cursor : std::nullopt;
    view.keys = keysOf(tr, retry.rules, words, retry.turns, {});
    if (queue_.empty()) {
        view.board.typing = false;
        view.status = tr("Nothing to try again today");
        view.advice = help();
        return view;
    }
    const std::string first =
        text::describeFirstTry(tr, retry.rules, retry.played, retry.hintJob().guessesLeft);
    if (view.over) {
        view.status = right_ ? tr("You got it!") : tr("The coach's guess");
        view.detail = first;
        view.review = tries_;
        return view;
    }
    view.status = tr("Find a better guess");
    view.advice = step_ == Step::Judging || step_ == Step::Showing ? tr("Thinking…") : advice_;
    // This goes with the advice, since a small screen has no room for both that and the detail.
    if (view.advice.empty()) {
        view.advice = first;
    }
    return view;
}

} // namespace parlor::app
