/// @file
/// RoShamBo in the terminal.
#include <parlor/console/dialogues.hpp>

#include <parlor/play/roshambo_session.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace parlor {
namespace {

/// Talks a player through a game of RoShamBo.
class RoShamBoDialogue {
public:
    /// @param console Where to talk.
    /// @param settings How the game is set up.
    /// @param archive Where games are saved.
    RoShamBoDialogue(Console& console, const RoShamBoSettings& settings, Archive& archive)
        : console_(console), settings_(settings), session_(settings, archive) {}

    /// Plays until the player quits or the game has a winner.
    void run() {
        welcome();
        const auto obeyLine = [this](std::string_view text) { return obey(text); };
        while (!session_.winner() && console_.ask("\nRock, paper or scissors? ", obeyLine)) {
        }
        if (const auto winner = session_.winner()) {
            const bool won = winner == Outcome::UserWin;
            const auto [fewer, more] = std::minmax({game().userWins(), game().computerWins()});
            console_.say(fmt::format("\n{} the game, {} to {}.",
                                     won ? "You take" : "The computer takes", more, fewer));
        }
        if (!session_.recent().empty()) {
            console_.say();
            showTells();
        }
        if (const std::string secret = session_.reveal(); !secret.empty()) {
            console_.say(secret);
        }
        console_.say("Thank you for playing RoShamBo.");
    }

private:
    /// @return The tallies and the money.
    [[nodiscard]] const RoShamBo& game() const { return session_.game(); }

    /// Says what is being played.
    void welcome() {
        console_.say(console_.tinted("Welcome to RoShamBo", Tone::Strong));
        if (resumeIfAsked(console_, settings_, session_)) {
            showScore();
        }
        console_.say("Type r, p or s to play, or tells, help or quit.");
        if (const roshambo::opponents::OpponentKind* opponent = session_.settings().opponent;
            opponent != RoShamBoSettings().opponent) {
            console_.say(fmt::format("Your opponent is {}. {}", opponent->name, opponent->summary));
        }
        if (game().isBetting()) {
            console_.say(fmt::format("The stake is {} of play money on every match.",
                                     game().betAmount().toString()));
        }
        if (const auto firstTo = session_.settings().firstTo) {
            console_.say(fmt::format("The first to {} takes the game.", *firstTo));
        }
    }

    /// @param text A move or a command; anything else is refused.
    /// @return Whether to play on.
    bool obey(std::string_view text) {
        if (isWord(text, "quit")) {
            session_.end();
            return false;
        }
        if (isWord(text, "tells")) {
            showTells();
        } else if (isWord(text, "help")) {
            console_.say(
                "Rock beats scissors, paper beats rock, and scissors beat paper. Equal moves tie.\n"
                "The computer chooses without seeing your move.\n"
                "Type rock, paper, scissors or a first letter to play, and quit to stop.\n"
                "tells shows the patterns in your play. --opponent picks a rival that uses them.");
        } else {
            showMatch(session_.play(readMove(text)));
        }
        return true;
    }

    /// @param match The match just played.
    void showMatch(Match match) {
        constexpr std::array tones{Tone::Good, Tone::Bad, Tone::Middling};
        const Outcome outcome = outcomeOf(match);
        const auto verdict =
            console_.tinted(verdictOn(outcome), tones.at(static_cast<std::size_t>(outcome)));
        console_.say(fmt::format("The computer plays {}.", nameOf(match.computer)));
        console_.say(fmt::format("{} {}", reasonFor(match), verdict));
        showScore();
    }

    /// Shows the patterns in the user's play.
    void showTells() {
        console_.say(console_.tinted("Your tells", Tone::Strong));
        for (const std::string& sentence : session_.tells()) {
            console_.say("  " + sentence);
        }
    }

    /// Shows the tallies and any balance.
    void showScore() {
        console_.say(fmt::format("Wins: {}  Losses: {}  Ties: {}", game().userWins(),
                                 game().computerWins(), game().ties()));
        if (game().isBetting()) {
            console_.say("Balance: " + game().balance().toString());
        }
    }

    Console& console_;
    const RoShamBoSettings& settings_;
    RoShamBoSession session_;
};

} // namespace

void playRoShamBo(Console& console, const Settings& settings, Archive& archive) {
    RoShamBoDialogue(console, settings.roshambo, archive).run();
}

} // namespace parlor
