#include "support/checks.hpp"
#include "support/shell.hpp"

#include <parlor/text/language.hpp>

namespace parlor::test {

using text::Language;
using text::PluralRule;

namespace {

const std::string russian = "n%10==1 && n%100!=11 ? 0 : "
                            "n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2";
const std::string arabic = "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : "
                           "n%100>=11 ? 4 : 5";

std::string compiled(const std::string& entries, const std::string& charset = "UTF-8") {
    return run("msgfmt -o - -", R"(msgid ""
msgstr "Content-Type: text/plain; charset=)" +
                                    charset + R"(\nPlural-Forms: nplurals=3; plural=)" + russian +
                                    ";\\n\"\n" + entries)
        .out;
}

const std::string sample = R"(
msgid "{value} is over {limit}."
msgstr "{limit} est moins que {value}."
msgctxt "win"
msgid "W"
msgstr "G"
msgid "{count} spin"
msgid_plural "{count} spins"
msgstr[0] "{count} ход"
msgstr[1] "{count} хода"
msgstr[2] "{count} ходов"
)";

} // namespace

TEST(Translation, ReachesSentencesThatHoldValues) {
    const Language tr(compiled(sample));
    EXPECT_EQ(tr("{value} is over {limit}.", {{"value", "\"%2\""}, {"limit", cents(100'050)}}),
              "$1,000.50 est moins que \"%2\".");
    EXPECT_EQ(tr("50% of 7%1."), "50% of 7%1.");
}

TEST(Translation, ChoosesByContextAndByCount) {
    const Language tr(compiled(sample));
    EXPECT_EQ(tr(msgIn("win", "W")), "G");
    EXPECT_EQ(tr("W"), "W");
    const auto spins = [&](int count) {
        return tr(plural("{count} spin", "{count} spins", count));
    };
    EXPECT_EQ(spins(21), "21 ход");
    EXPECT_EQ(spins(3), "3 хода");
    EXPECT_EQ(spins(12), "12 ходов");
}

TEST(Translation, RefusesWhatIsNotACatalogue) {
    const std::string whole = compiled(sample);
    EXPECT_REFUSED(Language(sample), "not compiled by msgfmt");
    // The last byte only ends the last string.
    for (std::size_t size = 4; size + 1 < whole.size(); ++size) {
        EXPECT_REFUSED(Language(whole.substr(0, size)), "cut short") << size;
    }
    EXPECT_REFUSED(Language(compiled("msgid \"a\"\nmsgstr \"\xE9\"\n", "ISO-8859-1")), "UTF-8");
}

TEST(PluralRule, AgreesWithPythonsGettext) {
    for (const std::string& rule : {russian, arabic, std::string("0"), std::string("(n > 1)"),
                                    std::string("(!n) + 2 * n / 3 - n % 2 + 9 - 4 - 1")}) {
        std::string forms;
        for (std::uint64_t count = 0; count < 250; ++count) {
            forms += std::to_string(PluralRule(rule).formFor(count)) + '\n';
        }
        EXPECT_EQ(forms, run("python3 -c 'import gettext; rule = gettext.c2py(input())\n"
                             "for n in range(250): print(rule(n))'",
                             rule)
                             .out)
            << rule;
    }
}

TEST(PluralRule, RefusesWhatIsMalformed) {
    for (const char* rule : {"", "n ?", "n ? 1", "(n", "n)", "n = 1", "m", "n <"}) {
        EXPECT_REFUSED(PluralRule(rule), "cannot be read") << rule;
    }
    EXPECT_REFUSED(PluralRule(std::string(1000, '!') + 'n'), "cannot be read");
    EXPECT_EQ(PluralRule("5 / n + 5 % n").formFor(0), 0U);
}

} // namespace parlor::test
