#include <parlor/desktop/main_window.hpp>

#include <parlor/cli/clock.hpp>
#include <parlor/cli/command_line.hpp>
#include <parlor/desktop/casino/casino_page.hpp>
#include <parlor/desktop/casino/odds_page.hpp>
#include <parlor/desktop/fermi/assist_page.hpp>
#include <parlor/desktop/fermi/fermi_page.hpp>
#include <parlor/desktop/home_page.hpp>
#include <parlor/desktop/kit/forms.hpp>
#include <parlor/desktop/roshambo/roshambo_page.hpp>
#include <parlor/desktop/stats/stats_page.hpp>
#include <parlor/sqlite/store.hpp>

#include <QActionGroup>
#include <QMenuBar>

namespace parlor::desktop {

MainWindow::MainWindow(app::Settings settings)
    : settings_(std::move(settings)),
      archive_(settings_.noSave ? nullptr : std::make_shared<sqlite::Store>(), cli::systemClock(),
               [this](const std::vector<Message>& warning) {
                   warning_->say(translated(text::Language()(warning)));
               }) {
    applyPreferences();
    setWindowIcon(QIcon(":/art/icon.svg"));
    setMinimumSize(480, 600);
    if (!restoreGeometry(preferences_.geometry)) {
        resize(760, 700);
    }
    stack_ = new QStackedWidget;
    warning_ = new Banner;
    offer_ = new Banner(tr("Continue"), [this] { open(screen_, true); });
    setCentralWidget(box(column({warning_, offer_, stack_}, 0)));

    gameMenu_ = menuBar()->addMenu(tr("&Game"));
    quit_ = addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
    addGoMenu();
    addViewMenu();
    addHelpMenu();

    connect(&system_, &SystemScheme::changed, this, [this](bool dark) {
        preferences_.systemWasDark = dark;
        applyPreferences();
    });
    system_.watch();
}

void MainWindow::open(Screen screen, bool resume) {
    const bool first = !pages_.contains(screen);
    if (first) {
        Page* made = makePage(screen);
        connect(made, &Page::screenRequested, this, [this](Screen next) { open(next); });
        connect(made, &Page::used, offer_, &QWidget::hide);
        connect(made, &Page::gameTaken, this, [this] {
            offer_->say(tr("You can take the game up again from where it now stands."));
        });
        stack_->addWidget(made);
        pages_[screen] = made;
    }
    screen_ = screen;
    offer_->hide();
    if (const auto kind = gameOn(screen);
        kind && (resume || (first && settings_.of(*kind).resume))) {
        if (!pages_[screen]->resume()) {
            pages_[screen]->notify(tr("There is no unfinished game, so this is a new one."));
        }
    } else if (kind && first && (screen != Screen::Fermi || !settings_.fermi.daily) &&
               archive_.hasOpen(*kind)) {
        offer_->say(tr("You have an unfinished game."));
    }
    stack_->setCurrentWidget(pages_[screen]);
    setWindowTitle(screen == Screen::Home ? page()->title()
                                          : tr("%1 – Parlor").arg(page()->title()));
    gameMenu_->clear();
    gameMenu_->addActions(page()->actions());
    gameMenu_->addSeparator();
    gameMenu_->addAction(quit_);
    if (placed_) {
        page()->enter();
    }
    show();
}

void MainWindow::paintEvent(QPaintEvent* event) {
    QMainWindow::paintEvent(event);
    if (!std::exchange(placed_, true)) {
        QMetaObject::invokeMethod(this, [this] { page()->enter(); }, Qt::QueuedConnection);
    }
}

Page* MainWindow::page() const { return qobject_cast<Page*>(stack_->currentWidget()); }

void MainWindow::closeEvent(QCloseEvent* event) {
    keepPreferences();
    QMainWindow::closeEvent(event);
}

Page* MainWindow::makePage(Screen screen) {
    switch (screen) {
    case Screen::Fermi:
        return new FermiPage(settings_.fermi, archive_);
    case Screen::RoShamBo:
        return new RoShamBoPage(settings_.roshambo, archive_);
    case Screen::Casino: {
        auto* casino = new CasinoPage(settings_.casino, archive_);
        connect(casino, &CasinoPage::oddsRequested, this, [this](const HouseRules& rules) {
            open(Screen::Odds);
            qobject_cast<OddsPage*>(page())->setRules(rules);
        });
        return casino;
    }
    case Screen::Assist:
        return new AssistPage(settings_.fermi);
    case Screen::Odds:
        return new OddsPage(settings_.casino.rules());
    case Screen::Stats:
        return new StatsPage(archive_);
    case Screen::Home:
        break;
    }
    auto* home = new HomePage(archive_);
    connect(home, &HomePage::resumeRequested, this, [this](Screen game) { open(game, true); });
    return home;
}

void MainWindow::addGoMenu() {
    QMenu* menu = menuBar()->addMenu(tr("G&o"));
    const auto add = [&](const QString& text, const QKeySequence& keys, Screen screen) {
        menu->addAction(text, keys, this, [this, screen] { open(screen); });
    };
    add(tr("&Home"), tr("Ctrl+0"), Screen::Home);
    add(tr("&Fermi"), tr("Ctrl+1"), Screen::Fermi);
    add(tr("&RoShamBo"), tr("Ctrl+2"), Screen::RoShamBo);
    add(tr("&Casino Royale"), tr("Ctrl+3"), Screen::Casino);
    add(tr("&Statistics"), tr("Ctrl+4"), Screen::Stats);
    add(tr("Casino &odds"), tr("Ctrl+5"), Screen::Odds);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& text, Appearance appearance) {
        QAction* action = group->addAction(menu->addAction(text, this, [this, appearance] {
            preferences_.appearance = appearance;
            keepPreferences();
        }));
        action->setCheckable(true);
        action->setChecked(preferences_.appearance == appearance);
    };
    add(tr("Follow the &system"), Appearance::System);
    add(tr("&Light"), Appearance::Light);
    add(tr("&Dark"), Appearance::Dark);
    menu->addSeparator();
    QAction* animations = menu->addAction(tr("&Animations"), this, [this](bool enabled) {
        preferences_.animations = enabled;
        keepPreferences();
    });
    animations->setCheckable(true);
    animations->setChecked(preferences_.animations);
    menu->addAction(tr("&Full screen"), tr("F11"), this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&How to play"), QKeySequence::HelpContents, this, [this] {
        (new Dialog(this, tr("How to play"), column({label(page()->help())})))->open();
    });
    menu->addAction(tr("&About Parlor"), this, [this] {
        const QString text =
            tr("Version %1\n\nThree guessing games: one you can solve, one you can outwit, and one "
               "you "
               "cannot beat. All the money is play money.\n\nFree software under the MIT licence.")
                .arg(toQt(cli::version()));
        (new Dialog(this, tr("About Parlor"),
                    row({new Picture("icon", tr("Parlor's icon"), 96), label(text)}, 2 * gap)))
            ->open();
    });
}

void MainWindow::applyPreferences() const {
    const bool followSystem = preferences_.appearance == Appearance::System;
    applyTheme(followSystem ? preferences_.systemWasDark
                            : preferences_.appearance == Appearance::Dark);
    Motion::setEnabled(preferences_.animations);
}

void MainWindow::keepPreferences() {
    applyPreferences();
    preferences_.geometry = saveGeometry();
    if (!settings_.noSave) {
        preferences_.save();
    }
}

} // namespace parlor::desktop
