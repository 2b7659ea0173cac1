/// @file
/// `parlor roshambo bot`.
#include <parlor/console/commands.hpp>

#include <parlor/classroom/protocol.hpp>

#include <iostream>

namespace parlor::console {
namespace {

/// Answers each line of standard input until it ends.

void serve(Console& console, const roshambo::opponents::OpponentKind& kind) {
    classroom::BotServer server(kind);
    for (long number = 1; console.out(); ++number) {
        try {
            if (const std::string line = readLine(std::cin); !line.empty()) {
                console.out() << classroom::letterOf(server.answer(line)) << '\n' << std::flush;
            }
        } catch (const EndOfInput&) {
            return;
        } catch (const InvalidArgumentException& refusal) {
            throw Failure(msg("Line {number}: {cause}",
                              {{"number", number}, {"cause", console.tr(refusal.message())}}));
        }
    }
}

} // namespace

cli::Command botCommand(Console& console, app::RoShamBoSettings& settings) {
    return {
        "bot",
        msg("Serve a built-in opponent: it answers `start THROWS SEED`, and each pair such as RP, "
            "with R, P or S"),
        {app::valueFlag("NAME", "",
                        msg("One of: {names}", {{"names", roshambo::opponents::opponentNames()}}),
                        settings.opponent, roshambo::opponents::readOpponent)},
        [&console, &settings] { serve(console, *settings.opponent); }};
}

} // namespace parlor::console
