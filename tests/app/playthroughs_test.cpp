#include "playthrough.hpp"
#include "support/checks.hpp"
#include "support/pseudo.hpp"

#include <parlor/app/fermi/daily.hpp>
#include <parlor/app/locks/lock_presenter.hpp>

namespace parlor::test {
namespace {

using namespace app;

void throwMoves(Playthrough& play, const std::string& letters) {
    play.step("play " + letters, [&] {
        for (const char letter : letters) {
            play.navigator->takeCues();
            play.presenter<RoShamBoPresenter>().play(readMove({&letter, 1}));
        }
    });
}

void sitDown(Playthrough& play, const std::string& money) {
    play.edit("name", "Зоя");
    play.edit("money", money);
    play.run("sit");
}

void spin(Playthrough& play) {
    play.step("spin", [&] { play.presenter<CasinoPresenter>().spin(); });
}

void stopWheel(Playthrough& play) {
    play.step("stop the wheel", [&] { play.presenter<CasinoPresenter>().stopWheel(); });
}

void home(Playthrough& play) {
    play.settings.fermi.seed = 1;
    play.start(Screen::Home);
    play.readHelp();
    play.step("play the first card", [&] { play.presenter<HomePresenter>().follow("fermi"); });
    play.guess("123");
    play.start(Screen::Fermi);
    play.step("dismiss the offer", [&] { play.navigator->dismissOffer(); });
    play.run("home");
    play.step("continue the first card",
              [&] { play.presenter<HomePresenter>().follow("continue-fermi"); });
    play.step("clear the history", [&] { play.store->clear(); });
    play.guess("456");
    play.step("dismiss the warning", [&] { play.navigator->dismissWarning(); });
    play.step("resume nothing", [&] { play.navigator->open({Screen::Fermi, true}); });
}

void fermiGame(Playthrough& play) {
    play.settings.fermi.seed = 1; // Hides 684.
    play.start(Screen::Fermi);
    play.readHelp();
    play.guess("60");
    play.run("delete");
    play.guess("689");
    play.run("hint");
    play.finishJob();
    play.run("guess");
    play.run("undo");
    play.guess("684");
    play.run("share");
    play.dismiss();
    play.run("options");
    play.choose("rules", 3);
    play.edit("length", "9");
    play.edit("limit", "0");
    play.accept();
    play.edit("length", "2");
    play.edit("limit", "1");
    play.accept();
    play.guess("12");
    play.run("daily");
    play.run("giveUp");
    play.accept();
    play.run("again");
}

void takenGame(Playthrough& play) {
    play.settings.fermi.seed = 1;
    play.start(Screen::Fermi);
    play.guess("123");
    play.step("guess in another program", [&] {
        Archive archive(play.store, {[&] { return play.today; }, [] { return 9; }}, {});
        FermiSession other({}, archive);
        other.resume();
        other.guess({4, 5, 6});
    });
    play.guess("684");
    play.step("accept the offer", [&] { play.navigator->acceptOffer(); });
}

void review(Playthrough& play) {
    play.settings.fermi.secret = {2, 5, 7};
    play.start(Screen::Fermi);
    for (const char* digits : {"258", "251", "134", "257"}) {
        play.guess(digits);
    }
    play.finishJob();
    play.run("review");
    play.run("again");
}

void assist(Playthrough& play) {
    play.start(Screen::Assist);
    auto& screen = play.presenter<AssistPresenter>();
    play.finishJob();
    play.readHelp();
    play.run("give");
    play.finishJob();
    play.step("retype the guess as 25", [&] { screen.typeGuess("25"); });
    play.run("give");
    play.step("retype it as 257, and type three clues", [&] {
        screen.typeGuess("257");
        for (const std::size_t place : {0, 1, 2}) {
            screen.typeClue(place, "а", "f");
        }
    });
    play.run("give");
    play.step("correct the first turn", [&] { screen.correct(0); });
    play.step("paste what is no answer", [&] { screen.pasteClues("🟩🟨"); });
    play.step("paste squares", [&] { screen.pasteClues("⬛⬛⬛\n"); });
    play.step("turn the second clue", [&] { screen.turnClue(1); });
    play.run("give");
    play.finishJob();
    play.run("undo");
    play.run("options");
    play.choose("rules", 2);
    play.edit("symbols", "5");
    play.accept();
    play.finishJob();
}

void lock(Playthrough& play) {
    play.settings.lock.seed = 1;
    play.start(Screen::Lock);
    const auto press = [&](const std::string& digits) {
        play.step("press " + digits, [&] {
            for (const int digit : readCode(digits)) {
                play.presenter<LockPresenter>().pressDigit(digit);
            }
        });
    };
    play.readHelp();
    press("1233");
    play.run("guess");
    press("45");
    play.run("guess");
    play.step("cross out 5", [&] { play.presenter<LockPresenter>().turnNote(5, 0); });
    play.run("whatIf");
    play.step("choose a row", [&] { play.presenter<LockPresenter>().select(5); });
    press("677");
    play.run("drop");
    play.run("hint");
    play.run("hint");
    play.start(Screen::Lock);
    play.step("accept the offer", [&] { play.navigator->acceptOffer(); });
    play.run("delete");
    play.run("delete");
    press(toString(dealLocks(play.settings.lock, 1)[0].secret));
    play.run("guess");
    play.run("review");
    play.run("options");
    play.choose("level", 2);
    play.choose("rules", 0);
    play.accept();
    play.run("daily");
    play.run("giveUp");
    play.accept();
    play.open(Screen::Stats);
}

void calendar(Playthrough& play) {
    play.today = Date::of(2030, 2, 2);
    play.start(Screen::Calendar);
    const auto playDay = [&](int number) {
        play.step("play day " + std::to_string(number),
                  [&] { play.presenter<CalendarPresenter>().playDay(number); });
    };
    play.readHelp();
    playDay(3);
    playDay(1);
    play.guess(toString(dailySecret({}, Date::of(2030, 2, 1))));
    play.open(Screen::Calendar);
    play.choose("kind", 1);
    play.run("earlier");
    playDay(31);
}

void roshamboGame(Playthrough& play) {
    play.settings.roshambo.seed = 2;
    play.start(Screen::RoShamBo);
    play.accept();
    play.edit("stake", "2.50");
    play.accept();
    throwMoves(play, "r");
    play.readHelp();
    play.run("options");
    play.choose("opponent", 1);
    play.edit("firstTo", "0");
    play.accept();
    play.edit("firstTo", "12");
    play.accept();
    play.accept();
    play.accept();
    throwMoves(play, std::string(11, 'r'));
    play.run("tells");
    play.dismiss();
    play.run("new");
    play.dismiss();
    throwMoves(play, std::string(60, 's'));
}

void casinoGame(Playthrough& play) {
    play.settings.casino.seed = 54; // Spins 1 and then 2.
    play.start(Screen::Casino);
    play.readHelp();
    play.run("sit");
    play.choose("type", 1);
    sitDown(play, "5");
    play.run("higher");
    play.run("larger");
    spin(play);
    stopWheel(play);
    play.edit("wager", "8");
    spin(play);
    play.run("max");
    spin(play);
    spin(play);
    play.run("rules");
    play.edit("draws", "20");
    play.accept();
    play.edit("highest", "99");
    play.accept();
    play.choose("type", 0);
    sitDown(play, "0.20");
    play.step("start the number 7", [&] { play.presenter<CasinoPresenter>().startNumber("7"); });
    spin(play);
    stopWheel(play);
    play.run("new");
}

void odds(Playthrough& play) {
    play.settings.casino.payout = 3;
    play.start(Screen::Casino);
    play.run("odds");
    play.edit("spins", "3");
    play.finishJob();
    play.readHelp();
    play.edit("goal", "-1");
    play.edit("goal", "30");
    play.choose("system", 1);
    play.run("rules");
    play.edit("payout", "1");
    play.accept();
    play.finishJob();
    play.run("table");
}

void trials(Playthrough& play) {
    play.settings.roshambo.seed = play.settings.casino.seed = 54;
    const auto choose = [&](int number) {
        play.step("play trial " + std::to_string(number),
                  [&] { play.presenter<TrialsPresenter>().play(number); });
    };
    play.start(Screen::Home);
    play.step("show the ladder", [&] { play.presenter<HomePresenter>().follow("ladder"); });
    play.readHelp();
    choose(5);
    throwMoves(play, std::string(40, 'r'));
    play.open(Screen::Challenges);
    play.readHelp();
    choose(5);
    play.run("max");
    while (!play.presenter<CasinoPresenter>().view().review) {
        spin(play);
        stopWheel(play);
    }
    play.run("next");
}

void unfinished(Playthrough& play) {
    play.settings.fermi.seed = play.settings.lock.seed = 1;
    play.settings.roshambo.seed = play.settings.casino.seed = 54;
    play.settings.roshambo.bet = cents(100);
    play.start(Screen::Fermi);
    play.guess("111");
    play.run("daily");
    play.guess("222");
    play.open(Screen::Lock);
    play.run("hint");
    play.open(Screen::RoShamBo);
    throwMoves(play, "rp");
    play.open(Screen::Casino);
    sitDown(play, "5");
    spin(play);
    play.navigator->open({.screen = Screen::RoShamBo, .bookmark = {.trial = 2}});
    throwMoves(play, "r");
    play.navigator->open({.screen = Screen::Casino, .bookmark = {.trial = 1}});
    spin(play);
    play.open(Screen::Home);
    play.record.clear(); // So far, this has only made games to list.
    play.step("follow Unfinished", [&] { play.presenter<HomePresenter>().follow("unfinished"); });
    play.step("play item 4", [&] { play.presenter<ListPresenter>().play(4); });
}

void stats(Playthrough& play) {
    play.settings.roshambo.seed = play.settings.casino.seed = 54;
    play.settings.roshambo.bet = cents(100);
    play.start(Screen::Fermi);
    for (int day = 0; day < 2; ++day, ++play.today.days) {
        play.run("daily");
        play.guess(toString(dailySecret({}, play.today)));
    }
    play.open(Screen::RoShamBo);
    throwMoves(play, "rps");
    play.open(Screen::Casino);
    sitDown(play, "5");
    spin(play);
    play.record.clear(); // So far, this has only made games to count.
    play.open(Screen::Stats);
    play.readHelp();
    auto& screen = play.presenter<StatsPresenter>();
    const std::string file = screen.exportGames().value();
    play.step("import its own export", [&] { screen.importGames(std::ssize(file), file); });
    play.step("import a bad line", [&] { screen.importGames(1, "?"); });
    play.step("import too much", [&] { screen.importGames(mostImportBytes + 1, {}); });
    play.dismiss();
    ++play.today.days;
    play.start(Screen::Stats);
    play.store = nullptr;
    play.start(Screen::Stats);
}

void retry(Playthrough& play) {
    play.settings.fermi.seed = 1; // Hides 684.
    play.start(Screen::Fermi);
    for (const char* guess : {"111", "123", "684"}) {
        play.guess(guess);
    }
    play.finishJob();
    play.step("press the first guess's card", [&] { play.presenter<GuessEntry>().pressCard(1); });
    play.readHelp();
    play.guess("12");
    play.run("delete");
    play.run("delete");
    for (const char* guess : {"111", "222", "112"}) {
        play.guess(guess);
        play.finishJob();
    }
    play.run("review");
    ++play.today.days;
    play.start(Screen::Home);
    play.step("follow the link", [&] { play.presenter<HomePresenter>().follow("retry"); });
    play.guess("456");
    play.finishJob();
    play.run("later");
    play.run("hint");
    play.finishJob();
    play.run("done");
    play.start(Screen::Retry);
}

const std::map<std::string, void (*)(Playthrough&)> scripts{{"home", home},
                                                            {"fermi", fermiGame},
                                                            {"taken", takenGame},
                                                            {"review", review},
                                                            {"retry", retry},
                                                            {"assist", assist},
                                                            {"roshambo", roshamboGame},
                                                            {"casino", casinoGame},
                                                            {"odds", odds},
                                                            {"stats", stats},
                                                            {"lock", lock},
                                                            {"calendar", calendar},
                                                            {"trials", trials},
                                                            {"unfinished", unfinished}};

std::vector<std::string> scriptNames() {
    std::vector<std::string> names;
    names.reserve(scripts.size());
    for (const auto& [name, script] : scripts) {
        names.push_back(name);
    }
    return names;
}

} // namespace

class Screens : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(Playthroughs, Screens, testing::ValuesIn(scriptNames()),
                         [](const auto& each) { return each.param; });

TEST_P(Screens, PlayAsRecorded) {
    Playthrough play;
    scripts.at(GetParam())(play);
    const std::string file = PARLOR_SOURCE_DIR "/tests/app/playthroughs/" + GetParam() + ".txt";
    if (std::getenv("PARLOR_RECORD") != nullptr) {
        writeFile(file, play.record);
    }
    EXPECT_EQ(play.record, readFile(file)) << "If the change is meant, run scripts/record.";
}

TEST_P(Screens, ShowNothingThatMissedTheCatalogue) {
    Playthrough play(pseudoLanguage());
    scripts.at(GetParam())(play);
    EXPECT_GT(play.words.size(), 20U);
    for (const std::string& words : play.words) {
        EXPECT_EQ(englishIn(words), "") << words;
    }
}

} // namespace parlor::test
