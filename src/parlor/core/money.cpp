/// @file
/// Checked arithmetic and locale-free printing for Money.
#include <parlor/core/money.hpp>

#include <stdexcept>

namespace parlor {
namespace {

/// Stops a calculation whose result did not fit.
/// @param overflowed What the checked operation reported.
void requireFit(bool overflowed) {
    if (overflowed) {
        throw std::overflow_error("That is more money than can be counted.");
    }
}

/// @param cents Any amount, the most negative included.
/// @return Its digits without a sign: `1110.00`.
std::string unsignedDecimal(std::int64_t cents) {
    std::string digits = std::to_string(cents).substr(cents < 0 ? 1 : 0);
    if (digits.size() < 3) {
        digits.insert(0, 3 - digits.size(), '0');
    }
    return digits.insert(digits.size() - 2, 1, '.');
}

} // namespace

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

Money Money::operator+(Money other) const {
    Money sum;
    requireFit(__builtin_add_overflow(cents_, other.cents_, &sum.cents_));
    return sum;
}

Money Money::operator-(Money other) const {
    Money difference;
    requireFit(__builtin_sub_overflow(cents_, other.cents_, &difference.cents_));
    return difference;
}

Money Money::operator*(std::int64_t factor) const {
    Money product;
    requireFit(__builtin_mul_overflow(cents_, factor, &product.cents_));
    return product;
}

} // namespace parlor
