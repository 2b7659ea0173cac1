/// @file
/// `parlor`, the terminal program.
///
/// Outline:
/// 1. Declare the commands and their flags.
/// 2. Read the arguments, and run the command that they name; with none, offer the menu.
/// 3. A game talks through one Console until the player leaves or the input ends.
#include <parlor/console/dialogues.hpp>

#include <iostream>

/// @param argc The number of arguments.
/// @param argv The arguments.
/// @return 0, 2 for a bad flag or value, or 1 for any other failure.
int main(int argc, char** argv) {
    using namespace parlor;
    std::ios::sync_with_stdio(false);
    Console console(std::cin, std::cout, Terminal::detect());
    Settings settings;

    const auto talk = [&console](auto dialogue, const auto& itsSettings) {
        return [&console, dialogue, &itsSettings] {
            try {
                dialogue(console, itsSettings);
            } catch (const EndOfInput&) {
                console.say("\nNo more input. Goodbye.");
            }
        };
    };
    const Command fermi = fermiCommand(settings.fermi, talk(playFermi, settings.fermi));
    const Command roshambo =
        roshamboCommand(settings.roshambo, talk(playRoShamBo, settings.roshambo));
    const Command casino = casinoCommand(settings.casino, talk(playCasino, settings.casino));
    const Command program{"parlor",
                          "Three guessing games. With no command, choose from a menu.",
                          {},
                          talk(playFromMenu, settings),
                          {fermi, roshambo, casino}};
    return runCommandLine(program, argc, argv);
}
