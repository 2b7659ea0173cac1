#include "support/checks.hpp"

#include <iomanip>
#include <parlor/core/random.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

namespace parlor::test {

TEST(Money, PrintsAsCurrencyAndAsDecimal) {
    EXPECT_EQ(cents(0).toString(), "$0.00");
    EXPECT_EQ(cents(-250).toString(), "-$2.50");
    EXPECT_EQ(cents(99999).toString(), "$999.99");
    EXPECT_EQ(cents(111000).toString(), "$1,110.00");
    EXPECT_EQ(cents(INT64_MIN).toString(), "-$92,233,720,368,547,758.08");
    EXPECT_EQ(cents(99900).toDecimal(), "999.0");
    EXPECT_EQ(cents(1250).toDecimal(), "12.5");
    EXPECT_EQ(cents(1234).toDecimal(), "12.34");
    EXPECT_EQ(cents(-5).toDecimal(), "-0.05");
}

TEST(Money, IgnoresTheLocale) {
    struct German : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
        char do_thousands_sep() const override { return '.'; }
        std::string do_grouping() const override { return "\3"; }
    };
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new German));
    EXPECT_EQ(readMoney("1,234.50").toString(), "$1,234.50");
    EXPECT_EQ(cents(123450).toDecimal(), "1234.5");
    std::locale::global(before);
}

TEST(Money, NeverOverflowsSilently) {
    EXPECT_THROW(cents(INT64_MAX) + cents(1), std::overflow_error);
    EXPECT_THROW(cents(INT64_MIN) - cents(1), std::overflow_error);
    EXPECT_THROW(-cents(INT64_MIN), std::overflow_error);
    EXPECT_THROW(cents(INT64_MAX / 2 + 1) * 2, std::overflow_error);
}

TEST(Reader, ReadsEveryFormOfMoney) {
    const std::map<std::string, std::int64_t> forms{{"5", 500},           {"5.", 500},
                                                    {"5.0", 500},         {"$5", 500},
                                                    {"+5", 500},          {"05", 500},
                                                    {".50", 50},          {"0.5", 50},
                                                    {"0,50", 50},         {"0,5", 50},
                                                    {"2.01", 201},        {"1,000", 100000},
                                                    {"1,000.00", 100000}, {"1,000,000", 100000000},
                                                    {"-1", -100},         {"-0.50", -50},
                                                    {"-$2.50", -250},     {" 5\r", 500},
                                                    {"５．５", 550},      {"\u00A05\u00A0", 500},
                                                    {"−1", -100}};
    for (const auto& [text, amount] : forms) {
        EXPECT_EQ(readMoney(text), cents(amount)) << text;
    }
}

TEST(Reader, ReadsThousandsGroupedInAnyWay) {
    for (const char* text : {"1.234,56", "1 234,56", "1\u202F234,56", "1 234.56", "1'234.56",
                             "1’234.56", "$1.234,56"}) {
        EXPECT_EQ(readMoney(text), cents(123456)) << text;
    }
    for (const char* text : {"1.000.000", "1 000 000", "1.000.000,0"}) {
        EXPECT_EQ(readMoney(text), cents(100'000'000)) << text;
    }
    EXPECT_REFUSED(readMoney("1.234,567"), "two decimal places");
}

TEST(Reader, RefusesBadMoneyWithTheCause) {
    for (const char* text : {"0.005", "1.000", "0,500", ",500", "1,0000"}) {
        EXPECT_REFUSED(readMoney(text), "Use at most two decimal places.") << text;
    }
    for (const char* text :
         {"nan", "inf",     "1e2",      "0x10",     "5 5",     "5abc",         "",
          ".",   "$",       "-",        "+-5",      "$$5",     "1,00,000",     "1.2.3",
          "5,",  "1.00,50", "1,000,50", "1.000.50", "1 23,45", "1.234 567,00", "0.234,56"}) {
        EXPECT_REFUSED(readMoney(text), "Invalid number.") << text;
    }
    EXPECT_REFUSED(readMoney("12345678901234567890"), "too large");
    EXPECT_EQ(readMoney("92233720368547758.07"), cents(INT64_MAX));
    EXPECT_REFUSED(readMoney("92233720368547758.08"), "too large");
}

TEST(Reader, ReadsIntegersAndSeedsAsDecimal) {
    EXPECT_EQ(readInteger("010"), 10);
    EXPECT_EQ(readInteger("-3"), -3);
    EXPECT_REFUSED(readInteger("1.0"), "Invalid integer.");
    EXPECT_REFUSED(readInteger("2147483648"), "too large");
    EXPECT_EQ(readSeed("010"), 10U);
    EXPECT_EQ(readSeed("18446744073709551615"), UINT64_MAX);
    for (const char* text : {"18446744073709551616", "-1", "0x10", ""}) {
        EXPECT_REFUSED(readSeed(text), "0 to 18446744073709551615") << text;
    }
}

TEST(Reader, CountsANameInCharacters) {
    std::string name;
    for (int count = 0; count < 64; ++count) {
        name += "語";
    }
    EXPECT_EQ(readName(name), name);
    EXPECT_REFUSED(readName(name + "x"), "at most 64 characters");
}

TEST(Reader, RefusesControlsAndInvalidBytesInAName) {
    for (const char* text : {"a\033[2Jb", "a\tb", "a\x7F", "a\u0085b"}) {
        EXPECT_REFUSED(readName(text), "Control");
    }
    for (const char* text :
         {"\xFF", "a\xC3", "\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\x80"}) {
        EXPECT_REFUSED(readName(text), "UTF-8");
    }
}

TEST(Text, ComparesLetterCaseInAnyScript) {
    EXPECT_TRUE(equalIgnoringCase("Été", "éTÉ"));
    EXPECT_TRUE(equalIgnoringCase("Да", "дА"));
    EXPECT_FALSE(equalIgnoringCase("ete", "été"));
}

TEST(Message, FillsEachNameOnceAndKeepsValuesAsText) {
    const Message message = msg("{name} has {money}.", {{"name", "{money}"}, {"money", cents(5)}});
    EXPECT_EQ(message.english(), "{money} has $0.05.");
    EXPECT_EQ(message.fill("{money}, {money}: {other} {name"), "$0.05, $0.05: {other} {name");
    EXPECT_EQ(plural("{count} spin", "{count} spins", 1).english(), "1 spin");
    EXPECT_EQ(plural("{count} spin", "{count} spins", 0).english(), "0 spins");
}

TEST(Message, TravelsInARefusal) {
    const InvalidArgumentException ours(msg("Not {value}.", {{"value", 7}}));
    EXPECT_STREQ(ours.what(), "Not 7.");
    EXPECT_EQ(ours.message().fill("{value}!"), "7!");
    EXPECT_EQ(InvalidArgumentException("A caller's {own}.").message().english(),
              "A caller's {own}.");
}

TEST(Random, MatchesThePublishedSplitMix64Sequence) {
    Random random(1234567);
    EXPECT_EQ(random.next(), 6457827717110365317U);
    EXPECT_EQ(random.next(), 3203168211198807973U);
    EXPECT_EQ(random.next(), 9817491932198370423U);
}

TEST(Random, GoesOnFromItsOwnSeed) {
    Random random(1);
    random.next();
    Random copy(random.seed());
    EXPECT_EQ(copy.next(), random.next());
}

TEST(Random, DiffersWhenSeededByTheSystem) {
    EXPECT_NE(Random::fromSystem().next(), Random::fromSystem().next());
}

TEST(Reader, ReadsTheDigitsOfAnyScript) {
    for (const char* text :
         {"٢٥٧", "۲۵۷", "२५७", "২৫৭", "๒๕๗", "２５７", "𝟐𝟓𝟕", "\u200F٢5۷\u200E"}) {
        EXPECT_EQ(readInteger(text), 257) << text;
        EXPECT_EQ(readSeed(text), 257U) << text;
    }
    EXPECT_EQ(readMoney("١٬٢٣٤٫٥٦"), cents(123456));
    EXPECT_EQ(readInteger("٠٩"), 9);
    // The neighbours of a script's digits, and numbers that are not decimal digits.
    for (const char* text : {"\u065F", "\u066A", "2²", "½", "Ⅶ"}) {
        EXPECT_REFUSED(readInteger(text), "Invalid integer.") << text;
    }
    EXPECT_EQ(readName("٢٥٧"), "٢٥٧");
}

TEST(Money, TakesAShareToTheCentOrRefusesIt) {
    EXPECT_EQ(Money::fromDollars(10) * 0.25, cents(250));
    EXPECT_EQ(Money::fromDollars(-3) * (1.0 / 3), cents(-100));
    EXPECT_EQ(Money::fromDollars(0.5), cents(50));
    EXPECT_EQ(Money::fromDollars(0.1F), cents(10));
    EXPECT_EQ(Money::fromDollars(1000.00 - 999.99), cents(1));
    EXPECT_EQ(Money::fromDollars(5'000'000'000), cents(500'000'000'000));
    static_assert(Money::fromDollars(2.0) == Money::fromCents(200.0));
    for (std::int64_t count = -20'000; count <= 20'000; ++count) {
        ASSERT_EQ(Money::fromDollars(static_cast<double>(count) / 100), cents(count));
    }
    EXPECT_REFUSED(cents(10) * 0.25, "fraction of a cent");
    EXPECT_REFUSED(cents(1) * 1e-6, "fraction of a cent");
    EXPECT_REFUSED(cents(1'000'000'000'000'001) * 0.5, "fraction of a cent");
    EXPECT_REFUSED(Money::fromDollars(0.005), "fraction of a cent");
    EXPECT_REFUSED(Money::fromCents(2.5), "fraction of a cent");
    EXPECT_THROW(Money::fromDollars(1e18), std::overflow_error);
    EXPECT_THROW(Money::fromDollars(INT64_MAX), std::overflow_error);
    EXPECT_THROW(cents(1) * NAN, std::overflow_error);
}

TEST(Money, GoesToAStream) {
    std::ostringstream out;
    out << std::setw(11) << cents(-111'000);
    EXPECT_EQ(out.str(), " -$1,110.00");
}

} // namespace parlor::test
