/// @file
/// The window that holds every screen.
#pragma once

#include <parlor/app/archive.hpp>
#include <parlor/app/settings.hpp>
#include <parlor/desktop/banner.hpp>
#include <parlor/desktop/kit/input_guard.hpp>
#include <parlor/desktop/preferences.hpp>
#include <parlor/desktop/screen.hpp>
#include <parlor/desktop/system_scheme.hpp>

#include <QMainWindow>
#include <QStackedWidget>

#include <map>

namespace parlor::desktop {

class Page;

/// Owns the menus and the screens. A screen is made when first opened and then kept, so that the
/// window starts quickly and switching games loses nothing.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// @param settings How each game is set up.
    explicit MainWindow(app::Settings settings);

    /// @param screen The screen to show.
    /// @param resume Whether to turn to its saved game.
    void open(Screen screen, bool resume = false);

private:
    /// Remembers the window's size.
    /// @param event The request to close.
    void closeEvent(QCloseEvent* event) override;

    /// Enters the first screen. Only by now has the window a place on which to centre a dialog.
    /// @param event The area to paint.
    void paintEvent(QPaintEvent* event) override;

    /// @return The screen being shown.
    [[nodiscard]] Page* page() const;

    /// @param screen A screen that has not been opened before.
    /// @return Its page.
    Page* makePage(Screen screen);

    /// Adds the menu that leads to each screen.
    void addGoMenu();

    /// Adds the menu of preferences.
    void addViewMenu();

    /// Adds How to play and About.
    void addHelpMenu();

    /// Puts the preferences into effect.
    void applyPreferences() const;

    /// Puts the preferences into effect and stores them.
    void keepPreferences();

    app::Settings settings_;
    app::Archive archive_;
    InputGuard guard_{this};
    Preferences preferences_ = Preferences::load();
    SystemScheme system_{this};
    std::map<Screen, Page*> pages_;
    QStackedWidget* stack_ = nullptr;
    Banner* warning_ = nullptr;
    Banner* offer_ = nullptr;
    Screen screen_ = Screen::Home;
    QMenu* gameMenu_ = nullptr;
    QAction* quit_ = nullptr;
    bool placed_ = false;
};

} // namespace parlor::desktop
