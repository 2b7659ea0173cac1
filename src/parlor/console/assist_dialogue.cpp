/// @file
/// `parlor fermi assist`: the computer guesses, and the player gives the clues.
#include <parlor/console/dialogues.hpp>

#include <parlor/app/fermi/assist_session.hpp>
#include <parlor/app/kit/form.hpp>
#include <parlor/core/text.hpp>
#include <parlor/fermi/answers.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/coach.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::console {
namespace {

/// Offers guesses and takes their clues until the secret is found.
class AssistDialogue {
public:
    const text::Language& tr;

    /// Takes the rules and the words from the settings, and says nothing yet.
    AssistDialogue(Console& console, const app::FermiSettings& settings)
        : tr(console.tr), console_(console),
          words_(text::wordsFor(tr, settings.rules, settings.words)), session_(settings.rules) {}

    /// Plays one game.
    void run() {
        console_.say(tr("Fermi: the computer guesses"), Tone::Strong);
        const int length = session_.rules().length();
        console_.say(
            text::aboutSecret(tr, session_.rules(),
                              counted("Think of {length} different digits from {lowest} to "
                                      "{highest}, or copy the clues from another game.",
                                      length),
                              counted("Think of {length} digits from {lowest} to {highest}, which "
                                      "may repeat, or copy the clues from another game.",
                                      length)));
        showHelp();
        while (!quit_ && !session_.solved()) {
            console_.say();
            session_.suspects().empty() ? offerGuess() : correct();
        }
        if (session_.solved()) {
            const Code secret = fermi::solver::hintFor(session_.rules(), session_.turns()).guess;
            console_.say(plural("The secret is {secret}, found in {count} guess.",
                                "The secret is {secret}, found in {count} guesses.",
                                std::ssize(session_.turns()), {{"secret", toString(secret)}}));
        }
        console_.say(tr("Thank you for playing Fermi."));
    }

private:
    /// Says what can be typed.
    void showHelp() {
        console_.say(fermi::explainAnswers(session_.rules(), words_));
        console_.say(
            tr("To play your own guess, type guess and its digits. Also: undo, help, quit."));
    }

    /// Offers the best guess, and takes a turn.
    void offerGuess() {
        const fermi::solver::Hint hint = fermi::solver::hintFor(session_.rules(), session_.turns());
        const std::size_t index = session_.turns().size();
        console_.say(text::describeRemaining(tr, hint));
        const Arguments turn{{"number", index + 1}, {"guess", toString(hint.guess)}};
        console_.say(hint.proven ? tr("Turn {number}: I guess {guess}.", turn)
                                 : tr("Turn {number}: I guess {guess} (not proven best).", turn));
        takeTurn(index, hint.guess);
    }

    /// Names the turns that could be mistaken, and has one given again.
    void correct() {
        const auto& turns = session_.turns();
        console_.say(text::describeContradiction(tr, session_.loneSuspects()), Tone::Bad);
        for (const std::size_t index : session_.suspects()) {
            console_.say("  " + tr("Turn {number}: {guess}  {answer}",
                                   {{"number", index + 1},
                                    {"guess", toString(turns[index].guess)},
                                    {"answer", text::describeAnswer(tr, session_.rules(), words_,
                                                                    turns[index].answer)}}));
        }
        if (const std::size_t only = session_.suspects().front();
            session_.suspects().size() == 1 && only + 1 == turns.size()) {
            takeTurn(only, turns[only].guess);
            return;
        }
        const int number =
            console_.ask(tr("Which turn do you want to correct? "), [&](std::string_view text) {
                return obeyCommand(text)
                           ? 0
                           : requireWithin(
                                 readInteger(text), 1, static_cast<int>(turns.size()),
                                 msg("The turn must be from {lowest} to {highest}, not {value}."));
            });
        if (number > 0) {
            const auto index = static_cast<std::size_t>(number - 1);
            takeTurn(index, turns[index].guess);
        }
    }

    /// Asks for a guess's clues, and lets the player change the guess first.

    void takeTurn(std::size_t index, Code guess) {
        const auto readClues = [this](std::string_view text) {
            return text::readAnswer(tr, session_.rules(), words_, text);
        };
        const auto obey = [&](std::string_view typed) {
            const std::string text = plainForm(typed);
            // A clue's word may be a command, or begin like one, so what reads as clues is clues.
            if (const auto clues = app::ifValid(readClues)(text)) {
                session_.enter(index, {guess, *clues});
            } else if (const auto code = ownGuessIn(text)) {
                guess = *code;
                return false;
            } else if (!obeyCommand(text)) {
                readClues(text); // Refuses it, with the reason.
            }
            return true;
        };
        while (!console_.ask(tr("Clues for {guess}: ", {{"guess", toString(guess)}}), obey)) {
        }
    }

    /// The code after `guess`, if that is the whole of a line's first word.
    [[nodiscard]] std::optional<Code> ownGuessIn(std::string_view text) const {
        const std::size_t end = std::min(text.find_first_of(" ,:0123456789"), text.size());
        if (!means(tr, text.substr(0, end), Word::Guess)) {
            return std::nullopt;
        }
        Code code = readCode(text.substr(end));
        session_.rules().checkGuess(code);
        return code;
    }

    /// Carries out `undo`, `help` or `quit`, and says whether the text was one of them.
    bool obeyCommand(std::string_view text) {
        if (means(tr, text, Word::Undo)) {
            session_.undo();
        } else if (means(tr, text, Word::Help)) {
            console_.say(text::explainRules(tr, session_.rules(), words_));
            showHelp();
        } else {
            quit_ = means(tr, text, Word::Quit);
            return quit_;
        }
        return true;
    }

    Console& console_;

    ClueWords words_;
    app::AssistSession session_;
    bool quit_ = false;
};

} // namespace

void playAssist(Console& console, const app::Settings& settings, app::Archive& /*archive*/) {
    AssistDialogue(console, settings.fermi).run();
}

} // namespace parlor::console
