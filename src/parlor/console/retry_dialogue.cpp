/// @file
/// Trying costly guesses again in the terminal, and `parlor fermi retry`.
#include <parlor/console/commands.hpp>

#include <parlor/app/fermi/daily.hpp>
#include <parlor/app/fermi/retry_job.hpp>
#include <parlor/app/links/link.hpp>
#include <parlor/console/dialogues.hpp>
#include <parlor/console/given_game.hpp>
#include <parlor/text/coach.hpp>
#include <parlor/text/fermi.hpp>
#include <parlor/text/review.hpp>

namespace parlor::console {

bool playRetry(Console& console, app::Archive& archive, const app::Retry& retry) {
    const text::Language& tr = console.tr;
    if (!wasCostly(retry)) {
        console.say(tr("Guess {number} was not costly, so there is nothing to try again.",
                       {{"number", retry.turns.size() + 1}}));
        return true;
    }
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
            noteRetry(archive, retry, app::Tried::Shown);
            console.say(text::joined(text::describeHint(tr, hint), "\n"));
            goOn = true;
        } else if (const auto [right, said] = retryJobFor(retry, readCode(text)).run(tr); right) {
            noteRetry(archive, retry, app::Tried::Right);
            console.say(text::joined({console.tinted(tr("You got it!"), Tone::Good), said}));
            goOn = true;
        } else {
            noteRetry(archive, retry, app::Tried::Wrong);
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

void offerRetry(Console& console, const fermi::Puzzle& puzzle, const app::Review& review,
                bool askedNext) {
    const std::size_t turn = costliestOf(review);
    if (!console.typed() || text::isNearlyBest(review.turns[turn])) {
        return;
    }
    using app::operator+;
    const app::Query flags = app::flagsFor(puzzle.rules(), RuleSet::Fermi) +
                             app::Query{{"secret", toString(puzzle.secret())}} +
                             app::limitOf(puzzle.maxGuesses());
    std::string command = app::wayTo(app::Screen::Retry, "parlor fermi retry", flags, {});
    for (const Turn& made : std::span(puzzle.turns()).first(turn + 1)) {
        command += ' ' + toString(made.guess);
    }
    const Arguments named{{"number", turn + 1}, {"command", command}};
    console.say(askedNext
                    ? console.tr("To look for a better guess {number}, type retry {number}.", named)
                    : console.tr("To look for a better guess {number}: {command}", named),
                Tone::Quiet);
}

cli::Command retryCommand(app::Settings& settings, const Playing& playing) {
    const auto guesses = std::make_shared<std::vector<Code>>();
    return {"retry", msg("Try recent costly guesses again, or the last guess of a given game"),
            gameFlags(settings.fermi, *guesses, "[CODE]") + app::Flags{noSaveFlag(settings)},
            playing([guesses](Console& console, const app::Settings& all, app::Archive& archive) {
                const app::FermiSettings& game = all.fermi;
                if (guesses->empty() && !game.secret && !game.choice.given() && !game.maxGuesses) {
                    playRetries(console, all, archive);
                    return;
                }
                const fermi::Puzzle puzzle = replay(console.tr, game, *guesses);
                playRetry(console, archive, app::retryOf(puzzle, {}, guesses->size() - 1));
            })};
}

} // namespace parlor::console
