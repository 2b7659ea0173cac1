/// @file
/// Locale-free printing for Money.
#include <parlor/core/money.hpp>

#include <parlor/core/message.hpp>

namespace parlor {
namespace {

/// The digits of any amount, the most negative included, without a sign: `1110.00`.
std::string unsignedDecimal(std::int64_t cents) {
    std::string digits = std::to_string(cents).substr(cents < 0 ? 1 : 0);
    if (digits.size() < 3) {
        digits.insert(0, 3 - digits.size(), '0');
    }
    return digits.insert(digits.size() - 2, 1, '.');
}

} // namespace

void Money::refuseFraction() {
    throw InvalidArgumentException(msg("That amount has a fraction of a cent."));
}

std::string Money::toString() const {
    std::string digits = unsignedDecimal(cents_);
    for (std::size_t groupEnd = digits.find('.'); groupEnd > 3; groupEnd -= 3) {
        digits.insert(groupEnd - 3, 1, ',');
    }
    return std::string(cents_ < 0 ? "-$" : "$").append(digits);
}

std::string Money::toDecimal() const {
    std::string digits = unsignedDecimal(cents_);
    if (digits.back() == '0') {
        digits.pop_back();
    }
    return std::string(cents_ < 0 ? "-" : "").append(digits);
}

} // namespace parlor
