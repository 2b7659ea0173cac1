/// @file
/// Reading the parts of a plan.
#include <parlor/casino/odds/plan.hpp>

#include <parlor/casino/table.hpp>
#include <parlor/core/reader.hpp>

namespace parlor::casino::odds {

namespace {

constexpr Money mostAmount = Money::fromDollars(1'000'000'000);

/// Reads an amount within a range, both ends included.
Money readWithin(std::string_view text, Money lowest, Money highest) {
    const Money amount = readMoney(text);
    if (amount < lowest || amount > highest) {
        throw InvalidArgumentException(msg("The amount must be from {lowest} to {highest}.",
                                           {{"lowest", lowest}, {"highest", highest}}));
    }
    return amount;
}

} // namespace

Money Plan::mostStake() const {
    return makePlayer(type, "Player", limit.value_or(Money::fromCents(INT64_MAX)))->wagerLimit();
}

std::vector<Plan> withComparison(const Plan& plan) {
    Plan aiming = plan;
    aiming.goal = plan.goal.value_or(plan.bankroll * 2);
    std::vector<Plan> plans(1 + allSystems.size(), aiming);
    plans.front() = plan.needsGoal() ? aiming : plan;
    for (std::size_t index = 0; index < allSystems.size(); ++index) {
        plans[1 + index].system = allSystems.at(index);
    }
    return plans;
}

std::string_view nameOf(System system) {
    return std::array{"flat", "martingale", "bold", "optimal"}.at(static_cast<std::size_t>(system));
}

System readSystem(std::string_view text) {
    for (const System system : allSystems) {
        if (isWord(text, nameOf(system))) {
            return system;
        }
    }
    throw UnreadableText(msg("The systems are flat, martingale, bold and optimal."));
}

Money readBankroll(std::string_view text) {
    return readWithin(text, Money::fromCents(1), mostBankroll);
}

Money readStake(std::string_view text) { return readWithin(text, Money(), mostAmount); }

Money readLimit(std::string_view text) { return readWithin(text, Money::fromCents(1), mostAmount); }

std::optional<int> readSpins(std::string_view text) {
    if (isWord(text, "unlimited")) {
        return {};
    }
    try {
        return requireWithin(
            readInteger(text), 0, 1'000'000,
            msg("The number of spins must be from {lowest} to {highest}, not {value}."));
    } catch (const UnreadableText&) {
        throw UnreadableText(msg("Give the spins in plain digits, or as unlimited."));
    }
}

std::array<Preset, 4> presets() {
    return {{{"european-red", {1, 36, 18}},
             {"european-number", {35, 36, 1}},
             {"american-red", {1, 37, 18}},
             {"american-number", {35, 37, 1}}}};
}

HouseRules readPreset(std::string_view text) {
    for (const auto& [name, rules] : presets()) {
        if (isWord(text, name)) {
            return rules;
        }
    }
    throw UnreadableText(
        msg("The presets are european-red, european-number, american-red and american-number."));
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
