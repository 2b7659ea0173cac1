/// @file
/// The window that holds every screen.
#pragma once

#include <parlor/app/navigator.hpp>
#include <parlor/desktop/banner.hpp>
#include <parlor/desktop/kit/input_guard.hpp>
#include <parlor/desktop/preferences.hpp>
#include <parlor/desktop/system_scheme.hpp>

#include <QMainWindow>
#include <QStackedWidget>
#include <QThreadPool>

namespace parlor::desktop {

using app::Screen;

class Page;

/// Where a window opens, and in what language.
struct Opening {
    app::Route route;
    std::string language; ///< A code, or empty to follow the system.
};

/// Gives the mid-end the history file, the clock and a thread, and draws it after every action.
class MainWindow : public QMainWindow {
public:
    /// Stays hidden until a screen is opened; `asked` is the code that led to the language, if any.
    explicit MainWindow(const app::Settings& settings, const text::Language& language = {},
                        const std::string& asked = {});

    /// Stops any job, and then waits for its thread.
    ~MainWindow() override;

    /// Shows the window, on a screen.
    void open(Screen screen) { open(app::Route{screen}); }

    /// The same, and at a bookmark if the route has one.
    void open(const app::Route& route);

    /// The window that is to take this one's place, if it closed to change the language.
    [[nodiscard]] const std::optional<Opening>& sequel() const { return sequel_; }

private:
    /// Remembers the window's size.
    void closeEvent(QCloseEvent* event) override;

    /// Catches up with other programs when the player comes back to the window.
    void changeEvent(QEvent* event) override;

    /// Runs the shortcut that a key would be on a QWERTY layout, if no other has taken it.
    void keyPressEvent(QKeyEvent* event) override;

    /// Follows the first cues. Only by now has the window a place on which to centre a dialog.
    void paintEvent(QPaintEvent* event) override;

    /// Draws the present screen, starts any job that it wants, and follows its cues.
    void refresh();

    /// Asks where to save a file, and says so if it cannot be written there.
    void offerToSave(const app::SavedFile& file);

    /// Shows at once that an action is waiting for another program, until the next refresh().
    void showWait(const Message& news);

    /// A slot that tells the navigator something, and then draws the result.
    std::function<void()> acting(const std::function<void(app::Navigator&)>& action);

    /// Adds the menu bar; the Game menu is filled by each screen.
    void addMenus();

    /// Adds the menu of preferences.
    void addViewMenu();

    /// Fills the menu of languages, which takes reading each catalogue for its name.
    void fillLanguageMenu(QMenu* menu);

    /// Opens About.
    void showAbout();

    /// Puts the preferences into effect.
    void applyPreferences() const;

    /// Puts the preferences into effect and stores them.
    void keepPreferences();

    app::Navigator navigator_;

    bool saving_;
    bool followsSystem_; ///< In its language.
    std::optional<Opening> sequel_;
    InputGuard guard_{this};
    Preferences preferences_ = Preferences::load();
    SystemScheme system_{this};
    std::map<Screen, Page*> pages_;
    QStackedWidget* stack_ = nullptr;
    Banner* warning_ = nullptr;
    Banner* offer_ = nullptr;
    QMenu* gameMenu_ = nullptr;
    QAction* quit_ = nullptr;
    bool placed_ = false;
    QThreadPool thread_;
};

} // namespace parlor::desktop
