/// @file
/// Exact amounts of play money.
#pragma once

#include <compare>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace parlor {

/// A whole number of cents. Arithmetic that would not fit throws `std::overflow_error`.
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

    /// @param dollars The amount in whole dollars, of either sign.
    /// @return That amount.
    static constexpr Money fromDollars(int dollars) {
        return fromCents(std::int64_t{dollars} * 100);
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
    static void requireFit(bool overflowed) {
        if (overflowed) {
            throw std::overflow_error("That is more money than can be counted.");
        }
    }

    std::int64_t cents_ = 0;
};

} // namespace parlor
