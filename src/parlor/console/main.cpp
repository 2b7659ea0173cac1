/// @file
/// `parlor`, the terminal program.
///
/// Outline:
/// 1. Choose the language, and declare the games and the tools, with their flags.
/// 2. Read the arguments, and run the command that they name; with none, offer the menu.
/// 3. A game talks through one Console, and saves through one Archive, until the player leaves
///    or the input ends.
#include <parlor/arena/guest.hpp>
#include <parlor/cli/clock.hpp>
#include <parlor/cli/languages.hpp>
#include <parlor/console/commands.hpp>
#include <parlor/console/dialogues.hpp>
#include <parlor/core/text.hpp>
#include <parlor/sqlite/store.hpp>

#include <iostream>

/// Exits with 0, with 2 for a bad flag or value, or with 1 for any other failure.
int main(int argc, char** argv) {
    using namespace parlor;
    using namespace parlor::console;
    using records::GameKind;
    std::ios::sync_with_stdio(false);
    Console console(std::cin, std::cout, Terminal::detect(), cli::terminalLanguage(argc, argv));
    app::Settings settings;
    settings.roshambo.readGuest = arena::readGuest;

    const auto playing = [&](const auto& dialogue) {
        return console.untilInputEnds([&, dialogue] {
            settle(settings);
            const auto syncing =
                console.typed() ? sqlite::Syncing::EachWrite : sqlite::Syncing::OnClosing;
            app::Archive archive(
                settings.noSave ? nullptr : openHistory(console, syncing), cli::systemClock(),
                [&console](const std::vector<Message>& warning) {
                    std::cerr << "parlor: " << printable(console.tr(warning)) << '\n';
                });
            dialogue(console, settings, archive);
        });
    };
    std::vector<cli::Command> commands = cli::gameCommands(
        settings, [&](const app::Kind& kind) { return playing(dialogueOf(kind.id)); });
    cli::Command& fermi = cli::commandOf(GameKind::Fermi, commands);
    fermi.commands = {
        {"assist", msg("Let the computer guess, from the clues that you give"),
         ruleFlags(settings.fermi.choice) +
             std::vector{app::wordsFlag(settings.fermi.words), noSaveFlag(settings)},
         playing(playAssist)},
        {"calendar",
         msg("Show how each day's puzzle and lock went"),
         {app::valueFlag("--month", "YYYY-MM", msg("Show another month"), settings.fermi.daily,
                         readMonth)},
         playing(showCalendar)},
        {"challenge", msg("Make a code that lets a friend play your secret"),
         ruleFlags(settings.fermi.choice) +
             std::vector{secretFlag(settings.fermi, msg("The secret; by default, one of chance")),
                         limitFlag(settings.fermi), noSaveFlag(settings)},
         playing(makeInvitation)},
        solveCommand(console, settings.fermi),
        reviewCommand(console, settings.fermi),
        retryCommand(settings, playing),
        gradeCommand(console, settings.fermi),
        checkCommand(console, settings.fermi),
        lockCommand(console, settings, cli::commandOf(GameKind::Lock, fermi.commands))};
    cli::commandOf(GameKind::RoShamBo, commands).commands = {
        arenaCommand(console, settings.roshambo), gradeCommand(console, settings.roshambo),
        checkCommand(console), botCommand(console, settings.roshambo), opponentsCommand(console)};
    cli::commandOf(GameKind::Casino, commands).commands = {challengesCommand(console),
                                                           oddsCommand(console, settings.casino)};
    bool json = false;
    commands.insert(commands.begin(), {"today",
                                       msg("Play today's puzzle and today's lock"),
                                       {jsonFlag(json), noSaveFlag(settings)},
                                       [&] { playing(json ? showTodayAsJson : playToday)(); }});
    commands.push_back(classCommand(console));
    commands.push_back(statsCommand(console));
    commands.push_back(historyCommand(console));
    const cli::Command program{"parlor",
                               msg("Three guessing games. With no command, choose from a menu."),
                               {noSaveFlag(settings)},
                               playing(playFromMenu),
                               std::move(commands)};
    return runCommandLine(program, console.tr, argc, argv);
}
