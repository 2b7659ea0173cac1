/// @file
/// Locks in the terminal.
#include <parlor/console/dialogues.hpp>

#include <parlor/app/locks/lock_session.hpp>
#include <parlor/app/saving/dailies.hpp>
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
        const Arguments named{{"level", text::levelName(tr, session_.lock().level)},
                              {"date", daily.value_or(Date()).toString()}};
        console_.say(daily ? tr("{level} lock of {date}", named) : tr("{level} lock", named),
                     Tone::Strong);
        console_.say(text::joined({text::introduceLock(tr, session_.lock().rules),
                                   app::describeTiming(tr, daily, archive_.today())}) +
                     '\n');
        showClues(console_, session_.lock().rules, session_.lock().clues);
        console_.say('\n' + tr("Type the code, or hint, help or quit."));
        showSteps(0, session_.stepsTaken());
        while (!session_.over()) {
            console_.ask(tr("Code: "), [this](std::string_view text) { obey(text); });
        }
        const Arguments secret{{"secret", toString(session_.lock().secret)}};
        if (won()) {
            console_.say(tr("The lock opens! The code is {secret}.", secret), Tone::Good);
        } else {
            showSteps(session_.stepsTaken(), session_.steps().size());
            console_.say(tr("The code was {secret}.", secret));
        }
        console_.say('\n' + tr("To share:") + '\n' + session_.share(tr) + '\n');
    }

    /// Tries a code or carries out a command, and refuses anything else.
    void obey(std::string_view text) {
        if (means(tr, text, Word::Help)) {
            console_.say(text::explainLocks(tr, session_.lock().rules));
            console_.say(tr("hint gives the next step, and quit gives up and shows them all."));
        } else if (means(tr, text, Word::Hint)) {
            session_.takeStep();
            showSteps(session_.stepsTaken() - 1, session_.stepsTaken());
        } else if (means(tr, text, Word::Quit)) {
            if (agreesDespite(console_, session_.giveUpWarning(tr))) {
                session_.giveUp();
            }
        } else if (const Code code = readCode(text); const auto clue = session_.tryCode(code)) {
            console_.say(text::describeMisfit(tr, session_.lock(), code, *clue));
        }
    }

    /// Shows the steps from one index up to another.
    void showSteps(std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end && index < session_.steps().size(); ++index) {
            const fermi::locks::Lock& lock = session_.lock();
            console_.say(text::numberStep(
                tr, index,
                text::describeStep(tr, lock.rules, lock.clues, session_.steps()[index])));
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
