#include "support/checks.hpp"

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cstdlib>

namespace parlor::test {

// Set before RapidCheck first looks, so that every run tries the same cases.
const int seeded = setenv("RC_PARAMS", "seed=20261225 max_success=1000", 0);

RC_GTEST_PROP(MoneyProperty, ReadsBackWhatItPrints, (std::int64_t count)) {
    RC_ASSERT(readMoney(cents(count).toString()).cents() == count);
    RC_ASSERT(readMoney(cents(count).toDecimal()).cents() == count);
}

RC_GTEST_PROP(MoneyProperty, IsExactOrThrows, (std::int64_t first, std::int64_t second)) {
    const auto expect = [](__int128_t exact, auto operation) {
        if (exact < INT64_MIN || exact > INT64_MAX) {
            RC_ASSERT_THROWS_AS(operation(), std::overflow_error);
        } else {
            RC_ASSERT(operation().cents() == static_cast<std::int64_t>(exact));
        }
    };
    expect(__int128_t{first} + second, [&] { return cents(first) + cents(second); });
    expect(__int128_t{first} - second, [&] { return cents(first) - cents(second); });
    expect(__int128_t{first} * second, [&] { return cents(first) * second; });
}

RC_GTEST_PROP(ReaderProperty, IgnoresWhatSurroundsAValue, (int number)) {
    RC_ASSERT(readInteger("\uFEFF \t" + std::to_string(number) + "\u00A0 \r") == number);
}

RC_GTEST_PROP(ReaderProperty, NeverInventsOrDropsADigit, ()) {
    const auto text = *rc::gen::resize(
        8, rc::gen::container<std::string>(rc::gen::elementOf(std::string("001259,.$-+ e"))));
    const auto significant = [](std::string digits) {
        std::erase_if(digits, [](char each) { return each < '1' || each > '9'; });
        return digits;
    };
    Money amount;
    if (refusal([&] { amount = readMoney(text); }) == "accepted") {
        RC_ASSERT(significant(amount.toString()) == significant(text));
    }
}

RC_GTEST_PROP(ReaderProperty, KeepsANameAsTypedOrRefusesIt, (const std::string& bytes)) {
    std::string name;
    if (refusal([&] { name = readName(bytes); }) == "accepted") {
        RC_ASSERT(name == trim(bytes));
        RC_ASSERT(printable(name) == name);
    }
    const std::u32string shown = decodeUtf8(printable(bytes));
    RC_ASSERT(std::ranges::none_of(
        shown, [](char32_t each) { return each == invalidByte || isControl(each); }));
}

} // namespace parlor::test
