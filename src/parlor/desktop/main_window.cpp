/// @file
/// The loop of action and drawing, and the menus.
#include <parlor/desktop/main_window.hpp>

#include <parlor/app/home/about.hpp>
#include <parlor/cli/clock.hpp>
#include <parlor/cli/languages.hpp>
#include <parlor/core/job.hpp>
#include <parlor/desktop/kit/file_chooser.hpp>
#include <parlor/desktop/kit/keys.hpp>
#include <parlor/desktop/kit/motion.hpp>
#include <parlor/desktop/kit/painting.hpp>
#include <parlor/desktop/pages.hpp>
#include <parlor/disk/whole_file.hpp>
#include <parlor/sqlite/store.hpp>

#include <QActionGroup>
#include <QGuiApplication>
#include <QMenuBar>
#include <QTimer>

namespace parlor::desktop {

MainWindow::MainWindow(const app::Settings& settings, const text::Language& language,
                       const std::string& asked)
    : navigator_(settings,
                 settings.noSave
                     ? nullptr
                     : std::make_shared<sqlite::Store>(
                           "", sqlite::Patience([this](const Message& news) { showWait(news); })),
                 cli::systemClock(), language),
      saving_(!settings.noSave), followsSystem_(asked.empty()) {
    QGuiApplication::setLayoutDirection(language.rightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    applyPreferences();
    navigator_.recall(preferences_.options.toStdString());
    setWindowIcon(QIcon(":/art/icon.svg"));
    setMinimumSize(480, 600);
    if (!restoreGeometry(preferences_.geometry)) {
        resize(760, 700);
    }
    thread_.setMaxThreadCount(1);
    const app::NavigatorView view = navigator_.view();
    stack_ = new QStackedWidget;
    warning_ =
        new Banner({button(toQt(view.dismiss), acting(&app::Navigator::dismissWarning), "quiet")});
    offer_ =
        new Banner({button(toQt(view.accept), acting(&app::Navigator::acceptOffer), "primary"),
                    button(toQt(view.dismiss), acting(&app::Navigator::dismissOffer), "quiet")});
    setCentralWidget(box(column({warning_, offer_, stack_}, 0)));
    addMenus();
    connect(&system_, &SystemScheme::changed, this, [this](bool dark) {
        preferences_.systemWasDark = dark;
        applyPreferences();
    });
    system_.watch();
    auto* minutes = new QTimer(this);
    minutes->callOnTimeout(this, [this] { refresh(); });
    minutes->start(std::chrono::seconds(30));
}

MainWindow::~MainWindow() { navigator_.jobs().stop(); }

void MainWindow::open(const app::Route& route) {
    navigator_.open(route);
    refresh();
    show();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    keepPreferences();
    QMainWindow::closeEvent(event);
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && placed_) {
        // Not at once, since a dialog that is closing may be in the middle of an action.
        QMetaObject::invokeMethod(this, acting(&app::Navigator::lookAgain), Qt::QueuedConnection);
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    const QKeySequence keys = latinShortcut(*event);
    QList<QAction*> all = actions();
    for (const QMenu* menu : menuBar()->findChildren<QMenu*>()) {
        all += menu->actions();
    }
    for (QAction* action : all) {
        if (!keys.isEmpty() && action->shortcut() == keys && action->isEnabled() &&
            !event->isAutoRepeat()) {
            action->trigger();
            return;
        }
    }
    QMainWindow::keyPressEvent(event);
}

void MainWindow::paintEvent(QPaintEvent* event) {
    QMainWindow::paintEvent(event);
    if (!std::exchange(placed_, true)) {
        QMetaObject::invokeMethod(this, [this] { refresh(); }, Qt::QueuedConnection);
    }
}

void MainWindow::refresh() {
    navigator_.noticeDate();
    const app::NavigatorView view = navigator_.view();
    Page*& page = pages_[view.screen];
    if (page == nullptr) {
        stack_->addWidget(page = makePage(navigator_));
        connect(page, &Page::acted, this, &MainWindow::refresh);
    }
    page->draw();
    setWindowTitle(toQt(view.title));
    warning_->draw(view.warning);
    offer_->draw(view.offer);
    offer_->findChild<QPushButton*>()->setText(toQt(view.accept));
    if (stack_->currentWidget() != page || gameMenu_->isEmpty()) {
        stack_->setCurrentWidget(page);

        gameMenu_->clear();
        gameMenu_->addActions(page->actions());
        gameMenu_->addSeparator();
        gameMenu_->addAction(quit_);
    }
    if (const auto task = navigator_.jobs().take()) {
        thread_.start([this, task] {
            try {
                const std::any result = task->work(navigator_.tr, task->stop);
                QMetaObject::invokeMethod(
                    this, acting([task, result](app::Navigator&) { task->deliver(result); }),
                    Qt::QueuedConnection);
            } catch (const Cancelled&) {
                return; // Nobody is waiting for it.
            } catch (const std::bad_alloc&) {
                QMetaObject::invokeMethod(this, acting([](app::Navigator& navigator) {
                                              navigator.presenter().reportOutOfMemory();
                                          }),
                                          Qt::QueuedConnection);
            }
        });
    }
    if (placed_) {
        const app::Cues cues = navigator_.takeCues();
        if (!cues.options.empty()) {
            preferences_.options = toQt(cues.options);
            keepPreferences();
        }
        page->perform(cues);
        if (cues.file) {
            offerToSave(*cues.file);
        }
        if (cues.language) {
            preferences_.language = toQt(*cues.language);
            sequel_ = {{.screen = view.screen, .bookmark = navigator_.presenter().bookmark()},
                       *cues.language};
            close();
        }
    }
}

void MainWindow::offerToSave(const app::SavedFile& file) {
    chooseFile(this, "", file.name, [this, file](const std::string& path) {
        const text::Language& tr = navigator_.tr;
        const std::error_code trouble = disk::writeWhole(path, file.text);
        const Arguments named{{"file", path}, {"cause", trouble.message()}};
        new DialogBox(
            this, {.title = navigator_.presenter().frame().title, .dismiss = tr("Close")},
            column({trouble ? label(toQt(tr("Cannot write {file}: {cause}.", named)), "error")
                            : label(toQt(tr("Saved as {file}.", named)))}));
    });
}

void MainWindow::showWait(const Message& news) {
    warning_->draw(navigator_.tr(news));
    // No events are handled until the wait is over.
    centralWidget()->layout()->activate();
    repaint();
}

std::function<void()> MainWindow::acting(const std::function<void(app::Navigator&)>& action) {
    return [this, action] {
        action(navigator_);
        refresh();
    };
}

void MainWindow::addMenus() {
    const text::Language& tr = navigator_.tr;
    gameMenu_ = menuBar()->addMenu(toQt(tr("&Game")));
    quit_ = addAction(toQt(tr("&Quit")), QKeySequence("Ctrl+Q"), this, &QWidget::close);
    QMenu* go = menuBar()->addMenu(toQt(tr("G&o")));
    for (const app::Place& place : navigator_.view().places) {
        QAction* action = addAction(toQt(place.menuName), QKeySequence(toQt(place.keys)), this,
                                    [this, screen = place.screen] { open(screen); });
        if (place.listed) {
            go->addAction(action);
        }
    }
    addViewMenu();
    QMenu* help = menuBar()->addMenu(toQt(tr("&Help")));
    help->addAction(toQt(tr("&How to play")), QKeySequence::HelpContents, this,
                    acting([](app::Navigator& navigator) { navigator.presenter().showHelp(); }));
    help->addAction(toQt(tr("&About Parlor")), this, &MainWindow::showAbout);
}

void MainWindow::addViewMenu() {
    const text::Language& tr = navigator_.tr;
    QMenu* menu = menuBar()->addMenu(toQt(tr("&View")));
    auto* group = new QActionGroup(menu);
    const auto add = [&](const std::string& text, Appearance appearance) {
        QAction* action = group->addAction(menu->addAction(toQt(text), this, [this, appearance] {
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
    QAction* animations = menu->addAction(toQt(tr("&Animations")), this, [this](bool enabled) {
        preferences_.animations = enabled;
        keepPreferences();
    });
    animations->setCheckable(true);
    animations->setChecked(preferences_.animations);
    menu->addAction(toQt(tr("&Full screen")), QKeySequence("F11"), this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    menu->addSeparator();
    QMenu* languages = menu->addMenu(toQt(tr("La&nguage")));
    connect(languages, &QMenu::aboutToShow, this,
            [this, languages] { fillLanguageMenu(languages); });
}

void MainWindow::fillLanguageMenu(QMenu* menu) {
    const text::Language& tr = navigator_.tr;
    menu->clear();
    const auto add = [&](const std::string& name, const std::string& code, bool chosen) {
        QAction* action =
            menu->addAction(toQt(name), this, acting([code](app::Navigator& navigator) {
                                navigator.presenter().changeLanguage(code);
                            }));
        action->setCheckable(true);
        action->setChecked(chosen);
    };
    add(tr("Follow the &system"), "", followsSystem_);
    for (const std::string& code : cli::languageCodes()) {
        const text::Language language = cli::findLanguage({code});
        add(language.name(), code, !followsSystem_ && language.code() == tr.code());
    }
}

void MainWindow::showAbout() {
    const text::Language& tr = navigator_.tr;

    new DialogBox(
        this, {.title = tr("About Parlor"), .dismiss = tr("Close")},
        row({new Picture("icon", toQt(tr("Parlor's icon")), 96), label(toQt(app::about(tr)))},
            2 * gap));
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
    if (saving_) {
        preferences_.save();
    }
}

} // namespace parlor::desktop
