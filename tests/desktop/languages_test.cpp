#include "support/languages.hpp"
#include "window_fixture.hpp"

#include <parlor/cli/languages.hpp>
#include <parlor/desktop/kit/painting.hpp>

#include <QAction>
#include <QLayout>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QMenu>
#include <QTextLayout>

namespace parlor::test {
namespace {

QStringList& cutDrawings() {
    static QStringList all;
    return all;
}

/// Whether some text, as it would be drawn, has a character that no font has.
bool hasBox(const QString& text, const QFont& font) {
    QTextLayout layout(QString(text).remove('\n'), font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::any_of(layout.glyphRuns(),
                               [](const QGlyphRun& run) { return run.glyphIndexes().contains(0); });
}

/// Whether a stock widget has less room than its text needs.
bool isCut(const QWidget& widget) {
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        return dynamic_cast<const desktop::Figure*>(label) == nullptr &&
               (label->wordWrap() ? label->heightForWidth(label->width()) > label->height() ||
                                        label->minimumSizeHint().width() > label->width()
                                  : label->sizeHint().width() > label->width());
    }
    if (const auto* field = qobject_cast<const QLineEdit*>(&widget)) {
        return field->fontMetrics().horizontalAdvance(field->placeholderText()) >
               field->width() - 20;
    }
    return widget.inherits("QAbstractButton") && widget.sizeHint().width() > widget.width();
}

} // namespace

/// Plays in the smallest window. With PARLOR_PICTURES set, each stop is saved in that folder.
class WindowIn : public Window, public testing::WithParamInterface<std::string> {
protected:
    void SetUp() override {
        Window::SetUp();
        language = cli::findLanguage({GetParam()});
        QLoggingCategory::setFilterRules("parlor.cut=true");
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
            if (type == QtDebugMsg) {
                cutDrawings() << text;
            }
        });
    }

    void start(Screen screen) {
        open(screen);
        chooseFromMenu(QString::fromStdString(language("&Animations")).remove('&'));
        window->resize(480, 600);
    }

    void command(Qt::Key key) const { press(key, Qt::ControlModifier); }

    /// Expects all that is on show to be whole, and among it some text.
    void look(const std::string& name, const std::string& part) {
        SCOPED_TRACE(name);
        waitFor(part);
        window->resize(480, 600);
        press(Qt::Key_Shift);
        cutDrawings().clear();
        const QPixmap picture = front()->grab();
        if (const QString folder = qEnvironmentVariable("PARLOR_PICTURES"); !folder.isEmpty()) {
            picture.save(folder + QString::fromStdString('/' + GetParam() + '-' + name + ".png"));
        }
        const QLayout* page = window->findChild<QStackedWidget*>()->currentWidget()->layout();
        EXPECT_LE(hasDialog() ? front()->width() : page->minimumSize().width(), 480);
        EXPECT_LE(hasDialog() ? front()->height() : page->minimumHeightForWidth(480),
                  page->parentWidget()->height());
        QStringList cut = cutDrawings();
        for (const QWidget* widget : front()->findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->parent()->objectName() != "announcer" &&
                isCut(*widget)) {
                cut << widget->property("text").toString() +
                           widget->property("placeholderText").toString();
            }
        }
        EXPECT_EQ(cut.join('\n').toStdString(), "");
        EXPECT_FALSE(hasBox(QString::fromStdString(text()), front()->font())) << text();
    }

    /// The same for the dialog that a command opens.
    void lookAtDialog(Qt::Key key, const std::string& name, const std::string& part) {
        key == Qt::Key_F1 ? press(key) : command(key);
        look(name, part);
        press(Qt::Key_Escape);
    }
};

INSTANTIATE_TEST_SUITE_P(Every, WindowIn, everyTranslation(), byCode);

TEST_P(WindowIn, PlaysFermi) {
    settings.fermi.secret = {2, 5, 7};
    start(Screen::Home);
    EXPECT_EQ(window->isRightToLeft(), GetParam() == "ar");
    look("home", language("Three guessing games"));
    window->open(Screen::Fermi);
    type("134\r279\r2");
    look("fermi", language("Guess {number}", {{"number", 3}}));
    EXPECT_LT(button("1")->x(), button("2")->x());
    command(Qt::Key_E);
    look("fermi-nudge", "");
    lookAtDialog(Qt::Key_F1, "fermi-help", language("How to play"));
    lookAtDialog(Qt::Key_Comma, "fermi-options", language("Fermi options"));
    lookAtDialog(Qt::Key_L, "fermi-challenge", language("Challenge a friend"));
    window->open(Screen::Home);
    look("home-continue", language("Continue {game}", {{"game", language("Fermi")}}));
    window->open(Screen::Fermi);
    type("57\r");
    look("fermi-review", language("Skill"));
    EXPECT_HAS(text(), language("You win! (assisted)"));
    lookAtDialog(Qt::Key_C, "fermi-share", language("Copied to the clipboard"));
    window->open(Screen::Assist);
    look("assist", language("Give the clues"));
    window->open(Screen::Calendar);
    for (int month = 0; month < 12; ++month, press(Qt::Key_PageUp)) {
        look("calendar", language("Puzzles"));
    }
    window->open(Screen::Stats);
    look("stats", language("Export"));
}

TEST_P(WindowIn, PlaysCountedRulesAndLocks) {
    settings.fermi.rules = FermiRules(RuleSet::Mastermind);
    settings.fermi.secret = {1, 4, 3, 3};
    settings.lock.choice.set = RuleSet::BullsAndCows;
    settings.lock.seed = 3;
    start(Screen::Fermi);
    type("1122\r3344\r");
    look("mastermind", language("Guess {number}", {{"number", 3}}));
    window->open(Screen::Lock);
    command(Qt::Key_H);
    command(Qt::Key_H);
    look("lock", language("Clues"));
    lookAtDialog(Qt::Key_Comma, "lock-options", language("Climb"));
    lookAtDialog(Qt::Key_L, "lock-solve", language("Automatic"));
    command(Qt::Key_G);
    click(QString::fromStdString(language("Yes")));
    look("lock-over", language("You gave up"));
}

TEST_P(WindowIn, PlaysRoShamBo) {
    settings.roshambo.seed = 8;
    settings.roshambo.firstTo = 5;
    start(Screen::RoShamBo);
    look("bet", language("Care for a bet?"));
    click(QString::fromStdString(language("Yes")));
    type("2.5");
    look("stake", language("Name your stake"));
    type("\rrpsr");
    look("roshambo", language("Stake: {money}", {{"money", "$2.50"}}));
    lookAtDialog(Qt::Key_T, "tells", language("Your tells"));
    lookAtDialog(Qt::Key_Comma, "roshambo-options", language("RoShamBo options"));
    type(QString("rps").repeated(15));
    look("roshambo-over", language("Play again"));
    window->open(Screen::Ladder);
    look("ladder", language("The ladder"));
    window->findChild<QPushButton*>("chameleon")->click();
    type("rrs");
    look("rung", language("Throws: {played} of {throws}", {{"played", 3}, {"throws", 40}}));
    type(QString("r").repeated(37));
    look("rung-over", language("A clue"));
}

TEST_P(WindowIn, PlaysTheCasino) {
    settings.casino.seed = 54; // Spins 1 and then 2.
    start(Screen::Casino);
    look("seat", language("Take a seat"));
    type("Al\t5\r");
    look("table", language("Place your wager"));
    click(QString::fromStdString(language("Spin")));
    look("spun", language("You lose {money}.", {{"money", "$1.00"}}));
    lookAtDialog(Qt::Key_Comma, "house-rules", language("Highest number on the wheel"));
    command(Qt::Key_O);
    look("odds", language("Go broke"));
    window->open(Screen::Challenges);
    look("challenges", language("Just enough"));
    window->findChild<QPushButton*>("double")->click();
    click(QString::fromStdString(language("Max")));
    look("challenge", language("Double or nothing"));
    click(QString::fromStdString(language("Spin")));
    look("challenge-review", language("Score out of 100"));
}

TEST_F(Window, NoticesABox) {
    EXPECT_TRUE(hasBox(QString::fromUtf8("\U000E1234\u0378"), QFont()));
    EXPECT_FALSE(hasBox("Fermi", QFont()));
}

class LanguageMenu : public Window {
protected:
    void choose(const QString& name) const {
        for (QMenu* menu : window->findChildren<QMenu*>()) {
            emit menu->aboutToShow();
        }
        chooseFromMenu(name);
    }
};

TEST_F(LanguageMenu, KeepsTheChoiceAndTheGame) {
    open(Screen::Fermi);
    type("111\r");
    choose("Deutsch");
    ASSERT_TRUE(window->sequel());
    const desktop::Opening next = *window->sequel();
    EXPECT_EQ(desktop::Preferences::load().language, "de");
    language = cli::findLanguage({next.language});
    open(Screen::Home);
    window->open(next.route);
    EXPECT_HAS(text(), language("Guess {number}", {{"number", 2}}));
    EXPECT_EQ(text().find("Guess"), std::string::npos);
}

TEST_F(LanguageMenu, AsksFirstIfGamesWouldBeLost) {
    settings.noSave = true;
    open(Screen::Fermi);
    choose("Deutsch");
    EXPECT_HAS(text(), "those in progress will end");
    click("No");
    EXPECT_FALSE(window->sequel());
    choose("Deutsch");
    click("Yes");
    EXPECT_TRUE(window->sequel());
    EXPECT_EQ(desktop::Preferences::load().language, "");
}

TEST(DesktopProcess, FollowsTheFlagThenTheChoiceThenTheSystem) {
    const Result result = run(R"(
        cat >titled <<'END'
        parlor-gui "$@" fermi lock &
        xdotool getwindowname $(timeout 60 xdotool search --sync --onlyvisible --name Parlor); kill $!; wait
END
        cat >all <<'END'
        export LC_ALL= LANGUAGE= LANG=es_MX.UTF-8
        sh titled
        LANGUAGE=de LC_ALL=C sh titled
        LANGUAGE=zh_TW:zh LANG=zh_TW.UTF-8 sh titled
        mkdir -p .config/parlor && printf '[General]\nlanguage=de\n' >.config/parlor/parlor-gui.conf
        sh titled
        sh titled --lang ru
END
        xvfb-run -a sh all)");
    std::string titles;
    for (const char* code : {"es", "en", "en", "de", "ru"}) {
        const text::Language tr = cli::findLanguage({code});
        titles += tr("{screen} – Parlor", {{"screen", tr("Locks")}}) + '\n';
    }
    EXPECT_EQ(result.out, titles);
}

} // namespace parlor::test
