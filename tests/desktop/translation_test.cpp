#include "support/pseudo.hpp"
#include "window_fixture.hpp"

#include <QAction>

namespace parlor::test {

TEST_F(Window, ShowsNothingThatMissedTheCatalogue) {
    language = pseudoLanguage();
    settings.fermi.secret = {2, 5, 7};
    const auto expectTranslated = [this] {
        QStringList all{front()->windowTitle()};
        for (QWidget* widget : front()->findChildren<QWidget*>()) {
            all << widget->accessibleName() << widget->accessibleDescription();
            all << widget->property("text").toString()
                << widget->property("placeholderText").toString();
            for (const QAction* action : widget->actions()) {
                all << action->text();
            }
        }
        EXPECT_EQ(englishIn(all.join('\n').toStdString()), "") << all.join('\n').toStdString();
    };
    const auto expectDialog = [&](Qt::Key key, Qt::KeyboardModifiers modifiers) {
        press(key, modifiers);
        ASSERT_TRUE(hasDialog());
        expectTranslated();
        press(Qt::Key_Escape);
    };
    open(Screen::Fermi);
    type("257");
    press(Qt::Key_Return);
    expectDialog(Qt::Key_C, Qt::ControlModifier);
    waitFor(language("Skill"));
    expectTranslated();
    expectDialog(Qt::Key_L, Qt::ControlModifier);
    window->open(Screen::Calendar);
    expectTranslated();
    for (const Screen screen : {Screen::RoShamBo, Screen::Assist, Screen::Casino, Screen::Odds,
                                Screen::Stats, Screen::Home}) {
        window->open(screen);
        if (screen == Screen::RoShamBo) {
            expectDialog(Qt::Key_Shift, {});
        }
        expectDialog(Qt::Key_F1, {});
        if (screen != Screen::Stats && screen != Screen::Home) {
            expectDialog(Qt::Key_Comma, Qt::ControlModifier);
        }
    }
    chooseFromMenu(QString::fromStdString(language("&About Parlor")).remove('&'));
    expectDialog(Qt::Key_Shift, {});
    expectTranslated();
}

TEST(DesktopProcess, LoadsTheUsersTranslationWithoutItsLocale) {
    const Result result = run(R"(
        mkdir -p .local/share/parlor/translations
        printf 'msgid "Parlor"\nmsgstr "Salon"\n' | msgfmt -o .local/share/parlor/translations/fr.mo -
        echo notes >.local/share/parlor/translations/fr_CA.mo
        LC_ALL= LANGUAGE= LANG=fr_CA.UTF-8 xvfb-run -a sh -c 'parlor-gui & timeout 60 xdotool search --sync --name Salon; found=$?; kill $!; exit $found')");
    EXPECT_EQ(result.status, 0);
    EXPECT_HAS(result.out + result.err, "fr_CA.mo: The translation was not compiled by msgfmt.");
}

} // namespace parlor::test
