/// @file
/// RoShamBo in the terminal.
#include <parlor/console/dialogues.hpp>

#include <parlor/app/roshambo/roshambo_session.hpp>
#include <parlor/roshambo/verdict.hpp>
#include <parlor/text/opponents.hpp>
#include <parlor/text/tells.hpp>

#include <algorithm>

namespace parlor::console {
namespace {

/// Talks a player through a game of RoShamBo.
class RoShamBoDialogue {
public:
    const text::Language& tr;

    /// Starts the first game, and says nothing yet.
    RoShamBoDialogue(Console& console, const app::RoShamBoSettings& settings, app::Archive& archive)
        : tr(console.tr), console_(console), settings_(settings), session_(settings, archive) {}

    /// Plays until the player quits or the game has a winner.
    void run() {
        welcome();
        const auto obeyLine = [this](std::string_view text) { return obey(text); };
        while (!session_.winner() &&
               console_.ask('\n' + tr("Rock, paper or scissors? "), obeyLine)) {
        }
        if (const auto winner = session_.winner()) {
            const bool won = winner == Outcome::UserWin;
            const auto [fewer, more] = std::minmax({game().userWins(), game().computerWins()});
            const Arguments score{{"more", more}, {"fewer", fewer}};
            console_.say('\n' +
                         (won ? tr("You take the game, {more} to {fewer}.", score)
                              : tr("The computer takes the game, {more} to {fewer}.", score)));
        }
        if (!session_.recent().empty()) {
            console_.say();
            showTells();
        }
        if (const auto habit = session_.reveal()) {
            console_.say(text::describeThinking(tr, habit));
        }
        console_.say(tr("Thank you for playing RoShamBo."));
    }

private:
    /// The tallies and the money.
    [[nodiscard]] const RoShamBo& game() const { return session_.game(); }

    /// Says what is being played.
    void welcome() {
        console_.say(tr("Welcome to RoShamBo"), Tone::Strong);
        if (resumeIfAsked(console_, settings_, session_)) {
            showScore();
        }
        console_.say(tr("Type r, p or s to play, or tells, help or quit."));
        if (const roshambo::opponents::OpponentKind* opponent = session_.settings().opponent;
            opponent != app::RoShamBoSettings().opponent) {
            const auto [name, summary] = text::introduce(tr, opponent->name);
            console_.say(text::joined({tr("Your opponent is {name}.", {{"name", name}}), summary}));
        }
        if (game().isBetting()) {
            console_.say(tr("The stake is {money} of play money on every match.",
                            {{"money", game().betAmount()}}));
        }
        if (const auto firstTo = session_.settings().firstTo) {
            console_.say(tr("The first to {wins} takes the game.", {{"wins", *firstTo}}));
        }
    }

    /// Plays a move or carries out a command, and says whether to play on.
    bool obey(std::string_view text) {
        if (isWord(text, "quit")) {
            session_.end();
            return false;
        }
        if (isWord(text, "tells")) {
            showTells();
        } else if (isWord(text, "help")) {
            console_.say(tr(
                "Rock beats scissors, paper beats rock, and scissors beat paper. Equal moves tie.\n"
                "The computer chooses without seeing your move.\n"
                "Type rock, paper, scissors or a first letter to play, and quit to stop.\n"
                "tells shows the patterns in your play. --opponent picks a rival that uses them."));
        } else {
            showMatch(session_.play(readMove(text)));
        }
        return true;
    }

    /// Shows the computer's move, the verdict and the score.
    void showMatch(Match match) {
        constexpr std::array tones{Tone::Good, Tone::Bad, Tone::Middling};
        const Outcome outcome = outcomeOf(match);
        const auto verdict = console_.tinted(tr(roshambo::verdict(outcome)),
                                             tones.at(static_cast<std::size_t>(outcome)));
        console_.say(
            tr("The computer plays {move}.", {{"move", text::moveName(tr, match.computer)}}));
        console_.say(text::joined({tr(roshambo::reason(match)), verdict}));
        showScore();
    }

    /// Shows the patterns in the user's play.
    void showTells() {
        console_.say(tr("Your tells"), Tone::Strong);
        for (const std::string& sentence : text::describeTells(tr, session_.tells())) {
            console_.say("  " + sentence);
        }
    }

    /// Shows the tallies and any balance.
    void showScore() {
        console_.say(text::joined(text::describeTallies(tr, game()), "  "));
        if (game().isBetting()) {
            console_.say(text::describeBalance(tr, game()));
        }
    }

    Console& console_;

    const app::RoShamBoSettings& settings_;
    app::RoShamBoSession session_;
};

} // namespace

void playRoShamBo(Console& console, const app::Settings& settings, app::Archive& archive) {
    RoShamBoDialogue(console, settings.roshambo, archive).run();
}

} // namespace parlor::console
