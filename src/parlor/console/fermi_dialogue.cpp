/// @file
/// Fermi in the terminal.
#include <parlor/console/dialogues.hpp>

#include <parlor/app/fermi/board.hpp>
#include <parlor/app/fermi/daily.hpp>
#include <parlor/app/fermi/example.hpp>
#include <parlor/app/fermi/fermi_session.hpp>
#include <parlor/app/fermi/invitations.hpp>
#include <parlor/core/text.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/coach.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::console {
namespace {

/// A turn's clues as words, each in its colour where it belongs to a position.
std::string describeTurn(const Console& console, const FermiRules& rules, const ClueWords& words,
                         const Turn& turn) {
    std::string line;
    if (!rules.positional()) {
        for (const int digit : turn.guess) {
            line += app::hasPegs(rules) ? console.peg(digit) : "";
        }
        return line + text::describeAnswer(console.tr, rules, words, turn.answer);
    }
    constexpr std::array tones{Tone::Good, Tone::Middling, Tone::Quiet};
    for (const Clue clue : turn.answer) {
        line += line.empty() ? "" : " ";
        line += console.tinted(words[clue], tones.at(static_cast<std::size_t>(clue)));
    }
    return line;
}

/// Talks a player through games of Fermi.
class FermiDialogue {
public:
    const text::Language& tr;

    /// Deals the first game, and says nothing yet.
    FermiDialogue(Console& console, const app::FermiSettings& settings, app::Archive& archive)
        : tr(console.tr), console_(console), settings_(settings), archive_(archive),
          session_(settings, archive) {}

    /// Plays until the player has had enough.
    void run() {
        const bool resumed = settings_.resume && session_.resume(settings_.game);
        const Arguments game{{"game", text::gameName(tr, puzzle().rules())}};
        console_.say(tr("Welcome to {game}", game), Tone::Strong);
        reportResuming(console_, settings_, resumed);
        if (showFinishedDaily() && !agreesToRetry(console_)) {
            return;
        }
        playGame();
        while (goesOn() && wantsAnother()) {
            session_.newGame(session_.settings());
            console_.say();
            playGame();
        }
        console_.say(tr("Thank you for playing {game}.", game));
    }

private:
    /// The game being played, or just finished.
    [[nodiscard]] const fermi::Puzzle& puzzle() const { return session_.puzzle(); }

    /// The words in which this game's clues are given.
    [[nodiscard]] ClueWords words() const {
        return text::wordsFor(tr, puzzle().rules(), session_.settings().words);
    }

    /// Shows the result of the day's puzzle, and says whether it has one.
    bool showFinishedDaily() {
        app::FermiSession first({}, archive_);
        if (!settings_.daily || !first.lookBack(settings_.rules, *settings_.daily)) {
            return false;
        }
        console_.say(tr("You have played the daily puzzle of {date}.",
                        {{"date", settings_.daily->toString()}}));
        showTurns(console_, puzzle().rules(), words(), first.puzzle().turns());
        console_.say('\n' + tr("To share:") + '\n' + first.share(tr) + '\n');
        return true;
    }

    /// Says what is being played, and shows any guesses so far.
    void introduce() {
        if (const auto daily = session_.settings().daily) {
            console_.say(text::joined(
                {tr("This is the daily puzzle of {date}.", {{"date", daily->toString()}}),
                 app::describeTiming(tr, daily, archive_.today())}));
        }
        if (session_.settings().invitation) {
            console_.say(
                session_.assisted()
                    ? tr("This challenge was made or tried here before, so it counts as assisted.")
                    : tr("This is a friend's challenge."));
        }
        const FermiRules& rules = puzzle().rules();
        console_.say(text::aboutSecret(
            tr, rules,
            counted("I am thinking of {length} different digits from {lowest} to {highest}.",
                    rules.length()),
            counted(
                "I am thinking of {length} digits from {lowest} to {highest}, which may repeat.",
                rules.length())));
        if (const auto average = session_.averageJob()) {
            console_.say(text::describeAverage(tr, average->run(tr).expected));
            if (const auto example = app::exampleFor(tr, session_.settings());
                example && !app::hasPlayedDaily(archive_, rules)) {
                console_.say(example->description, Tone::Quiet);
            }
        }
        console_.say(tr("Type a guess such as {example}, or nudge, hint, undo, help or quit.",
                        {{"example", fermi::exampleGuess(rules)}}) +
                     '\n');
        for (std::size_t index = 0; index < puzzle().turns().size(); ++index) {
            const Turn& turn = puzzle().turns()[index];
            console_.say(tr("Guess {number}: ", {{"number", index + 1}}) + toString(turn.guess));
            console_.say(answerLine(turn));
        }
        if (const auto hint = session_.standingHint()) {
            showHint(*hint);
        } else if (const std::string nudge = session_.standingNudge(tr); !nudge.empty()) {
            console_.say(nudge);
        }
    }

    /// Plays one game to its end.
    void playGame() {
        introduce();
        while (!puzzle().over()) {
            if (const std::string marks = describeMarks(tr, session_.marks()); !marks.empty()) {
                console_.say(marks, Tone::Quiet);
            }
            const auto limit = puzzle().maxGuesses();
            const Arguments turn{{"number", puzzle().turns().size() + 1},
                                 {"limit", limit.value_or(0)}};
            const auto prompt =
                limit ? tr("Guess {number} of {limit}: ", turn) : tr("Guess {number}: ", turn);
            console_.ask(prompt, [this](std::string_view text) { obey(text); });
        }
        announceEnd();
        if (!puzzle().turns().empty()) {
            const app::Review review = app::reviewJobFor(puzzle()).run(tr);
            session_.keep(review);
            costliest_ = static_cast<int>(app::costliestOf(review)) + 1;
            console_.say();
            showReview(console_, review);
            offerRetry(console_, puzzle(), review, goesOn());
            console_.say('\n' + tr("To share:") + '\n' + session_.share(tr) + '\n');
        }
        showEnding(console_, archive_, session_.record());
    }

    /// Plays a guess or carries out a command, and refuses anything else.
    void obey(std::string_view text) {
        if (means(tr, text, Word::Help)) {
            showHelp();
        } else if (means(tr, text, Word::Hint)) {
            showHint(session_.askHint());
        } else if (means(tr, text, Word::Nudge)) {
            console_.say(session_.takeNudge(tr));
        } else if (means(tr, text, Word::Undo)) {
            session_.undo();
            console_.say(tr("Your last guess is taken back. This game now counts as assisted."));
        } else if (const std::string plain = eachInEnglish(
                       tr, text,
                       {Word::Mark, Word::Out, Word::In, Word::Place, Word::Clear, Word::And});
                   isWord(split(plain, ' ').front(), "mark")) {
            session_.mark(changeMarks(puzzle().rules(), session_.marks(),
                                      plain.substr(split(plain, ' ').front().size())));
        } else if (!means(tr, text, Word::Quit)) {
            guess(readCode(text));
        } else if (agreesDespite(console_, session_.giveUpWarning(tr))) {
            session_.giveUp();
        }
    }

    /// Says whether to make a guess, and on a no goes back to any game that it would have left.
    bool agreesToGuess() {
        const auto warning = session_.guessWarning(tr);
        if (agreesDespite(console_, warning)) {
            return true;
        }
        if (warning->unfinished != 0 && session_.resume(warning->unfinished)) {
            console_.say('\n' + tr("Resuming your unfinished game."));
            introduce();
        }
        return false;
    }

    /// Shows the coach's best guess.
    void showHint(const app::HintJob& job) {
        for (const std::string& sentence : text::describeHint(tr, job.run(tr))) {
            console_.say(sentence);
        }
    }

    /// Plays a guess. A repeat counts like any other, which scripts rely on.
    void guess(const Code& code) {
        puzzle().rules().checkGuess(code);
        if (!agreesToGuess()) {
            return;
        }
        const auto earlier = puzzle().turnOf(code);
        console_.say(answerLine(session_.guess(code)));
        if (earlier) {
            console_.say(
                text::joined({text::describeRepeat(tr, code, *earlier), tr("It counts again.")}),
                Tone::Quiet);
        }
    }

    /// A turn's clues in this game's words.
    [[nodiscard]] std::string answerLine(const Turn& turn) const {
        return describeTurn(console_, puzzle().rules(), words(), turn);
    }

    /// Whether the game that has ended may be followed by another.
    [[nodiscard]] bool goesOn() const {
        const app::FermiSettings& game = session_.settings();
        return puzzle().status() != fermi::Puzzle::Status::GaveUp && !game.secret && !game.daily &&
               !game.invitation;
    }

    /// Asks whether to play again. Before answering, the player may try any guess again.
    bool wantsAnother() {
        const auto retry = [this](std::string_view text) {
            const std::string plain = eachInEnglish(tr, text, {Word::Retry});
            const std::string_view word = split(plain, ' ').front();
            if (!isWord(word, "retry")) {
                return false;
            }
            const std::string_view number = trim(std::string_view(plain).substr(word.size()));
            const int turn =
                number.empty()
                    ? costliest_
                    : requireWithin(readInteger(number), 1,
                                    static_cast<int>(puzzle().turns().size()),
                                    msg("It must be from {lowest} to {highest}, not {value}."));
            console_.say();
            playRetry(console_, archive_,
                      app::retryOf(puzzle(), session_.settings().words,
                                   static_cast<std::size_t>(turn - 1)));
            return true;
        };
        return console_.askYesNo(tr("Play again? (yes/no): "), retry);
    }

    /// Says how the game ended.
    void announceEnd() {
        const Arguments secret{{"secret", toString(puzzle().secret())}};
        if (puzzle().status() == fermi::Puzzle::Status::Won) {
            console_.say(tr(plural("You win! You found {secret} in {count} guess.",
                                   "You win! You found {secret} in {count} guesses.",
                                   std::ssize(puzzle().turns()), secret)),
                         Tone::Good);
        } else {
            console_.say(puzzle().status() == fermi::Puzzle::Status::Lost
                             ? tr("You are out of guesses. The secret was {secret}.", secret)
                             : tr("You gave up. The secret was {secret}.", secret));
        }
    }

    /// Shows the rules.
    void showHelp() {
        console_.say(text::explainRules(tr, puzzle().rules(), words()));
        console_.say(tr("Type a guess's digits together, or with spaces or commas between them.\n"
                        "nudge says one thing that can be deduced, and hint shows the best guess.\n"
                        "undo takes one back, and quit gives up and shows the secret."));
        console_.say(app::explainMarks());
    }

    Console& console_;

    const app::FermiSettings& settings_;
    app::Archive& archive_;
    app::FermiSession session_;
    int costliest_ = 1; ///< The number of the costliest guess in the latest review.
};

} // namespace

void showTurns(Console& console, const FermiRules& rules, const ClueWords& words,
               const std::vector<Turn>& turns) {
    for (int number = 0; const Turn& turn : turns) {
        console.say("  " + std::to_string(++number) + ".  " + toString(turn.guess) + "  " +
                    describeTurn(console, rules, words, turn));
    }
}

void playFermi(Console& console, const app::Settings& settings, app::Archive& archive) {
    FermiDialogue(console, settings.fermi, archive).run();
}

void makeInvitation(Console& console, const app::Settings& settings, app::Archive& archive) {
    const app::FermiSettings& game = settings.fermi;
    const fermi::Invitation invitation =
        app::makeInvitation(archive, game.rules, game.secret, game.random());
    console.say(codeOf(invitation));
    console.say(app::inviteTo(console.tr, invitation, game.maxGuesses, {}));
}

} // namespace parlor::console
