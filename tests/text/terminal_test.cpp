#include "support/checks.hpp"
#include "support/pseudo.hpp"

#include <parlor/cli/clock.hpp>
#include <parlor/console/commands.hpp>
#include <parlor/console/dialogues.hpp>
#include <parlor/sqlite/store.hpp>

namespace parlor::test {

using namespace console;

TEST(Catalogue, IsUpToDate) {
    EXPECT_EQ(
        run(R"("$SOURCE/scripts/messages" fresh && diff "$SOURCE/po/parlor.pot" fresh && echo same)")
            .out,
        "same\n")
        << "Run scripts/record.";
}

TEST(Catalogue, HoldsAllThatTheTerminalSays) {
    const Shell shell;
    setenv("XDG_DATA_HOME", shell.home().c_str(), 1);
    app::Archive archive(std::make_shared<sqlite::Store>(), cli::systemClock(), {});
    app::Settings settings;
    const auto expectTranslated = [](const std::string& typed,
                                     const std::function<void(Console&)>& talk) {
        std::istringstream in(typed);
        std::ostringstream out;
        Console console(in, out, {.echo = false}, pseudoLanguage());
        console.untilInputEnds([&] { talk(console); })();
        EXPECT_GT(out.str().size(), 40U);
        EXPECT_EQ(englishIn(out.str()), "") << out.str();
    };
    const auto play = [&](auto dialogue, const std::string& typed) {
        expectTranslated(typed, [&](Console& console) { dialogue(console, settings, archive); });
    };
    settings.fermi.seed = settings.roshambo.seed = 1;
    settings.casino.seed = 54;
    settings.casino.showOdds = settings.casino.resume = true;
    settings.roshambo.bet = cents(100);
    settings.roshambo.firstTo = 12;
    settings.roshambo.opponent = roshambo::opponents::readOpponent("habit");
    play(playFromMenu, "?\nhelp\nquit\n");
    play(playFermi, "help\n12\n?\n689\nhint\n111\nundo\n684\n?\nyes\nquit\n");
    play(playAssist, "help\n?\nnnn\nguess 257\nfff\n9\n1\nnpn\n");
    play(playRoShamBo, "help\n?\ntells\n" + text::joined(std::vector<std::string>(60, "r"), "\n"));
    play(playCasino,
         "\nЗоя\n0\n5\n?\nPREMIUM\n9\n0\n-1\n5\nyes\n2\n1\nno\nyes\nЯ\n1\nBASIC\n9\n0\n1\n");
    settings.roshambo = {};
    settings.roshambo.rung = 5;
    play(playRoShamBo,
         "help\nthoughts\nthoughts\n" + text::joined(std::vector<std::string>(40, "r"), "\n"));
    settings.casino.challenge = 1;
    play(playCasino, "help\n0\nall\nyes\nquit\n");
    settings.fermi.daily = archive.today();
    play(playFermi, "111\nquit\n");
    expectTranslated("", [](Console& console) { statsCommand(console).run(); });
    expectTranslated("", [&](Console& console) { oddsCommand(console, settings.casino).run(); });
    expectTranslated("", [&](Console& console) { solveCommand(console, settings.fermi).run(); });
    expectTranslated("yes\n",
                     [](Console& console) { historyCommand(console).commands.back().run(); });
    unsetenv("XDG_DATA_HOME");
}

TEST(Catalogue, CheckWouldNoticeEnglish) {
    EXPECT_EQ(englishIn(pseudoLanguage()("Not in the catalogue")), "Not");
    EXPECT_EQ(englishIn(pseudoLanguage()("Guess {number}")), "number");
}

} // namespace parlor::test
