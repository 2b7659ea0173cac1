#include <parlor/desktop/casino/house_rules_dialog.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/desktop/casino/casino_page.hpp>

namespace parlor::desktop {

void askHouseRules(QWidget* parent, const HouseRules& now, const QString& note,
                   const std::function<void(const HouseRules&)>& apply) {
    auto* highest =
        new Field(CasinoPage::tr("Highest number on the wheel"), QString::number(now.highest()));
    auto* draws =
        new Field(CasinoPage::tr("Winning numbers in each spin"), QString::number(now.draws()));
    auto* payout =
        new Field(CasinoPage::tr("Times the wager that a hit wins"), QString::number(now.payout()));
    auto* dialog = new Dialog(parent, CasinoPage::tr("House rules"),
                              column({highest, draws, payout, label(note, "note")}),
                              QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    const auto read = [=] {
        // Each field is judged by making rules in which only it can be wrong.
        const auto top = highest->read(
            [](std::string_view text) { return HouseRules(1, readInteger(text), 1).highest(); });
        const auto count = draws->read([&](std::string_view text) {
            return HouseRules(1, top.value_or(HouseRules::maxHighest), readInteger(text)).draws();
        });
        const auto times = payout->read(
            [](std::string_view text) { return HouseRules(readInteger(text), 1, 1).payout(); });
        return allValid({highest, draws, payout}) ? std::optional(HouseRules(*times, *top, *count))
                                                  : std::nullopt;
    };
    dialog->ask(read, apply);
}

QString describeRules(const HouseRules& rules) {
    return CasinoPage::tr("A spin draws %1 of %2 numbers, and a hit pays %3 to 1.")
        .arg(rules.draws())
        .arg(rules.pockets())
        .arg(rules.payout());
}

} // namespace parlor::desktop
