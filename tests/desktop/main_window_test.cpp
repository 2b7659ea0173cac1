#include "window_fixture.hpp"

#include <parlor/app/home/about.hpp>
#include <parlor/desktop/kit/theme.hpp>

#include <QAccessible>
#include <QLayout>
#include <QSettings>

namespace parlor::test {
namespace {

double luminance(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

double contrast(const QColor& first, const QColor& second) {
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

TEST(Theme, GivesAllTextEnoughContrast) {
    for (const bool dark : {false, true}) {
        const desktop::Colours& c = desktop::coloursFor(dark);
        std::vector<std::pair<QColor, QColor>> pairs{
            {c.onStrong, c.accent}, {c.onStrong, c.good}, {c.onStrong, c.bad},
            {c.onStrong, c.muted},  {c.onStrong, c.ink},  {c.ivory, c.felt},
            {c.ivory, c.claret},    {c.ivory, c.ebony},   {c.ebony, c.brass}};
        for (const QColor& text : {c.ink, c.muted, c.bad, c.good, c.accent}) {
            for (const QColor& ground : {c.ground, c.surface, c.sunken}) {
                pairs.emplace_back(text, ground);
            }
        }
        for (const auto& [text, ground] : pairs) {
            EXPECT_GE(contrast(text, ground), 4.5)
                << text.name().toStdString() << " on " << ground.name().toStdString();
        }
    }
}

TEST_F(Window, SwitchesGamesWithoutLosingAnything) {
    settings.roshambo.bet = cents(100);
    open(Screen::Home);
    click("Fermi");
    type("111");
    press(Qt::Key_Return);
    type("2");
    const std::string fermi = text();
    click("Home");
    click("RoShamBo");
    type("r");
    const std::string roshambo = text();
    press(Qt::Key_3, Qt::ControlModifier);
    EXPECT_HAS(text(), "Take a seat");
    press(Qt::Key_1, Qt::ControlModifier);
    EXPECT_EQ(text(), fermi);
    press(Qt::Key_2, Qt::ControlModifier);
    EXPECT_EQ(text(), roshambo);
}

TEST_F(Window, NamesEveryControlAndFitsTheSmallestSize) {
    settings.roshambo.bet = cents(100'000'000);
    for (const Screen screen : {Screen::Home, Screen::Fermi, Screen::RoShamBo, Screen::Casino,
                                Screen::Stats, Screen::Assist, Screen::Odds}) {
        open(screen);
        expectUsable();
    }
}

TEST_F(Window, ExplainsTheGameInView) {
    open(Screen::Fermi);
    press(Qt::Key_F1);
    EXPECT_HAS(text(), "Wordle");
    click("Close");
    chooseFromMenu("About Parlor");
    EXPECT_HAS(text(), std::string(app::version()));
}

TEST_F(Window, RemembersItsThemeAndSize) {
    open(Screen::Home);
    EXPECT_GT(desktop::colours().ground.lightness(), 128);
    chooseFromMenu("Dark");
    window->resize(500, 620);
    window->close();
    desktop::applyTheme(false);
    open(Screen::Home);
    EXPECT_LT(desktop::colours().ground.lightness(), 128);
    EXPECT_EQ(window->size(), QSize(500, 620));
}

TEST_F(Window, FollowsTheSystemScheme) {
    open(Screen::Home);
    const auto report = [&](unsigned scheme) {
        QMetaObject::invokeMethod(window->findChild<desktop::SystemScheme*>(), "takeSetting",
                                  Q_ARG(QString, "org.freedesktop.appearance"),
                                  Q_ARG(QString, "color-scheme"),
                                  Q_ARG(QDBusVariant, QDBusVariant(scheme)));
    };
    report(1);
    EXPECT_LT(desktop::colours().ground.lightness(), 128);
    report(2);
    EXPECT_GT(desktop::colours().ground.lightness(), 128);
}

TEST_F(Window, FallsBackOnThePlaceOfAKey) {
    settings.fermi.secret = {2, 5, 7};
    open(Screen::Fermi);
    pressAt(10, "!", Qt::ShiftModifier);
    pressAt(11, "é");
    pressAt(14, "(");
    pressAt(16, "٧");
    press(Qt::Key_Return);
    EXPECT_HAS(text(), "You win!");

    pressAt(57, "т", Qt::ControlModifier);
    EXPECT_HAS(text(), "Guess 1\n");
    pressAt(11, "é", Qt::ControlModifier);
    pressAt(57, "т"); // No bet.
    ASSERT_FALSE(hasDialog());
    pressAt(27, "к");
    EXPECT_HAS(text(), "Your move: Rock");
    pressAt(27, "p"); // Dvorak's own letters come first.
    EXPECT_HAS(text(), "Your move: Paper");
}

TEST_F(Window, KeepsPreferencesInAFolderThatOnlyItsOwnerCanOpen) {
    const std::filesystem::path folder =
        std::filesystem::path(QSettings("parlor", "parlor-gui").fileName().toStdString())
            .parent_path();
    open(Screen::Home);
    ASSERT_FALSE(exists(folder));
    window->close();
    EXPECT_EQ(status(folder).permissions(), std::filesystem::perms::owner_all);
}

} // namespace parlor::test
