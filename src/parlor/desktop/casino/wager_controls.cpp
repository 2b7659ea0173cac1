/// @file
/// Stepping and reading the number and the wager.
#include <parlor/desktop/casino/wager_controls.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/desktop/kit/announcer.hpp>
#include <parlor/desktop/kit/input_guard.hpp>

#include <algorithm>

namespace parlor::desktop {

WagerControls::WagerControls(const Table& table) : table_(table) {
    number_->flank(
        stepper("−", tr("Lower number"), number_, [this] { setNumber(number().value_or(0) - 1); }),
        {stepper("+", tr("Higher number"), number_,
                 [this] { setNumber(number().value_or(-1) + 1); })});
    wager_->flank(stepper("−", tr("Smaller wager"), wager_, [this] { stepWager(-1); }),
                  {stepper("+", tr("Larger wager"), wager_, [this] { stepWager(1); }),
                   stepper(tr("Max"), tr("Max"), wager_,
                           [this] { setWager(table_.player().wagerLimit()); })});
    QBoxLayout* both = row({}, 2 * gap);
    both->addWidget(number_, 3, Qt::AlignTop);
    both->addWidget(wager_, 6, Qt::AlignTop);
    setLayout(both);
    setFocusProxy(number_);
    for (const Field* field : {number_, wager_}) {
        connect(field->edit(), &QLineEdit::textChanged, this, &WagerControls::changed);
    }
}

void WagerControls::followTable() {
    number_->setCaption(tr("Number (0 to %1)").arg(table_.rules().highest()));
    wager_->setCaption(tr("Wager (your limit is %1)").arg(toQt(table_.player().wagerLimit())));
    setNumber(number().value_or(0));
    // A broke player's limit of zero would otherwise become the next player's wager.
    if (table_.canPlay()) {
        setWager(wager().value_or(Money()));
    }
}

std::optional<std::pair<int, Money>> WagerControls::read() {
    const auto guess = number_->read(
        [this](std::string_view text) { return table_.checkGuess(readInteger(text)); });
    const auto stake =
        wager_->read([this](std::string_view text) { return table_.checkWager(readMoney(text)); });
    return allValid({number_, wager_}) ? std::optional(std::pair(*guess, *stake)) : std::nullopt;
}

void WagerControls::setNumber(int number) {
    number_->edit()->setText(QString::number(std::clamp(number, 0, table_.rules().highest())));
}

void WagerControls::startNumber(const QString& digit) {
    number_->setFocus();
    number_->edit()->setText(digit);
}

std::optional<int> WagerControls::number() const {
    return number_->peek(
        [this](std::string_view text) { return table_.checkGuess(readInteger(text)); });
}

std::optional<Money> WagerControls::wager() const { return wager_->peek(readMoney); }

std::optional<Money> WagerControls::allowedWager() const {
    return wager_->peek(
        [this](std::string_view text) { return table_.checkWager(readMoney(text)); });
}

void WagerControls::setWager(Money wager) {
    wager_->edit()->setText(toQt(std::clamp(wager, Money(), table_.player().wagerLimit())));
    wager_->edit()->setCursorPosition(0);
}

void WagerControls::stepWager(int direction) {
    const Money limit = table_.player().wagerLimit();
    const Money step = Money::fromCents(limit > Money::fromDollars(1) ? 100 : 10);
    setWager(std::clamp(wager().value_or(Money()), Money(), limit) + step * direction);
}

QPushButton* WagerControls::stepper(const QString& symbol, const QString& name, Field* field,
                                    const std::function<void()>& action) {
    QPushButton* result = button(symbol, [field, action] {
        action();
        announce(field, field->edit()->text());
    });
    result->setAccessibleName(name);
    result->setAutoRepeat(true);
    allowRapidClicks(result);
    return result;
}

} // namespace parlor::desktop
