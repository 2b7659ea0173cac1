/// @file
/// Fermi in the terminal.
#include <parlor/console/dialogues.hpp>

#include <parlor/core/text.hpp>
#include <parlor/fermi/wording.hpp>
#include <parlor/play/fermi_session.hpp>

#include <fmt/core.h>

namespace parlor {
namespace {

/// Talks a player through games of Fermi.
class FermiDialogue {
public:
    /// @param console Where to talk.
    /// @param settings How the game is set up.
    FermiDialogue(Console& console, const FermiSettings& settings)
        : console_(console), session_(settings) {}

    /// Plays until the player has had enough.
    void run() {
        console_.say(console_.tinted("Welcome to Fermi", Tone::Strong));
        playGame();
        while (puzzle().status() != Puzzle::Status::GaveUp && !session_.settings().secret &&
               console_.askYesNo("Play again? (yes/no): ")) {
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
        console_.say("I am thinking of three different digits from 1 to 9.\n"
                     "Type a guess such as 123, or help, or quit.\n");
        while (!puzzle().over()) {
            const auto limit = puzzle().maxGuesses();
            const auto prompt = fmt::format("Guess {}{}: ", puzzle().turns().size() + 1,
                                            limit ? fmt::format(" of {}", *limit) : "");
            console_.ask(prompt, [this](std::string_view text) { obey(text); });
        }
        announceEnd();
    }

    /// @param text A guess or a command; anything else is refused.
    void obey(std::string_view text) {
        if (isWord(text, "help")) {
            showHelp();
        } else if (isWord(text, "quit")) {
            session_.giveUp();
        } else {
            showAnswer(session_.guess(readCode(text)).answer);
        }
    }

    /// @param answer The clues to show, as words.
    void showAnswer(const Answer& answer) {
        constexpr std::array tones{Tone::Good, Tone::Middling, Tone::Quiet};
        std::string line;
        for (const Clue clue : answer) {
            line += line.empty() ? "" : " ";
            line += console_.tinted(session_.settings().words[clue],
                                    tones.at(static_cast<std::size_t>(clue)));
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

    /// Shows the rules.
    void showHelp() {
        console_.say(explainRules(puzzle().rules(), session_.settings().words));
        console_.say(
            "Type a guess as 257, 2 5 7 or 2,5,7. Type quit to give up and see the secret.");
    }

    Console& console_;
    FermiSession session_;
};

} // namespace

void playFermi(Console& console, const FermiSettings& settings) {
    FermiDialogue(console, settings).run();
}

} // namespace parlor
