/// @file
/// RoShamBo in the terminal.
#include <parlor/console/dialogues.hpp>

#include <parlor/app/roshambo/ladder.hpp>
#include <parlor/app/roshambo/roshambo_view.hpp>
#include <parlor/console/columns.hpp>
#include <parlor/roshambo/verdict.hpp>
#include <parlor/text/opponents.hpp>
#include <parlor/text/tells.hpp>

#include <algorithm>
#include <utility>

namespace parlor::console {
namespace {

/// The emphasis that suits how a match ended.
Tone toneOf(Outcome outcome) {
    return std::array{Tone::Good, Tone::Bad, Tone::Middling}.at(static_cast<std::size_t>(outcome));
}

/// Talks a player through a game of RoShamBo.
class RoShamBoDialogue {
public:
    const text::Language& tr;

    /// Starts the first game, and says nothing yet.
    RoShamBoDialogue(Console& console, const app::RoShamBoSettings& settings, app::Archive& archive)
        : tr(console.tr), console_(console), archive_(archive), settings_(settings),
          session_(settings, archive) {}

    /// Plays until the player quits or has had enough.
    void run() {
        console_.say(tr("Welcome to RoShamBo"), Tone::Strong);
        resumeIfAsked(console_, settings_, session_);
        if (const auto refusal = session_.absence()) {
            console_.say(*refusal);
            return;
        }
        if (settings_.rung) {
            showTrials(console_, app::ladderTrials(), archive_);
        }
        const auto obeyLine = [this](std::string_view text) { return obey(text); };
        do {
            introduce();
            while (!session_.winner() &&
                   console_.ask('\n' + tr("Rock, paper or scissors? "), obeyLine)) {
            }
            showEnd();
        } while (climbsOn());
        console_.say(tr("Thank you for playing RoShamBo."));
    }

private:
    /// Says who won, and what both sides gave away.
    void showEnd() {
        const bool won = session_.winner() == Outcome::UserWin;
        const auto [fewer, more] = std::minmax({game().userWins(), game().computerWins()});
        const Arguments score{{"more", more}, {"fewer", fewer}};
        if (session_.winner() && session_.rung()) {
            console_.say('\n' + viewOf(tr, session_).verdict, won ? Tone::Good : Tone::Bad);
            if (won && session_.record().assisted) {
                console_.say(app::explainSeeded(tr));
            }
            if (won) {
                console_.say('\n' + tr("To share:") + '\n' + shareRung(tr, session_, {}));
            }
        } else if (session_.winner()) {
            console_.say('\n' +
                         (won ? tr("You take the game, {more} to {fewer}.", score)
                              : tr("The computer takes the game, {more} to {fewer}.", score)));
        }
        if (!session_.recent().empty() && !session_.rung()) {
            console_.say();
            showTells();
        }
        if (const auto [heading, words] = revelationOf(tr, session_); !words.empty()) {
            console_.say(thoughts_ || session_.rung()
                             ? '\n' + console_.tinted(heading, Tone::Strong) + "\n  " + words + '\n'
                             : words);
        }
    }

    /// After a rung, offers the next or the same again, and says whether one has begun.
    bool climbsOn() {
        const auto rung = session_.rung();
        if (!rung || !session_.winner()) {
            return false;
        }
        if (!std::exchange(retrying_, false) &&
            !console_.askYesNo(session_.nextRung() != rung->number
                                   ? tr("Play the next rung? (yes/no): ")
                                   : tr("Try again? (yes/no): "))) {
            return false;
        }
        console_.say();
        session_.openRung(session_.nextRung());
        return true;
    }

    /// The tallies and the money.
    [[nodiscard]] const RoShamBo& game() const { return session_.game(); }

    /// Says what is being played.
    void introduce() {
        thoughts_ = showsThoughts(session_);
        if (!session_.recent().empty()) {
            showScore();
        }
        console_.say(tr("Type r, p or s to play, or tells, help or quit."));
        if (!session_.settings().againstChance()) {
            const auto [name, summary] = text::introduce(tr, session_.settings().rival());
            console_.say(text::joined({tr("Your opponent is {name}.", {{"name", name}}), summary}));
        }
        if (game().isBetting()) {
            console_.say(tr("The stake is {money} of play money on every match.",
                            {{"money", game().betAmount()}}));
        }
        if (const auto rung = session_.rung()) {
            console_.say(text::describeRung(tr, *rung));
        }
        if (const auto firstTo = session_.settings().firstTo) {
            console_.say(tr("The first to {wins} takes the game.", {{"wins", *firstTo}}));
        }
    }

    /// Plays a move or carries out a command, and says whether to play on.
    bool obey(std::string_view text) {
        if (means(tr, text, Word::Quit)) {
            if (session_.rung()) {
                console_.say(tr("This rung will wait for you."));
            } else {
                session_.end();
            }
            return false;
        }
        if (means(tr, text, Word::Tells)) {
            showTells();
        } else if (session_.rung() && means(tr, text, Word::Claim)) {
            session_.endEarly(Outcome::UserWin);
        } else if (session_.rung() && means(tr, text, Word::Retry)) {
            session_.endEarly(Outcome::ComputerWin);
            retrying_ = true;
        } else if (means(tr, text, Word::Thoughts)) {
            thoughts_ = !thoughts_;
            console_.say(
                thoughts_ ? tr("Recent throws, and what a learning rival expected, will be shown.")
                          : tr("They will not be shown."));
        } else if (means(tr, text, Word::Help) && session_.rung()) {
            console_.say(text::explainLadder(tr));
        } else if (means(tr, text, Word::Help)) {
            console_.say(
                tr("Rock beats scissors, paper beats rock, and scissors beat paper. Equal moves "
                   "tie.\n"
                   "The computer chooses without seeing your move.\n"
                   "Type rock, paper, scissors or a first letter to play, and quit to stop.\n"
                   "tells shows the patterns in your play. --opponent picks a rival that uses "
                   "them.") +
                '\n' +
                tr("thoughts shows or hides the recent throws, and what a learning rival "
                   "expected."));
        } else {
            showMatch(session_.play(
                readMove(inEnglish(tr, text, {Word::Rock, Word::Paper, Word::Scissors}))));
        }
        return true;
    }

    /// Shows the computer's move, the verdict and the score.
    void showMatch(Match match) {

        const Outcome outcome = outcomeOf(match);
        const auto verdict = console_.tinted(tr(roshambo::verdict(outcome)), toneOf(outcome));
        console_.say(
            tr("The computer plays {move}.", {{"move", text::moveName(tr, match.computer)}}));
        console_.say(text::joined({tr(roshambo::reason(match)), verdict}));
        if (const std::string thought = app::thoughtOf(tr, session_);
            thoughts_ && !thought.empty()) {
            console_.say(thought, Tone::Quiet);
        }
        showScore();
    }

    /// A move in two columns at most: as the language has it typed, or else as its key.
    [[nodiscard]] std::string shortForm(const app::RoShamBoView& view, Move move) const {
        const auto index = static_cast<std::size_t>(move);
        for (const std::string& spelling :
             spellingsOf(tr, std::array{Word::Rock, Word::Paper, Word::Scissors}.at(index))) {
            if (widthOf(spelling) <= 2) {
                return spelling;
            }
        }
        return view.moves.at(index).key;
    }

    /// Shows the latest matches side by side, the user's moves on top.
    void showStrip(const app::RoShamBoView& view) {
        std::array<std::string, 4> rows;
        for (std::size_t index = 0; index < session_.recent().size(); ++index) {
            const app::RecentMatch& match = session_.recent()[index];
            const std::string letter = flushRight(view.recent.matches[index].letter, 3);
            const std::size_t start = letter.find_first_not_of(' ');
            rows[0] += flushRight(shortForm(view, match.user), 3);
            rows[1] += letter.substr(0, start) +
                       console_.tinted(letter.substr(start), toneOf(outcomeOf(match)));
            rows[2] += flushRight(shortForm(view, match.computer), 3);
            rows[3] += flushRight(match.expected ? shortForm(view, *match.expected) : "", 3);
        }
        console_.say(rows[0] + "   " + flushLeft(view.user.side, 0) + '\n' + rows[1] + '\n' +
                     rows[2] + "   " + flushLeft(view.computer.side, 0));
        if (!view.recent.expectedName.empty()) {
            console_.say(rows[3] + "   " + flushLeft(tr("Expected"), 0), Tone::Quiet);
        }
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
        const app::RoShamBoView view =
            thoughts_ || session_.rung() ? viewOf(tr, session_) : app::RoShamBoView();
        console_.say(
            text::joined(session_.rung() ? view.tallies : text::describeTallies(tr, game()), "  "));
        if (game().isBetting()) {
            console_.say(text::describeBalance(tr, game()));
        }
        if (thoughts_) {
            showStrip(view);
        }
        if (const auto end = session_.earlyEnd()) {
            console_.say(text::joined({describeEarlyEnd(tr, session_),
                                       end == Outcome::UserWin
                                           ? tr("Type claim to take the rung.")
                                           : tr("Type retry for a clue and another try.")}),
                         toneOf(*end));
        }
    }

    Console& console_;
    app::Archive& archive_;

    const app::RoShamBoSettings& settings_;
    app::RoShamBoSession session_;
    bool thoughts_ = false;
    bool retrying_ = false; ///< The player has asked for another try already.
};

} // namespace

void playRoShamBo(Console& console, const app::Settings& settings, app::Archive& archive) {
    RoShamBoDialogue(console, settings.roshambo, archive).run();
}

} // namespace parlor::console
