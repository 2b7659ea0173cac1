/// @file
/// Reading RoShamBo's flags.
#include <parlor/app/roshambo/settings.hpp>

#include <parlor/roshambo/opponents/ladder.hpp>
#include <parlor/roshambo/roshambo.hpp>

namespace parlor::app {
namespace {

/// Reads a rung by its number or its opponent's name.
int readRung(std::string_view text) {
    using namespace roshambo::opponents;
    for (int number = 1; number <= topRung; ++number) {
        if (isWord(text, std::to_string(number)) || isWord(text, rungOf(number).opponent->name)) {
            return number;
        }
    }
    throw UnreadableText(
        msg("The rungs are 1 to {last}, or their opponents' names.", {{"last", topRung}}));
}

} // namespace

Flags RoShamBoSettings::flags(const Clock& /*clock*/) {
    const auto readRival = [this](std::string_view text) {
        named = true;
        try {
            opponent = roshambo::opponents::readOpponent(text);
        } catch (const InvalidArgumentException&) {
            if (readGuest == nullptr) {
                throw;
            }
            guest = readGuest(text, trusted);
        }
    };
    return {{"--opponent", "NAME",
             msg("A bot's file, exec:COMMAND, or one of these, by default the first: {names}",
                 {{"names", roshambo::opponents::opponentNames()}}),
             readRival},
            valueFlag("--bet", "AMOUNT", msg("Stake this much play money on every match"), bet,
                      readBet),
            valueFlag("--first-to", "N", msg("End the game when either side has N wins"), firstTo,
                      readFirstTo),
            trialFlag("--ladder", "[RUNG]", msg("Play the next rung of the ladder, or another"),
                      rung, readRung)};
}

void RoShamBoSettings::settle() {
    if (rung && (bet || firstTo || !againstChance())) {
        throw InvalidArgumentException(msg("A rung has its own opponent and finish, so it takes no "
                                           "--opponent, --first-to or --bet."));
    }
}

int readFirstTo(std::string_view text) {
    return requireWithin(readInteger(text), 1, 1'000'000,
                         msg("The finish line must be from {lowest} to {highest}, not {value}."));
}

} // namespace parlor::app
