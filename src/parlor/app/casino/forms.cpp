/// @file
/// The dialog of house rules, and the readers of the other forms.
#include <parlor/app/casino/forms.hpp>

#include <parlor/casino/odds/plan.hpp>
#include <parlor/casino/table.hpp>
#include <parlor/core/reader.hpp>

namespace parlor::app {
namespace {

/// Adds the choice of a preset, which fills in the other fields.
void addPresets(const text::Language& tr, const HouseRules& now, Form& form) {
    const std::vector<Option> names{{tr("European red")},
                                    {tr("European number")},
                                    {tr("American red")},
                                    {tr("American number")},
                                    {tr("Other")}};
    const auto presets = casino::odds::presets();
    const auto chosen =
        std::ranges::find(presets, now, &casino::odds::Preset::rules) - presets.begin();
    form.addChoice({.id = "preset",
                    .caption = tr("A bet at roulette"),
                    .options = names,
                    .chosen = static_cast<std::size_t>(chosen),
                    .columns = 2});
    form.changed = [presets](Form& filled, std::string_view field) {
        std::size_t& preset = filled["preset"].chosen;
        preset = field == "preset" ? preset : presets.size();
        if (preset < presets.size()) {
            const HouseRules& rules = presets.at(preset).rules;
            filled.write("highest", textOf(rules.highest()));
            filled.write("draws", textOf(rules.draws()));
            filled.write("payout", textOf(rules.payout()));
        }
    };
}

} // namespace

Money readSeatMoney(std::string_view text) {
    const Money money = readMoney(text);
    if (money <= Money() || money >= Table::bankrollCeiling) {
        throw InvalidArgumentException(money <= Money() ? msg("Bring more than $0.")
                                                        : msg("Bring less than $1,000."));
    }
    return money;
}

int readPocket(const HouseRules& rules, std::string_view text) {
    return requireWithin(readInteger(text), 0, rules.highest(),
                         msg("Pick a number from {lowest} to {highest}."));
}

Dialog houseRules(const text::Language& tr, const HouseRules& now, const std::string& note,
                  const std::function<void(const HouseRules&)>& apply) {
    const auto next = std::make_shared<HouseRules>();
    // Each field is judged by making rules in which only it can be wrong.
    const auto readHighest = [next](std::string_view text) {
        *next = {1, HouseRules::maxHighest, 1};
        return HouseRules(1, readInteger(text), 1);
    };
    Form form;
    form.addText({"highest", tr("Highest number on the wheel"), textOf(now.highest())}, *next,
                 readHighest)
        .forDigits();
    form.addText(
            {"draws", tr("Winning numbers in each spin"), textOf(now.draws())}, *next,
            [next](const auto& text) { return HouseRules(1, next->highest(), readInteger(text)); })
        .forDigits();
    form.addText({"payout", tr("A hit pays this many to 1"), textOf(now.payout())}, *next,
                 [next](const auto& text) {
                     return HouseRules(readInteger(text), next->highest(), next->draws());
                 })
        .forDigits();
    addPresets(tr, now, form);
    return {tr("House rules"), {}, form, note, [next, apply] { apply(*next); }};
}

} // namespace parlor::app
