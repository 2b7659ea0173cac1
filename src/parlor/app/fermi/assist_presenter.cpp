#include <parlor/app/fermi/assist_presenter.hpp>

#include <parlor/app/fermi/coach_jobs.hpp>
#include <parlor/app/fermi/options.hpp>
#include <parlor/app/fermi/stored.hpp>
#include <parlor/app/links/link.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/fermi/answers.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/coach.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::app {

AssistPresenter::AssistPresenter(Stage& shared, FermiSettings settings)
    : Presenter(shared, msg("Fermi")), settings_(std::move(settings)), session_(settings_.rules) {

    const auto undoable = [this] { return !session_.turns().empty(); };
    const auto giving = [this] { return !clues_.empty(); };
    addCommand("new", msg("&New game"), "Ctrl+N", [this] { newGame(settings_); });
    addCommand("undo", msg("&Undo"), "Ctrl+Z", [this] { undo(); }, undoable);
    addCommand("options", msg("&Options…"), "Ctrl+,", [this] { askOptions(); });
    addCommand("give", msg("Give the clues"), {}, [this] { giveClues(); }, giving);
}

AssistView AssistPresenter::view() const {
    AssistView view{
        modeTabs(tr, Screen::Assist),
        thinking_ ? tr("Thinking…") : status_,
        detail_,
        boardOf(tr, settings_, session_.turns(), {}),
        {},
        {.id = "guess", .caption = tr("Guess"), .text = guess_, .keyboard = Keyboard::Numeric},
        {}};
    view.board.room = session_.solved() ? std::optional(0) : std::nullopt;
    for (const std::size_t turn : session_.suspects()) {
        view.corrections.push_back({turn, tr("Correct turn {number}", {{"number", turn + 1}})});
    }
    const ClueWords words = this->words();
    for (const Clue clue : clues_) {
        view.clues.push_back({{},
                              clue,
                              words[clue],
                              tr("Clue {place} ({word})",
                                 {{"place", view.clues.size() + 1}, {"word", words[clue]}})});
    }
    if (!clues_.empty()) {
        view.legend = legendOf(tr, words);
        view.instruction = settings_.rules.positional()
                               ? tr("Tap each key until it shows that digit's clue.")
                               : tr("Tap the keys until they show your clues, in any order.");
    }
    return view;
}

void AssistPresenter::enter() {
    if (clues_.empty()) {
        stage.cues.focus = session_.suspects().empty() ? "screen" : "correct";
    } else {
        stage.cues.focus = "clue1";
    }
    if (thinking_) {
        stage.jobs.start(HintJob{settings_.rules, session_.turns()},
                         [this](const fermi::solver::Hint& hint) { offer(hint); });
    }
}

Bookmark AssistPresenter::bookmark() const {
    // The game is not saved, so the bookmark holds all of it.
    const FermiRules& rules = session_.rules();
    Query own{{"rules", std::string(fermi::nameOf(rules.set()))},
              {"length", textOf(rules.length())},
              {"symbols", textOf(rules.symbols())}};
    for (const Turn& turn : session_.turns()) {
        own.emplace_back("turn", toString(turn.guess) + ' ' + fermi::lettersOf(turn.answer));
    }
    return {.own = own};
}

bool AssistPresenter::resume(const Bookmark& from) {
    Query flags = from.own;
    std::erase_if(flags, [](const auto& each) { return each.first == "turn"; });
    RuleChoice choice;
    readFlags(ruleFlags(choice), flags, tr);
    AssistSession saved(choice.rules());
    for (const auto& [name, turn] : from.own) {
        if (name == "turn") {
            saved.enter(saved.turns().size(), fermi::readTurn(saved.rules(), {}, turn));
        }
    }
    settings_.rules = saved.rules();
    session_ = saved;
    reconsider();
    return true;
}

void AssistPresenter::turnClue(std::size_t place) {
    if (place < clues_.size()) {
        clues_[place] = static_cast<Clue>((static_cast<int>(clues_[place]) + 2) % 3);
    }
}

void AssistPresenter::typeClue(std::optional<std::size_t> place, std::string_view key,
                               std::string_view latin) {
    nextClue_ = place.value_or(nextClue_);
    if (nextClue_ >= clues_.size() || key.empty()) {
        return;
    }
    attempt([&] {
        const auto own = fermi::readClue(settings_.rules, words(), key);
        if (const auto clue = own ? own : fermi::readClue(settings_.rules, words(), latin)) {
            clues_[nextClue_] = *clue;
            nextClue_ = (nextClue_ + 1) % clues_.size();
            stage.cues.focus = "clue" + std::to_string(nextClue_ + 1);
        }
    });
}

void AssistPresenter::pasteClues(std::string_view text) {
    if (clues_.empty()) {
        return;
    }
    attempt([&] {
        if (text.size() > maxLineBytes) {
            throw InvalidArgumentException(
                msg("It is longer than {limit} bytes.", {{"limit", maxLineBytes}}));
        }
        clues_ = text::readAnswer(tr, settings_.rules, words(), text);
        stage.announce(text::describeAnswer(tr, settings_.rules, words(), clues_));
    });
}

ClueWords AssistPresenter::words() const {
    return text::wordsFor(tr, settings_.rules, settings_.words);
}

void AssistPresenter::giveClues() {
    if (clues_.empty()) {
        return;
    }
    attempt([this] {
        session_.enter(editing_, {readCode(guess_), clues_});
        reconsider();
    });
}

void AssistPresenter::correct(std::size_t turn) {
    if (std::ranges::count(session_.suspects(), turn) > 0) {
        editTurn(turn, session_.turns()[turn]);
        say(tr("Correcting turn {number}", {{"number", turn + 1}}),
            tr("Change its guess or its clues."));
    }
}

void AssistPresenter::undo() {
    if (clues_.empty() || editing_ == session_.turns().size()) {
        session_.undo();
    }
    reconsider();
}

void AssistPresenter::newGame(const FermiSettings& settings) {
    settings_ = settings;
    session_ = AssistSession(settings.rules);
    reconsider();
}

void AssistPresenter::askOptions() {
    show(fermiOptions(tr, settings_, false, [this](const FermiSettings& chosen) {
        remember(stage, Screen::Assist, chosen);
        newGame(chosen);
    }));
}

std::string AssistPresenter::title() const { return text::gameName(tr, settings_.rules); }

std::string AssistPresenter::help() const {
    const int length = settings_.rules.length();
    return text::aboutSecret(tr, settings_.rules,
                             counted("Think of {length} different digits from {lowest} to "
                                     "{highest}, or copy the clues from a game elsewhere.",
                                     length),
                             counted("Think of {length} digits from {lowest} to {highest}, which "
                                     "may repeat, or copy the clues from a game elsewhere.",
                                     length)) +
           "\n\n" +
           tr("Press each clue's button until it is right, or type its first letter, or F, P or N "
              "for a digit in the right place, in the wrong place, or not in the secret. You can "
              "also paste the clues as another game shows them. Enter gives the clues. You can "
              "type a guess of your own over the computer's.\n\n"
              "If the clues contradict each other, you are shown which turns could be mistaken.");
}

void AssistPresenter::reconsider() {
    stage.jobs.stop();
    clues_.clear();
    thinking_ = session_.suspects().empty();
    enter();
    if (!thinking_) {
        say(tr("Those clues disagree"), text::describeContradiction(tr, session_.loneSuspects()));
    }
}

void AssistPresenter::offer(const fermi::solver::Hint& hint) {
    thinking_ = false;
    const std::size_t turns = session_.turns().size();
    const Arguments guess{{"digits", spaced(hint.guess)}};
    if (session_.solved()) {
        say(tr("The secret is {digits}", guess),
            tr("Guesses taken: {guesses}", {{"guesses", turns}}));
        return;
    }
    editTurn(turns, {hint.guess, Answer(hint.guess.size(), Clue::Nano)});
    const int length = settings_.rules.length();
    const std::string detail =
        turns > 0
            ? text::describeRemaining(tr, hint)
            : text::aboutSecret(
                  tr, settings_.rules,
                  counted("Think of {length} different digits from {lowest} to {highest}.", length),
                  counted("Think of {length} digits from {lowest} to {highest}, which may repeat.",
                          length));
    say(tr("I guess {digits}", guess),
        text::joined({detail, hint.proven ? "" : tr("This guess is not proven best.")}));
}

void AssistPresenter::editTurn(std::size_t index, const Turn& turn) {
    editing_ = index;
    guess_ = toString(turn.guess);
    clues_ = turn.answer;
    enter();
}

void AssistPresenter::say(const std::string& status, const std::string& detail) {
    status_ = status;
    detail_ = detail;
    stage.announce(status + '\n' + detail);
}

} // namespace parlor::app
