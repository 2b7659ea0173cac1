#include <parlor/app/casino/forms.hpp>

#include <parlor/core/reader.hpp>

namespace parlor::app {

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
                 readHighest);
    form.addText(
        {"draws", tr("Winning numbers in each spin"), textOf(now.draws())}, *next,
        [next](const auto& text) { return HouseRules(1, next->highest(), readInteger(text)); });
    form.addText({"payout", tr("Times the wager that a hit wins"), textOf(now.payout())}, *next,
                 [next](const auto& text) {
                     return HouseRules(readInteger(text), next->highest(), next->draws());
                 });
    return {tr("House rules"), {}, form, note, [next, apply] { apply(*next); }};
}

} // namespace parlor::app
