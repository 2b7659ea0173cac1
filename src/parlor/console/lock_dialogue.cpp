/// @file
/// Locks in the terminal.
#include <parlor/console/dialogues.hpp>

#include <parlor/app/locks/lock_session.hpp>
#include <parlor/app/saving/dailies.hpp>
#include <parlor/text/facts.hpp>
#include <parlor/text/locks.hpp>

namespace parlor::console {
namespace {

/// Talks a player through locks.
class LockDialogue {
public:
    const text::Language& tr;

    /// Starts without a lock, and says nothing yet.
    LockDialogue(Console& console, app::Archive& archive)
        : tr(console.tr), console_(console), archive_(archive), session_(archive) {}

    /// Plays until the player has had enough.
    void run(const app::LockSettings& settings) {
        if (session_.lookBack(settings)) {
            console_.say(tr("You have played the daily lock of {date}.",
                            {{"date", settings.daily->toString()}}));
            showClues(console_, session_.lock().rules, session_.lock().clues);
            console_.say('\n' + tr("To share:") + '\n' + session_.share(tr) + '\n');
            if (!agreesToRetry(console_)) {
                return;
            }
        }
        if (!resumeIfAsked(console_, settings, session_)) {
            session_.start(settings);
        }
        playLock();
        while (won() && !session_.record().daily &&
               console_.askYesNo(tr("Another lock? (yes/no): "))) {
            session_.start(session_.next());
            console_.say();
            playLock();
        }
    }

private:
    /// Whether the lock has been opened.
    [[nodiscard]] bool won() const { return session_.record().status == records::GameStatus::Won; }

    /// Plays one lock to its end.
    void playLock() {
        const auto& daily = session_.record().daily;
        console_.say(
            text::lockTitle(tr, session_.lock(), app::nameOfDay(tr, daily, archive_.today())),
            Tone::Strong);
        console_.say(text::joined({text::introduceLock(tr, session_.lock().rules),
                                   app::describeTiming(tr, daily, archive_.today())}) +
                     '\n');
        showClues(console_, session_.lock().rules, session_.lock().clues);
        console_.say('\n' + tr("Type the code, or hint, help or quit."));
        if (const auto& notes = session_.notebook().inked(); !notes.empty()) {
            console_.say(
                tr("Your notes say that {known}.", {{"known", text::clausesFor(tr, notes)}}));
        }
        for (const text::Thought& line : session_.hint()) {
            console_.say(
                text::describeThought(tr, {session_.lock().rules, session_.lock().clues}, line));
        }
        while (!session_.over()) {
            console_.ask(tr("Code: "), [this](std::string_view text) { obey(text); });
        }
        if (won()) {
            console_.say(tr("The lock opens! The code is {secret}.",
                            {{"secret", toString(session_.lock().secret)}}),
                         Tone::Good);
        } else {
            console_.say(text::joined(session_.steps(tr), "\n"));
        }
        console_.say(session_.outcome(tr));
        console_.say('\n' + tr("To share:") + '\n' + session_.share(tr) + '\n');
        showEnding(console_, archive_, session_.record());
    }

    /// Tries a code or carries out a command, and refuses anything else.
    void obey(std::string_view text) {
        if (means(tr, text, Word::Help)) {
            console_.say(text::explainLocks(tr, session_.lock().rules));
            console_.say(
                tr("hint gives one line of the reasoning, and quit gives up and shows all of it."));
        } else if (means(tr, text, Word::Hint)) {
            session_.takeHint();
            console_.say(session_.hintText(tr));
        } else if (means(tr, text, Word::Quit)) {
            if (agreesDespite(console_, session_.giveUpWarning(tr))) {
                session_.giveUp();
            }
        } else if (const Code code = readCode(text); const auto clue = session_.tryCode(code)) {
            console_.say(text::describeMisfit(tr, session_.lock(), code, *clue));
        }
    }

    Console& console_;
    app::Archive& archive_;
    app::LockSession session_;
};

} // namespace

void showClues(Console& console, const FermiRules& rules, const std::vector<Turn>& clues) {
    for (std::size_t index = 0; index < clues.size(); ++index) {
        console.say("  " + std::to_string(index + 1) + ".  " +
                    console.tinted(toString(clues[index].guess), Tone::Strong) + "  " +
                    text::describeClue(console.tr, rules, clues[index].answer));
    }
}

void playLocks(Console& console, const app::Settings& settings, app::Archive& archive) {
    LockDialogue(console, archive).run(settings.lock);
}

} // namespace parlor::console
