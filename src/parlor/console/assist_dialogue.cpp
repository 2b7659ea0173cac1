/// @file
/// `parlor fermi assist`: the computer guesses, and the player gives the clues.
#include <parlor/console/dialogues.hpp>

#include <parlor/core/text.hpp>
#include <parlor/fermi/wording.hpp>
#include <parlor/play/assist_session.hpp>
#include <parlor/play/coaching.hpp>

#include <fmt/core.h>

namespace parlor {
namespace {

/// Offers guesses and takes their clues until the secret is found.
class AssistDialogue {
public:
    /// @param console Where to talk.
    /// @param settings The rules and the words.
    AssistDialogue(Console& console, const FermiSettings& settings)
        : console_(console), words_(wordsFor(settings.rules, settings.words)),
          session_(settings.rules) {}

    /// Plays one game.
    void run() {
        console_.say(console_.tinted("Fermi: the computer guesses", Tone::Strong));
        console_.say("Think of " + describeSecret(session_.rules()) +
                     ", or copy the clues from another game.");
        showHelp();
        while (!quit_ && !session_.solved()) {
            console_.say();
            session_.suspects().empty() ? offerGuess() : correct();
        }
        if (session_.solved()) {
            const Code secret = fermi::solver::hintFor(session_.rules(), session_.turns()).guess;
            console_.say(fmt::format("The secret is {}, found in {}.", toString(secret),
                                     counted(std::ssize(session_.turns()), "guess", "guesses")));
        }
        console_.say("Thank you for playing Fermi.");
    }

private:
    /// Says what can be typed.
    void showHelp() {
        console_.say(explainAnswers(session_.rules(), words_).english());
        console_.say("To play your own guess, type guess and its digits. Also: undo, help, quit.");
    }

    /// Offers the best guess, and takes a turn.
    void offerGuess() {
        const fermi::solver::Hint hint = fermi::solver::hintFor(session_.rules(), session_.turns());
        const std::size_t index = session_.turns().size();
        console_.say(describeRemaining(hint));
        console_.say(fmt::format("Turn {}: I guess {}{}.", index + 1, toString(hint.guess),
                                 hint.proven ? "" : " (not proven best)"));
        takeTurn(index, hint.guess);
    }

    /// Names the turns that could be mistaken, and has one given again.
    void correct() {
        const auto& turns = session_.turns();
        console_.say(console_.tinted(session_.describeContradiction(), Tone::Bad));
        for (const std::size_t index : session_.suspects()) {
            console_.say(
                fmt::format("  Turn {}: {}  {}", index + 1, toString(turns[index].guess),
                            describeAnswer(session_.rules(), words_, turns[index].answer)));
        }
        if (const std::size_t only = session_.suspects().front();
            session_.suspects().size() == 1 && only + 1 == turns.size()) {
            takeTurn(only, turns[only].guess);
            return;
        }
        const int number =
            console_.ask("Which turn do you want to correct? ", [&](std::string_view text) {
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
    /// @param index Which turn, from 0.
    /// @param guess The guess.
    void takeTurn(std::size_t index, Code guess) {
        const auto obey = [&](std::string_view typed) {
            const std::string text = plainForm(typed);
            constexpr std::string_view own = "guess";
            if (isWord(std::string_view(text).substr(0, own.size()), own)) {
                const Code code = readCode(text.substr(own.size()));
                session_.rules().checkGuess(code);
                guess = code;
                return false;
            }
            if (!obeyCommand(text)) {
                session_.enter(index, {guess, readAnswer(session_.rules(), words_, text)});
            }
            return true;
        };
        while (!console_.ask("Clues for " + toString(guess) + ": ", obey)) {
        }
    }

    /// @param text What was typed.
    /// @return Whether it was `undo`, `help` or `quit`, which has now been done.
    bool obeyCommand(std::string_view text) {
        if (isWord(text, "undo")) {
            session_.undo();
        } else if (isWord(text, "help")) {
            console_.say(explainRules(session_.rules(), words_));
            showHelp();
        } else {
            quit_ = isWord(text, "quit");
            return quit_;
        }
        return true;
    }

    Console& console_;
    ClueWords words_;
    AssistSession session_;
    bool quit_ = false;
};

} // namespace

void playAssist(Console& console, const Settings& settings, Archive& /*archive*/) {
    AssistDialogue(console, settings.fermi).run();
}

} // namespace parlor
