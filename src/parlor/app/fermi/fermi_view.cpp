/// @file
/// What Fermi's screen shows.
#include <parlor/app/fermi/fermi_presenter.hpp>

#include <parlor/app/fermi/daily.hpp>
#include <parlor/text/coach.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::app {

using Status = fermi::Puzzle::Status;

FermiView FermiPresenter::view() const {
    const FermiRules& rules = puzzle().rules();
    const ClueWords words = text::wordsFor(tr, rules, session_.settings().words);
    FermiView view;
    view.over = puzzle().over();
    view.tabs = inDaily() ? view.tabs : modeTabs(tr, Screen::Fermi);
    view.ending = ending();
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
    view.advice = advice();
    view.review = review_.view();
    if (newcomer_ && view.advice.empty()) {
        view.example = exampleFor(tr, session_.settings());
    }
    for (const std::size_t turn :
         view.advice == advice_ ? session_.nudgedTurns() : std::vector<std::size_t>()) {
        view.board.rows.at(turn).cited = true;
    }
    if (view.advice.empty() && !view.over && !view.example) {
        view.legend = legendOf(tr, words);
    }
    view.board.cursor = noting_ ? notedSlot_ : view.board.cursor;
    const Marks marks = view.over ? Marks() : session_.marks();
    addMarks(tr, marks, view.board);
    view.keys = keysOf(tr, rules, words, puzzle().turns(), marks);
    return view;
}

std::string FermiPresenter::advice() const {
    if (wantedHint_) {
        return tr("Thinking…");
    }
    if (!noting_) {
        return advice_;
    }
    return notedSlot_ ? tr("Press the digits that could be in place {number}. Choose it again to "
                           "mark digits.",
                           {{"number", *notedSlot_ + 1}})
                      : tr("Tap to cross out, again to circle. Choose a slot to note what could go "
                           "there.");
}

std::string FermiPresenter::title() const { return text::gameName(tr, puzzle().rules()); }

std::string FermiPresenter::help() const {
    const FermiRules& rules = puzzle().rules();
    return text::explainRules(tr, rules, text::wordsFor(tr, rules, session_.settings().words)) +
           "\n\n" +
           tr("Type the digits and press Enter, or use the keypad, which shows the best clue that "
              "each digit has earned. Choose any slot of the row to change it. With Notes on, the "
              "keys make pencil marks.");
}

std::pair<std::string, std::string> FermiPresenter::status() const {
    const auto guesses = std::ssize(puzzle().turns());
    const auto daily = session_.settings().daily;
    const std::string occasion =
        text::joined({nameOfDay(tr, daily, stage.archive.today()),
                      session_.settings().invitation ? tr("Challenge") : ""});
    const auto average = daily ? averages_.find(session_.record().variant) : averages_.end();
    const std::string target =
        average == averages_.end() ? "" : text::describeAverage(tr, average->second);
    const auto dated = [&](const std::string& words) {
        return ending() ? text::joined({words, missedStar()})
                        : text::joined({words, occasion}, puzzle().over() ? "\n" : " · ");
    };
    if (puzzle().status() == Status::Won) {
        return {session_.assisted() ? tr("You win! (assisted)") : tr("You win!"),
                dated(guesses == 1 ? tr("You found it at the first guess.")
                                   : tr(counted("You found it in {count} guesses.", guesses)))};
    }
    if (puzzle().over()) {
        return {puzzle().status() == Status::Lost ? tr("Out of guesses") : tr("You gave up"),
                dated(tr("The secret was {digits}.", {{"digits", spaced(puzzle().secret())}}))};
    }
    const FermiRules& rules = puzzle().rules();
    const auto limit = puzzle().maxGuesses();
    const Arguments turn{{"number", guesses + 1}, {"limit", limit.value_or(0)}};
    return {dated(limit ? tr("Guess {number} of {limit}", turn) : tr("Guess {number}", turn)),
            text::joined(
                {text::aboutSecret(
                     tr, rules,
                     counted("Find {length} different digits from {lowest} to {highest}.",
                             rules.length()),
                     counted("Find {length} digits from {lowest} to {highest}, which may repeat.",
                             rules.length())),
                 target, describeTiming(tr, daily, stage.archive.today())})};
}

} // namespace parlor::app
