#include "support/checks.hpp"
#include "support/languages.hpp"
#include "support/shell.hpp"

#include <parlor/app/locks/pasted.hpp>
#include <parlor/cli/languages.hpp>
#include <parlor/console/columns.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>
#include <parlor/fermi/answers.hpp>
#include <parlor/text/fermi.hpp>
#include <parlor/text/language_code.hpp>
#include <parlor/text/locks.hpp>
#include <parlor/text/typed.hpp>

#include <regex>

namespace parlor::test {

using text::Word;

/// Plays the terminal program by the words of a translation.
class TerminalIn : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] std::string word(Word which) const { return spellingsOf(tr, which).at(0); }

    [[nodiscard]] std::string play(const std::string& arguments,
                                   const std::vector<std::string>& lines = {}) const {
        const Result result =
            shell.run("parlor --lang " + GetParam() + ' ' + arguments, text::joined(lines, "\n"));
        EXPECT_EQ(result.status, 0) << result.err;
        EXPECT_EQ(occurrences(result.out, tr("Error!")), 0) << result.out;
        EXPECT_EQ(occurrences(result.out, tr("No more input. Goodbye.")), 0) << result.out;
        return result.out;
    }

    Shell shell;
    const text::Language tr = cli::findLanguage({GetParam()});
};

INSTANTIATE_TEST_SUITE_P(Every, TerminalIn, everyTranslation(), byCode);

TEST_P(TerminalIn, PlaysFermi) {
    const std::string out = play(
        "fermi --secret 257",
        {word(Word::Help), "134", word(Word::Nudge), "hint", word(Word::Hint), word(Word::Undo),
         text::joined({word(Word::Mark), word(Word::Out), "1", word(Word::And), "3"}),
         text::joined({word(Word::Mark), word(Word::Place), "1", "24"}), "275", "257"});
    EXPECT_HAS(out, "Fermi Pico Pico");
    EXPECT_HAS(out, tr("Marked out"));
    EXPECT_HAS(out,
               tr(plural("You win! You found {secret} in {count} guess.",
                         "You win! You found {secret} in {count} guesses.", 2, {{"secret", 257}})));
    EXPECT_HAS(play("fermi assist --rules bagels",
                    {word(Word::Guess) + " 123", word(Word::Nothing), word(Word::Quit)}),
               tr("Thank you for playing Fermi."));
}

TEST_P(TerminalIn, PlaysALockFromTheMenu) {
    EXPECT_HAS(
        play("", {word(Word::Calendar), word(Word::Lock), word(Word::Hint), word(Word::Quit)}),
        tr("To share:"));
}

TEST_P(TerminalIn, PlaysRoShamBo) {
    std::vector<std::string> own;
    std::vector<std::string> english;
    for (const Word move : {Word::Rock, Word::Paper, Word::Scissors}) {
        for (const std::string& spelling : spellingsOf(tr, move)) {
            own.push_back(spelling);
            english.emplace_back(englishOf(move).substr(0, english.size() % 2 == 0 ? 1 : 9));
        }
    }
    const auto tallies = [this](std::vector<std::string> moves) {
        moves.insert(moves.end(), {word(Word::Tells), word(Word::Quit)});
        const std::string out = play("roshambo --seed 1 --bet 1", moves);
        EXPECT_HAS(out, tr("Thank you for playing RoShamBo."));
        return std::array{occurrences(out, tr("You win.")), occurrences(out, tr("You lose.")),
                          occurrences(out, tr("It's a tie."))};
    };
    const auto played = tallies(own);
    EXPECT_EQ(played[0] + played[1] + played[2], std::ssize(own));
    EXPECT_EQ(played, tallies(english));
}

TEST_P(TerminalIn, PlaysTheCasino) {
    const std::string out =
        play("casino --seed 54", {"Al", "8", word(Word::Premium), "1", word(Word::Half),
                                  word(Word::Yes), "0", word(Word::All), word(Word::No), "yes",
                                  "Jo", "1", word(Word::Basic), "0", "0", "no", word(Word::No)});
    EXPECT_HAS(out, tr("Congratulations {name}, you win. You now have {money} on the table.",
                       {{"name", "Al"}, {"money", "$12.00"}}));
    EXPECT_HAS(out, tr("Thank you for playing Casino Royale."));
}

TEST_P(TerminalIn, GivesEachSpellingOneMeaning) {
    for (std::size_t index = 0; index < text::wordCount; ++index) {
        for (const std::string& spelling : spellingsOf(tr, static_cast<Word>(index))) {
            for (std::size_t other = 0; other < text::wordCount; ++other) {
                EXPECT_EQ(means(tr, spelling, static_cast<Word>(other)), other == index)
                    << spelling;
            }
        }
    }
    for (const char* letter : {"r", "p", "s"}) {
        EXPECT_TRUE(
            inEnglish(tr, letter, {Word::Rock, Word::Paper, Word::Scissors}).starts_with(letter));
    }
}

TEST_P(TerminalIn, ShowsTheWordsThatItAccepts) {
    const std::vector<std::pair<std::string, std::vector<Word>>> prompts{
        {tr("Play again? (yes/no): "), {Word::Yes, Word::No}},
        {tr("Play again with same players? (yes/no): "), {Word::Yes, Word::No}},
        {tr("Type puzzle, lock or calendar."), {Word::Puzzle, Word::Lock, Word::Calendar}},
        {tr("Or type ladder ({cleared}) or challenges ({mastered})."),
         {Word::Ladder, Word::Challenges}},
        {tr("Type a guess such as {example}, or nudge, hint, undo, help or quit."),
         {Word::Nudge, Word::Hint, Word::Undo, Word::Help, Word::Quit}},
        {tr("To play your own guess, type guess and its digits. Also: undo, help, quit."),
         {Word::Guess}},
        {tr("For pencil marks, type mark out 13, mark in 2, mark place 1 24, mark clear 2 or mark "
            "clear."),
         {Word::Mark, Word::Out, Word::In, Word::Place, Word::Clear}},
        {tr("Type r, p or s to play, or tells, help or quit."), {Word::Tells}},
        {tr("Your number is 0. Type an amount, all, half, help or quit."), {Word::All, Word::Half}},
        {tr("Which type of player is {name}? (PREMIUM or BASIC) enter in uppercase letters only: "),
         {Word::Basic, Word::Premium}}};
    for (const auto& [prompt, words] : prompts) {
        for (const Word each : words) {
            EXPECT_HAS(prompt, word(each));
        }
    }
}

TEST_P(TerminalIn, SaysWhatToTypeWhereMovesShareAnInitial) {
    std::set<char32_t> initials;
    int explained = 0;
    for (const Word move : {Word::Rock, Word::Paper, Word::Scissors}) {
        initials.insert(decodeUtf8(word(move)).at(0));
        for (const std::string& spelling : spellingsOf(tr, move)) {
            explained += occurrences(tr("Rock, paper or scissors? "), '(' + spelling + ')');
        }
    }
    EXPECT_TRUE(initials.size() == 3 || explained == 3) << tr("Rock, paper or scissors? ");
}

TEST_P(TerminalIn, ReadsBackEveryAnswerAsItIsWorded) {
    for (const RuleSet set : {RuleSet::Bagels, RuleSet::BullsAndCows, RuleSet::Mastermind}) {
        const FermiRules rules(set);
        const ClueWords words = text::wordsFor(tr, rules, {});
        EXPECT_EQ(words == ClueWords(), set == RuleSet::Bagels);
        const std::string guess =
            std::string("1234").substr(0, static_cast<std::size_t>(rules.length()));
        for (const char* counts : {"0 0", "1 0", "0 1", "0 2", "1 1", "1 2", "2 0", "3 0"}) {
            const Answer answer = fermi::readAnswer(rules, {}, counts);
            const auto count = [&](Clue clue) {
                return text::describeCount(tr, words, clue, std::ranges::count(answer, clue));
            };
            for (const std::string& shown : {text::describeAnswer(tr, rules, words, answer),
                                             tr.listed({count(Clue::Fermi), count(Clue::Pico)})}) {
                EXPECT_EQ(text::readAnswer(tr, rules, words, shown), answer) << shown;
            }
            for (const text::Language& each : {tr, text::Language()}) {
                const std::string line = guess + ' ' + text::describeClue(each, rules, answer);
                EXPECT_EQ(app::readPasted({}, line, {set}).clues.at(0).answer, answer) << line;
            }
        }
    }
}

TEST_P(TerminalIn, LeavesDataAsItIs) {
    const auto data = [](const std::string& code) {
        return run("p() { parlor --lang " + code + R"( "$@"; }
            p fermi lock --seed 1 --json
            echo 682 1 0 | p fermi lock solve --json
            p fermi review --secret 257 111 111 257 --json
            p fermi solve --json
            p casino odds --json --csv odds.csv; cat odds.csv
            p casino challenges --json; p roshambo opponents --json
            p roshambo arena mule exec:false --games 1 --throws 5 --seed 1 --json
            p roshambo grade mule --games 1 --throws 5 --seed 1 --json --csv marks.csv; cat marks.csv
            printf 'start 2 1\nRP\n' | p roshambo bot owl
            printf '12\n1234\nhint\n' | p fermi --rules mastermind --seed 1 >/dev/null
            printf 'r\nquit\n' | p roshambo --seed 1 --opponent owl >/dev/null
            printf 'Al\n5\nBASIC\n1\n1\n' | p casino --seed 1 >/dev/null
            p stats --json
            p history export | jq -c '{game, variant, settings, status, moves: [.moves[] | del(.played)]}')")
            .out;
    };
    const std::string english = data("en");
    EXPECT_HAS(english, "so it could tell you nothing new");
    EXPECT_HAS(english, "\"game\":\"casino\"");
    EXPECT_EQ(data(GetParam()), english);
}

TEST_P(TerminalIn, KeepsTablesAligned) {
    const auto columnsOf = [](const std::string& out, std::string_view mark) {
        std::set<std::size_t> columns;
        for (const std::string_view line : split(out, '\n')) {
            if (const auto at = line.find(mark); at != std::string_view::npos) {
                columns.insert(console::widthOf(line.substr(0, at)));
            }
        }
        return columns.size();
    };
    EXPECT_EQ(columnsOf(play("casino odds --goal 40"), "│"), 1U);
    EXPECT_EQ(columnsOf(play("casino --challenge 1", {"all", "no"}), "│"), 1U);
    const std::string opponents = play("roshambo opponents");
    EXPECT_EQ(
        columnsOf(std::regex_replace(opponents, std::regex(" (random|mule|champion) "), "@"), "@"),
        1U);
    const std::string arena = play("roshambo arena mule owl --games 1 --throws 5");
    const auto lines =
        split(std::string_view(arena).substr(arena.rfind('\n', arena.find(tr("Rank"))) + 1), '\n');
    EXPECT_EQ(console::widthOf(lines.at(0)), console::widthOf(lines.at(1))) << arena;
}

TEST_P(TerminalIn, TranslatesHelpAndWorksheets) {
    const std::string help = play("roshambo arena --help") + play("--help");
    for (const char* english :
         {"Usage", "Options", "Subcommands", "Positionals", "REQUIRED", "Print"}) {
        EXPECT_EQ(occurrences(help, english + std::string(english[0] == 'P' ? "" : ":")), 0)
            << help;
    }
    EXPECT_HAS(shell.run("parlor history --lang=" + GetParam()).err,
               tr("A subcommand is required"));
    EXPECT_EQ(play("fermi lock --count 2 --sheet locks.html"), "");
    const std::string sheet = readFile(shell.home() / "locks.html");
    EXPECT_HAS(sheet, "<html lang=" + GetParam().substr(0, 2));
    EXPECT_EQ(occurrences(sheet, " dir=rtl>"), GetParam() == "ar" ? 1 : 0);
    EXPECT_HAS(sheet, tr("Answer key"));
}

TEST(Languages, AreFoundByAnyFormOfTheirCode) {
    const std::vector<std::string> offered{"en", "es", "fr", "fr_CA", "zh_CN"};
    for (const auto& [wanted, found] :
         std::map<std::string, std::string>{{"es", "es"},
                                            {"ES", "es"},
                                            {"es_MX.UTF-8", "es"},
                                            {"es-419", "es"},
                                            {"es_ES@euro", "es"},
                                            {"fr", "fr fr_CA"},
                                            {"fr-Latn-CA", "fr_CA fr"},
                                            {"fr_BE", "fr"},
                                            {"zh", "zh_CN"},
                                            {"zh-cn", "zh_CN"},
                                            {"zh-Hans-SG", "zh_CN"},
                                            {"zh_SG", "zh_CN"},
                                            {"zh-Hans-HK", "zh_CN"},
                                            {"zh_HK", ""},
                                            {"zh_TW", ""},
                                            {"zh-Hant-CN", ""},
                                            {"", ""},
                                            {"C", ""},
                                            {"est", ""},
                                            {"../es", ""}}) {
        EXPECT_EQ(text::joined(text::codesFor(wanted, offered)), found) << wanted;
    }
}

TEST(Languages, KeepToTheScriptOfChineseThatWasAskedFor) {
    const auto found = [](const std::vector<std::string>& wanted) {
        return text::joined(text::codesForAny(wanted, {"en", "de", "zh_CN"}));
    };
    EXPECT_EQ(found({"zh-TW", "zh", "de"}), "de");
    EXPECT_EQ(found({"zh-TW", "zh-CN", "de"}), "zh_CN de");
    EXPECT_EQ(found({"zh", "zh-TW"}), "zh_CN");
    EXPECT_EQ(text::joined(text::codesFor("zh_HK", {"zh_CN", "zh_TW"})), "zh_TW");
    EXPECT_EQ(text::joined(text::codesFor("zh-Hans", {"zh_CN", "zh_TW"})), "zh_CN");
}

TEST(Languages, FollowTheEnvironmentOnlyInATerminal) {
    const auto greeting = [](const std::string& variables, const std::string& command) {
        return std::string(
            trim(run("SHELL=/bin/sh env -u LANGUAGE -u LC_ALL -u LC_MESSAGES -u LANG " + variables +
                     " script -qec '" + command + "' /dev/null")
                     .out));
    };
    for (const auto& [variables, code] :
         std::map<std::string, std::string>{{"", "en"},
                                            {"LANG=es_MX.UTF-8", "es"},
                                            {"LANG=es LC_MESSAGES=de_AT", "de"},
                                            {"LC_MESSAGES=de LC_ALL=ru_RU", "ru"},
                                            {"LC_ALL=ru LANGUAGE=xx:zh_CN:de", "zh_CN"},
                                            {"LANG=de LC_ALL=C", "en"},
                                            {"LANGUAGE=de", "de"},
                                            {"LANGUAGE=de LC_ALL=C", "en"},
                                            {"LANGUAGE=de LANG=POSIX", "en"},
                                            {"LANGUAGE=zh_TW:zh LANG=zh_TW.UTF-8", "en"},
                                            {"LANG=zh_SG.UTF-8", "zh_CN"},
                                            {"LANG=de LANGUAGE=en_GB:de", "en"},
                                            {"LANG=ar_EG LC_ALL=", "ar"}}) {
        EXPECT_EQ(greeting(variables, "parlor history clear"),
                  cli::findLanguage({code})("There are no saved games."))
            << variables;
    }
    EXPECT_EQ(greeting("LANG=de", "parlor history clear | cat"), "There are no saved games.");
    EXPECT_EQ(greeting("LANG=de", "parlor history clear --lang en"), "There are no saved games.");
}

TEST(Languages, AreListedAfterAnUnknownCode) {
    for (const std::string program : {PARLOR_PROGRAMS}) {
        const Result result = run(program + " fermi --lang xx");
        EXPECT_EQ(result.status, 2);
        EXPECT_HAS(result.err, "--lang \"xx\": The languages are: en, ar, de, es, ru, zh_CN.");
    }
}

TEST(Languages, CanBeAddedOrCorrectedWithoutBuilding) {
    EXPECT_EQ(run(R"(
        mkdir -p .local/share/parlor/translations
        for code in fr de; do
          printf 'msgid "There are no saved games."\nmsgstr "Rien."\n' |
            msgfmt -o .local/share/parlor/translations/$code.mo -
          parlor history clear --lang $code
        done)")
                  .out,
              "Rien.\nRien.\n");
}

TEST(Languages, AreNeverReadFromARelativeFolder) {
    EXPECT_EQ(run(R"(
        install() {
          mkdir -p $1/parlor/translations
          printf 'msgid "There are no saved games."\nmsgstr "%s"\n' $2 |
            msgfmt -o $1/parlor/translations/en.mo -
        }
        install . Here
        install data Below
        XDG_DATA_HOME=data parlor history clear --lang en
        XDG_DATA_DIRS=data::. parlor history clear --lang en
        XDG_DATA_DIRS=$PWD/data parlor history clear --lang en
        install .local/share Home
        XDG_DATA_HOME=data parlor history clear --lang en)")
                  .out,
              "There are no saved games.\nThere are no saved games.\nBelow\nHome\n");
}

TEST(Languages, KeepAmountsAndCodesInOrderWithinArabic) {
    const text::Language tr = cli::findLanguage({"ar"});
    EXPECT_HAS(tr("Balance: {money}", {{"money", cents(-500)}}), "\u200E-$5.00\u200E");
    EXPECT_HAS(tr("Your guess: {digits}", {{"digits", "1 2 3"}}), "\u200E1 2 3\u200E");
    EXPECT_TRUE(tr.labelled("Fermi", tr("Yes")).starts_with("\u200F"));
    EXPECT_EQ(readMoney("\u200E-$5.00\u200E"), cents(-500));
}

TEST(Languages, KeepArabicCluesAndColumnsInOrder) {
    const text::Language tr = cli::findLanguage({"ar"});
    const std::string kept = "\u200E\u200Fنعم\u200F\u200E";
    EXPECT_EQ(
        text::describeAnswer(tr, {}, {"نعم", "b", "c"}, {Clue::Fermi, Clue::Fermi, Clue::Nano}),
        kept + ' ' + kept + " c");
    EXPECT_EQ(console::inColumns({{"نعم", "-$5"}}), kept + "  -$5");
    const FermiRules rules(RuleSet::BullsAndCows);
    EXPECT_EQ(text::readAnswer(tr, rules, text::wordsFor(tr, rules, {}), "1 ثور 1 بقرة"),
              fermi::readAnswer(rules, {}, "1 1"));
}

TEST(Languages, LeaveLinksAndCommandsFitToCopy) {
    const text::Language tr = cli::findLanguage({"ar"});
    for (const std::string command :
         {"parlor fermi --daily 2030-01-31", "parlor.html#/fermi?challenge=BCD"}) {
        EXPECT_TRUE(
            tr("Play the same secret: {command}", {{"command", command}}).ends_with(' ' + command));
    }
}

TEST(Languages, NeedNoSpacesInChinese) {
    const text::Language tr = cli::findLanguage({"zh_CN"});
    EXPECT_EQ(eachInEnglish(tr, "标记排除13 标记x", {Word::Mark, Word::Out}), "mark out 13 标记x");
    EXPECT_EQ(text::joined({"好。", "1", "2"}), "好。1 2");
}

TEST(Languages, GiveEachMessageAKeyOfItsOwn) {
    const auto keys = text::readCompiled(readFile(PARLOR_BINARY_DIR "/tests/pseudo.mo")).keys;
    EXPECT_EQ(std::set(keys.begin(), keys.end()).size(), keys.size());
}

TEST(Languages, TakeTheirOwnColumns) {
    EXPECT_EQ(console::widthOf("石头 Ж"), 6U);
    EXPECT_EQ(console::widthOf("\u200Eحَجر"), 3U);
    EXPECT_EQ(console::inColumns({{"石头", "a"}, {"x", "b"}}), "石头  a\nx     b");
}

TEST(Languages, DropAccessKeysFromButtons) {
    EXPECT_EQ(text::withoutAccessKey("Nudg&e"), "Nudge");
    EXPECT_EQ(text::withoutAccessKey("选项(&O)…"), "选项…");
}

} // namespace parlor::test
