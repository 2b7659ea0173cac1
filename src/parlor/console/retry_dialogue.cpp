/// @file
/// Trying costly guesses again in the terminal.
#include <parlor/console/dialogues.hpp>

#include <parlor/app/fermi/retry_job.hpp>
#include <parlor/text/coach.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::console {

bool playRetry(Console& console, app::Archive& archive, const app::Retry& retry) {
    const text::Language& tr = console.tr;
    const ClueWords words = text::wordsFor(tr, retry.rules, retry.words);
    console.say(tr("Find a better guess"), Tone::Strong);
    showTurns(console, retry.rules, words, retry.turns);
    console.say(text::describeFirstTry(tr, retry.rules, retry.played, retry.hintJob().guessesLeft));
    const std::string how = tr("Type a guess, hint to see the best one, or quit.");
    console.say(how, Tone::Quiet);
    std::optional<bool> goOn;
    const auto obey = [&](std::string_view text) {
        if (means(tr, text, Word::Quit)) {
            goOn = false;
        } else if (means(tr, text, Word::Hint)) {
            const auto hint = retry.hintJob().run(tr);
            noteRetry(archive, retry, false);
            console.say(text::joined(text::describeHint(tr, hint), "\n"));
            goOn = true;
        } else if (const auto [right, said] = retryJobFor(retry, readCode(text)).run(tr); right) {
            noteRetry(archive, retry, true);
            console.say(text::joined({console.tinted(tr("You got it!"), Tone::Good), said}));
            goOn = true;
        } else {
            noteRetry(archive, retry, false);
            console.say(said);
        }
    };
    while (!goOn) {
        console.ask(tr("Guess {number}: ", {{"number", retry.turns.size() + 1}}), obey, {}, how);
    }
    console.say();
    return *goOn;
}

void playRetries(Console& console, const app::Settings& /*settings*/, app::Archive& archive) {
    const std::vector<app::Retry> retries = retriesDue(archive);
    if (std::ranges::all_of(
            retries, [&](const app::Retry& retry) { return playRetry(console, archive, retry); })) {
        console.say(console.tr("Nothing to try again today"));
    }
}

} // namespace parlor::console
