#include <parlor/casino/odds/plan.hpp>

#include <parlor/casino/table.hpp>
#include <parlor/core/reader.hpp>

namespace parlor::casino::odds {

std::array<Plan, 4> withComparison(const Plan& plan) {
    const auto aiming = [&plan](System system) {
        Plan other = plan;
        other.system = system;
        other.goal = plan.goal.value_or(plan.bankroll * 2);
        return other;
    };
    return {plan.system == System::Bold ? aiming(System::Bold) : plan, aiming(System::Flat),
            aiming(System::Martingale), aiming(System::Bold)};
}

std::string_view nameOf(System system) {
    return std::array{"flat", "martingale", "bold"}.at(static_cast<std::size_t>(system));
}

System readSystem(std::string_view text) {
    for (const System system : allSystems) {
        if (isWord(text, nameOf(system))) {
            return system;
        }
    }
    throw UnreadableText(msg("The systems are flat, martingale and bold."));
}

Money readBankroll(std::string_view text) { return Table::checkBankroll(readMoney(text)); }

Money readStake(std::string_view text) {
    constexpr Money most = Money::fromDollars(1'000'000'000);
    const Money amount = readMoney(text);
    if (amount < Money() || amount > most) {
        throw InvalidArgumentException(msg("The amount must be from {lowest} to {highest}.",
                                           {{"lowest", Money()}, {"highest", most}}));
    }
    return amount;
}

int readSpins(std::string_view text) {
    return requireWithin(
        readInteger(text), 0, 1'000'000,
        msg("The number of spins must be from {lowest} to {highest}, not {value}."));
}

double hitChance(const HouseRules& rules) {
    return static_cast<double>(rules.draws()) / rules.pockets();
}

double houseEdge(const HouseRules& rules) {
    constexpr Money cent = Money::fromCents(1);
    const Money overAllPockets = rules.gain(cent, true) * rules.draws() +
                                 rules.gain(cent, false) * (rules.pockets() - rules.draws());
    return static_cast<double>(-overAllPockets.cents()) / rules.pockets();
}

} // namespace parlor::casino::odds
