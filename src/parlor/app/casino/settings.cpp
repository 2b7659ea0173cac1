/// @file
/// Reading and writing the casino's flags.
#include <parlor/app/casino/settings.hpp>

#include <parlor/casino/odds/challenge.hpp>

namespace parlor::app {
namespace {

/// Reads `basic` or `premium` in any letter case, since this is a flag and not the dialogue.
std::string_view readType(std::string_view text) {
    for (const std::string_view type : {PlayerInterface::BASIC, PlayerInterface::PREMIUM}) {
        if (isWord(text, type)) {
            return type;
        }
    }
    throw InvalidArgumentException(msg("The types are basic and premium."));
}

} // namespace

Flags CasinoSettings::flags(const Clock& /*clock*/) {
    return houseFlags(*this) +
           Flags{switchFlag("--odds",
                            msg("Show the odds of each wager, as the desktop always does"),
                            showOdds),
                 trialFlag("--challenge", "[NAME]", msg("Play the next challenge, or another"),
                           challenge, casino::odds::readChallenge)};
}

void CasinoSettings::settle() {
    if (rules() != HouseRules() && challenge) {
        throw InvalidArgumentException(
            msg("A challenge has its own wheel, so it takes no house rules."));
    }
}

Flags houseFlags(CasinoSettings& settings) {
    return {
        valueFlag("--preset", "NAME",
                  msg("european-red, european-number, american-red or american-number"),
                  settings.preset, casino::odds::readPreset),
        valueFlag("--payout", "K", msg("A hit wins K times the wager: 1 to 100 (default 1)"),
                  settings.payout, readInteger),
        valueFlag("--highest", "N", msg("Number the wheel from 0 to N: 1 to 99 (default 3)"),
                  settings.highest, readInteger),
        valueFlag("--draws", "N", msg("Draw N winning numbers in each spin (default 1)"),
                  settings.draws, readInteger),
    };
}

Flags planFlags(casino::odds::Plan& plan) {
    return {
        valueFlag("--bankroll", "AMOUNT", msg("The money brought to the table (default $20)"),
                  plan.bankroll, casino::odds::readBankroll),
        valueFlag("--wager", "AMOUNT", msg("The stake, or a martingale's first (default $1)"),
                  plan.wager, casino::odds::readStake),
        valueFlag("--spins", "N", msg("Stop after N spins (default 50), or unlimited"), plan.spins,
                  casino::odds::readSpins),
        valueFlag("--system", "NAME", msg("flat (the default), martingale, bold or optimal"),
                  plan.system, casino::odds::readSystem),
        valueFlag("--goal", "AMOUNT", msg("Stop at or above this balance"), plan.goal,
                  casino::odds::readStake),
        valueFlag("--limit", "AMOUNT", msg("The most that the table lets anyone stake"), plan.limit,
                  casino::odds::readLimit),
        valueFlag("--type", "TYPE", msg("basic or premium (the default)"), plan.type, readType)};
}

Query flagsFor(const HouseRules& rules) {
    return rules == HouseRules() ? Query()
                                 : Query{{"payout", std::to_string(rules.payout())},
                                         {"highest", std::to_string(rules.highest())},
                                         {"draws", std::to_string(rules.draws())}};
}

Query flagsFor(const casino::odds::Plan& plan) {
    const auto flagsOf = [](const casino::odds::Plan& each) {
        return Query{{"bankroll", each.bankroll.toDecimal()},
                     {"wager", each.wager.toDecimal()},
                     {"spins", each.spins ? std::to_string(*each.spins) : "unlimited"},
                     {"system", std::string(nameOf(each.system))},
                     {"goal", each.goal ? each.goal->toDecimal() : ""},
                     {"limit", each.limit ? each.limit->toDecimal() : ""},
                     {"type", std::string(each.type)}};
    };
    Query flags = flagsOf(plan);
    const Query usual = flagsOf({});
    std::erase_if(flags,
                  [&usual](const auto& flag) { return std::ranges::count(usual, flag) > 0; });
    return flags + flagsFor(plan.rules);
}

} // namespace parlor::app
