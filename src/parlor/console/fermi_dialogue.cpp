/// @file
/// Fermi in the terminal.
#include <parlor/console/dialogues.hpp>

#include <parlor/core/text.hpp>
#include <parlor/fermi/wording.hpp>
#include <parlor/play/coaching.hpp>
#include <parlor/play/fermi_session.hpp>

#include <fmt/core.h>

namespace parlor {
namespace {

/// Talks a player through games of Fermi.
class FermiDialogue {
public:
    /// @param console Where to talk.
    /// @param settings How the game is set up.
    /// @param archive Where games are saved.
    FermiDialogue(Console& console, const FermiSettings& settings, Archive& archive)
        : console_(console), settings_(settings), session_(settings, archive) {}

    /// Plays until the player has had enough.
    void run() {
        console_.say(console_.tinted("Welcome to Fermi", Tone::Strong));
        resumeIfAsked(console_, settings_, session_);
        playGame();
        while (puzzle().status() != Puzzle::Status::GaveUp && !session_.settings().secret &&
               !session_.settings().daily && console_.askYesNo("Play again? (yes/no): ")) {
            session_.newGame(session_.settings());
            console_.say();
            playGame();
        }
        console_.say("Thank you for playing Fermi.");
    }

private:
    /// @return The present game.
    [[nodiscard]] const Puzzle& puzzle() const { return session_.puzzle(); }

    /// Plays one game to its end.
    void playGame() {
        if (const auto daily = session_.settings().daily) {
            console_.say("This is the daily puzzle of " + daily->toString() + ".");
        }
        console_.say("I am thinking of " + describeSecret(puzzle().rules()) + ".");
        console_.say("Type a guess such as " + exampleGuess(puzzle().rules()) +
                     ", or hint, undo, help or quit.\n");
        for (std::size_t index = 0; index < puzzle().turns().size(); ++index) {
            const Turn& turn = puzzle().turns()[index];
            console_.say(fmt::format("Guess {}: {}", index + 1, toString(turn.guess)));
            showAnswer(turn.answer);
        }
        while (!puzzle().over()) {
            const auto limit = puzzle().maxGuesses();
            const auto prompt = fmt::format("Guess {}{}: ", puzzle().turns().size() + 1,
                                            limit ? fmt::format(" of {}", *limit) : "");
            console_.ask(prompt, [this](std::string_view text) { obey(text); });
        }
        announceEnd();
        if (!puzzle().turns().empty()) {
            showReview();
            console_.say("\nTo share:\n" + session_.share() + "\n");
        }
    }

    /// @param text A guess or a command; anything else is refused.
    void obey(std::string_view text) {
        if (isWord(text, "help")) {
            showHelp();
        } else if (isWord(text, "hint")) {
            for (const std::string& sentence : describeHint(session_.askHint()())) {
                console_.say(sentence);
            }
        } else if (isWord(text, "undo")) {
            session_.undo();
            console_.say("Your last guess is taken back. This game now counts as assisted.");
        } else if (isWord(text, "quit")) {
            session_.giveUp();
        } else {
            showAnswer(session_.guess(readCode(text)).answer);
        }
    }

    /// @param answer The clues to show, as words.
    void showAnswer(const Answer& answer) {
        if (!puzzle().rules().positional()) {
            console_.say(describeAnswer(puzzle().rules(), session_.words(), answer));
            return;
        }
        constexpr std::array tones{Tone::Good, Tone::Middling, Tone::Quiet};
        std::string line;
        for (const Clue clue : answer) {
            line += line.empty() ? "" : " ";
            line +=
                console_.tinted(session_.words()[clue], tones.at(static_cast<std::size_t>(clue)));
        }
        console_.say(line);
    }

    /// Says how the game ended.
    void announceEnd() {
        const std::string secret = toString(puzzle().secret());
        if (puzzle().status() == Puzzle::Status::Won) {
            const auto guesses = counted(std::ssize(puzzle().turns()), "guess", "guesses");
            console_.say(console_.tinted(
                fmt::format("You win! You found {} in {}.", secret, guesses), Tone::Good));
        } else {
            const bool lost = puzzle().status() == Puzzle::Status::Lost;
            console_.say(fmt::format("{} The secret was {}.",
                                     lost ? "You are out of guesses." : "You gave up.", secret));
        }
    }

    /// Shows the coach's review of each guess.
    void showReview() {
        const auto reviews = fermi::solver::review(puzzle().rules(), puzzle().turns());
        constexpr auto line = "{:<7}{:<17}{:<24}{}";
        console_.say();
        console_.say(console_.tinted(fmt::format(line, "Review", "Secrets left", "Cost", "Luck"),
                                     Tone::Strong));
        for (const fermi::solver::TurnReview& turn : reviews) {
            console_.say(fmt::format(line, toString(turn.guess),
                                     fmt::format("{} → {}", turn.before, turn.after),
                                     describeCost(turn), describeLuck(turn)));
        }
        console_.say(console_.tinted(explainReview(reviews), Tone::Quiet));
    }

    /// Shows the rules.
    void showHelp() {
        console_.say(explainRules(puzzle().rules(), session_.words()));
        console_.say("Type a guess's digits together, or with spaces or commas between them.\n"
                     "hint shows the best guess, undo takes one back, and quit gives up and shows "
                     "the secret.");
    }

    Console& console_;
    const FermiSettings& settings_;
    FermiSession session_;
};

} // namespace

void playFermi(Console& console, const Settings& settings, Archive& archive) {
    FermiDialogue(console, settings.fermi, archive).run();
}

} // namespace parlor
