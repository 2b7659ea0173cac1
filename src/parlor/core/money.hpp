/// @file
/// Exact amounts of play money.
#pragma once

#include <parlor/core/errors.hpp>

#include <compare>
#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <limits>
#include <stdexcept>
#include <string>

namespace parlor {

/// A whole number of cents. Arithmetic that would not fit throws `std::overflow_error`, and any
/// that would leave a fraction of a cent throws InvalidArgumentException.
class Money {
public:
    /// Makes $0.00.
    constexpr Money() = default;

    /// @param cents The amount in cents, of either sign.
    /// @return That amount.
    static constexpr Money fromCents(std::int64_t cents) {
        Money money;
        money.cents_ = cents;
        return money;
    }

    /// @param cents The amount in cents, which must be whole.
    /// @return That amount.
    template <std::floating_point Number> static constexpr Money fromCents(Number cents) {
        return scaled(1, cents);
    }

    /// @param dollars The amount in whole dollars, of either sign.
    /// @return That amount.
    static constexpr Money fromDollars(int dollars) {
        return fromCents(std::int64_t{dollars} * 100);
    }

    /// @param dollars The amount in dollars, such as 19.99, or a whole number of any type.
    /// @return That amount.
    template <typename Number>
        requires std::is_arithmetic_v<Number>
    static constexpr Money fromDollars(Number dollars) {
        return scaled(100, dollars);
    }

    /// @return The amount in cents.
    [[nodiscard]] constexpr std::int64_t cents() const { return cents_; }

    /// @return The amount as currency in any locale: `$1,110.00`, `-$2.50`.
    [[nodiscard]] std::string toString() const;

    /// @return The bare number with one or two decimals: `999.0`, `12.5`, `12.34`.
    [[nodiscard]] std::string toDecimal() const;

    /// @param other The amount to add.
    /// @return The sum.
    Money operator+(Money other) const {
        Money sum;
        requireFit(__builtin_add_overflow(cents_, other.cents_, &sum.cents_));
        return sum;
    }

    /// @param other The amount to take away.
    /// @return The difference.
    Money operator-(Money other) const {
        Money difference;
        requireFit(__builtin_sub_overflow(cents_, other.cents_, &difference.cents_));
        return difference;
    }

    /// @return The same amount with the other sign.
    Money operator-() const { return Money() - *this; }

    /// @param factor How many times to take the amount.
    /// @return The product.
    Money operator*(std::int64_t factor) const {
        Money product;
        requireFit(__builtin_mul_overflow(cents_, factor, &product.cents_));
        return product;
    }

    /// @param factor The share to take, such as 0.25.
    /// @return The product.
    template <std::floating_point Number> Money operator*(Number factor) const {
        return scaled(cents_, factor);
    }

    /// @param other The amount to add.
    /// @return This amount, increased.
    Money& operator+=(Money other) { return *this = *this + other; }

    /// @param other The amount to take away.
    /// @return This amount, reduced.
    Money& operator-=(Money other) { return *this = *this - other; }

    /// @param other The amount to compare with.
    /// @return The order of the two amounts.
    constexpr auto operator<=>(const Money& other) const = default;

private:
    /// Stops a calculation whose result did not fit.
    /// @param overflowed What the checked operation reported.
    static constexpr void requireFit(bool overflowed) {
        if (overflowed) {
            throw std::overflow_error("That is more money than can be counted.");
        }
    }

    /// @param cents An amount in cents.
    /// @param factor What to multiply it by.
    /// @return The product, which must be whole but for the factor's own rounding.
    template <typename Number> static constexpr Money scaled(std::int64_t cents, Number factor) {
        const long double product = static_cast<long double>(cents) * factor;
        const long double size = product < 0 ? -product : product;
        const bool fits = size < 0x1p63L - 1; // False for infinity, and for what is not a number.
        requireFit(!fits);
        auto whole = static_cast<std::int64_t>(size);
        whole += size - whole < 0.5L ? 0 : 1;
        // No binary number is exactly 19.99, and 20 - 19.99 is further still from a cent.
        const long double off = size < whole ? whole - size : size - whole;
        if (off > 0.01L || off > 1e-7L + size * 8 * std::numeric_limits<Number>::epsilon()) {
            refuseFraction();
        }
        return fromCents(product < 0 ? -whole : whole);
    }

    /// Stops a calculation whose result is not a whole number of cents.
    [[noreturn]] static void refuseFraction();

    std::int64_t cents_ = 0;
};

/// Writes Money::toString(). As a template, it gives way to a program's own operator.
/// @param out Any stream of `char`.
/// @param money The amount.
/// @return The stream.
template <typename Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, Money money) {
    return out << money.toString();
}

} // namespace parlor
