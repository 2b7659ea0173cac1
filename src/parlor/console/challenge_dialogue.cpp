/// @file
/// The casino's challenges in the terminal.
#include <parlor/console/dialogues.hpp>

#include <parlor/app/casino/casino_view.hpp>
#include <parlor/app/casino/challenge_review.hpp>
#include <parlor/console/cards.hpp>
#include <parlor/text/challenges.hpp>

namespace parlor::console {
namespace {

using casino::odds::Attempt;

/// Takes wagers until the challenge is over, and says whether the player stayed to the end.
bool takeWagers(Console& console, app::CasinoSession& session, const Attempt& attempt) {
    const text::Language& tr = console.tr;
    const auto read = [&](std::string_view text) {
        return means(tr, text, Word::Quit)
                   ? std::nullopt
                   : std::optional(session.checkWager(session.readWager(tr, text)));
    };
    while (!attempt.over()) {
        const Player& player = session.table().player();
        console.say(
            '\n' + text::joined(
                       {app::tableOf(tr, session).balance, text::describeGoal(tr, attempt)}, "  "));
        const auto wager =
            console.ask(tr("Your wager, up to {limit}: ", {{"limit", player.wagerLimit()}}), read,
                        {}, text::explainChallenges(tr));
        if (!wager) {
            return false;
        }
        const bool hit = session.spin(0, *wager).hit;
        const app::TableView table = app::tableOf(tr, session);
        console.say(text::joined(
            {table.detail, console.tinted(table.verdict, hit ? Tone::Good : Tone::Bad)}));
    }
    return true;
}

} // namespace

void playChallenges(Console& console, app::CasinoSession& session) {
    const text::Language& tr = console.tr;
    while (session.attempt()) {
        const Attempt& attempt = *session.attempt();
        console.say(text::challengeTitle(tr, attempt.number()), Tone::Strong);
        console.say(text::joined({text::describeTask(tr, attempt.plan()),
                                  text::describeRules(tr, attempt.plan().rules),
                                  tr("Your number is 0. Type an amount, all, half, help or quit.")},
                                 "\n"));
        if (!takeWagers(console, session, attempt)) {
            console.say(tr("Your challenge will wait for you."));
            break;
        }
        console.say('\n' + text::describeEnd(tr, attempt),
                    attempt.won() ? Tone::Good : Tone::Middling);
        for (const app::Card& card : app::reviewOf(tr, attempt, session.record().assisted)) {
            console.say();
            showCard(console, card);
        }
        const bool onward = session.nextChallenge() != attempt.number();
        if (!console.askYesNo('\n' + (onward ? tr("Play the next challenge? (yes/no): ")
                                             : tr("Try again? (yes/no): ")))) {
            break;
        }
        console.say();
        session.openChallenge(session.nextChallenge());
    }
    session.leave();
    console.say(tr("Thank you for playing Casino Royale."));
}

} // namespace parlor::console
