/// @file
/// The menu that bare `parlor` shows.
#include <parlor/console/dialogues.hpp>

#include <parlor/app/casino/challenges.hpp>
#include <parlor/app/home/days.hpp>
#include <parlor/app/home/unfinished.hpp>
#include <parlor/app/roshambo/ladder.hpp>
#include <parlor/core/text.hpp>

namespace parlor::console {

namespace {

/// Shows the day's puzzles, the games, and how far the trials have come.
void showMenu(Console& console, app::Archive& archive) {
    const text::Language& tr = console.tr;
    console.say(console.tinted(tr("Welcome to Parlor"), Tone::Strong) + '\n');
    showToday(console, archive);
    console.say("  " +
                text::joined({app::describeWait(tr, archive.minutesLeft()),
                              tr("Type puzzle, lock or calendar.")}) +
                '\n');
    console.say(tr("  1  Fermi           Deduce three digits. A game you can solve.\n"
                   "  2  RoShamBo        Rock, paper, scissors. A game you can outwit.\n"
                   "  3  Casino Royale   Play money on a wheel. A game you cannot beat.") +
                '\n');
    const records::Standings standings = archive.standings();
    console.say("  " + tr("Or type ladder ({cleared}) or challenges ({mastered}).",
                          {{"cleared", trialsOf(tr, app::ladderTrials(), standings).summary},
                           {"mastered", trialsOf(tr, app::challengeTrials(), standings).summary}}));
    if (const auto left = std::ssize(app::unfinishedGames(archive)); left > 0) {
        console.say(
            "  " +
            tr(plural("Type unfinished to go on with {count} game that you left.",
                      "Type unfinished to go on with one of {count} games that you left.", left)));
    }
    if (app::anyRetryDue(archive)) {
        console.say("  " + tr("Type retry to try costly guesses again."));
    }
    console.say();
}

/// Lists the unfinished games, and goes on with the one that is chosen.
void playUnfinished(Console& console, app::Settings settings, app::Archive& archive) {
    const std::vector<records::GameRecord> games = app::unfinishedGames(archive);
    const app::ListView list = app::listUnfinished(console.tr, games);
    console.say(list.summary, Tone::Strong);
    for (const app::ListItem& item : list.items) {
        console.say("  " + std::to_string(item.number) + "  " + item.name + " · " + item.line);
    }
    if (games.empty()) {
        return;
    }
    const int number = console.ask(console.tr("Its number: "), [&list](std::string_view text) {
        return requireWithin(readInteger(text), 1, list.items.back().number,
                             msg("It must be from {lowest} to {highest}, not {value}."));
    });
    const records::GameRecord& game = games[static_cast<std::size_t>(number - 1)];
    app::GameSettings& own = app::entryFor(game.kind).settings(settings);
    own.resume = true;
    own.game = game.id;
    console.say();
    dialogueOf(game.kind)(console, settings, archive);
}

} // namespace

void playFromMenu(Console& console, const app::Settings& settings, app::Archive& archive) {
    const text::Language& tr = console.tr;
    showMenu(console, archive);
    app::Settings trials = settings;
    trials.roshambo.rung = trials.casino.challenge = 0;
    const auto choose = [&](std::string_view text) -> std::function<void()> {
        const auto among = [text](std::initializer_list<std::string_view> words) {
            return std::ranges::any_of(
                words, [text](std::string_view word) { return isWord(text, word); });
        };
        if (auto daily = dailyNamed(text, console, settings, archive)) {
            return daily;
        }
        if (among({"1", "fermi"})) {
            return [&] { playFermi(console, settings, archive); };
        }
        if (among({"2", "roshambo"})) {
            return [&] { playRoShamBo(console, settings, archive); };
        }
        if (means(tr, text, Word::Casino) || among({"3", "casino royale"})) {
            return [&] { playCasino(console, settings, archive); };
        }
        if (means(tr, text, Word::Ladder)) {
            return [&] { playRoShamBo(console, trials, archive); };
        }
        if (means(tr, text, Word::Challenges)) {
            return [&] { playCasino(console, trials, archive); };
        }
        if (means(tr, text, Word::Unfinished)) {
            return [&] { playUnfinished(console, settings, archive); };
        }
        if (means(tr, text, Word::Retry)) {
            return [&] { playRetries(console, settings, archive); };
        }
        if (means(tr, text, Word::Calendar)) {
            return [&] {
                showCalendar(console, settings, archive);
                console.say();
                playFromMenu(console, settings, archive);
            };
        }
        if (means(tr, text, Word::Help)) {
            return [&] {
                console.say(
                    tr("Type a game's number or name. For flags and tools, run parlor --help.") +
                    '\n');
                playFromMenu(console, settings, archive);
            };
        }
        if (means(tr, text, Word::Quit)) {
            return [&] { console.say(tr("Goodbye.")); };
        }
        throw UnreadableText(msg("{text} is not on the menu.", {{"text", inQuotes(text)}}));
    };
    const auto play = console.ask(tr("Choose a game (1, 2, 3 or quit): "), choose);
    console.say();
    play();
}

} // namespace parlor::console
