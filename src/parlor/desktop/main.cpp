/// @file
/// `parlor-gui`, the desktop program.
///
/// Outline:
/// 1. Read the arguments before Qt starts, so that help and refusals need no display.
/// 2. Start Qt, with any translation for the user's language.
/// 3. Open the window on the game that was named, and run until it closes.
#include <parlor/arena/guest.hpp>
#include <parlor/cli/command_line.hpp>
#include <parlor/desktop/main_window.hpp>

#include <QApplication>
#include <QFile>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <QTranslator>

#include <array>
#include <cstdlib>
#include <iostream>

namespace {

using parlor::desktop::Screen;

/// Turns Qt's abort, when it cannot reach a display, into an ordinary failure.
void reportStartUp(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    Q_UNUSED(context);
    if (type == QtFatalMsg) {
        std::cerr << "parlor-gui: Could not open a display. To play in the terminal, run parlor.\n";
        std::_Exit(1);
    }
    std::cerr << message.toStdString() << '\n';
}

/// The catalogue for the first of the user's languages that has one, if any has.
std::optional<parlor::text::Language> userLanguage() {
    QStringList codes;
    for (QString code : QLocale().uiLanguages()) {
        // Newer versions of Qt put a script between the language and the region.
        const QString regional = QLocale(code).name();
        codes << code.replace('-', '_') << regional << code.section('_', 0, 0);
    }
    for (const QString& code : codes) {
        const QString path = QStandardPaths::locate(QStandardPaths::GenericDataLocation,
                                                    "parlor/translations/" + code + ".mo");
        if (QFile file(path); !path.isEmpty() && file.open(QIODevice::ReadOnly)) {
            try {
                return parlor::text::Language(file.readAll().toStdString());
            } catch (const parlor::InvalidArgumentException& refusal) {
                std::cerr << "parlor-gui: " << path.toStdString() << ": " << refusal.what() << '\n';
            }
        }
    }
    return {};
}

/// Runs the window, opened on `first`, until it closes; `program` is `argv[0]`, for Qt.
void runWindow(char* program, parlor::app::Settings settings, Screen first) {
    parlor::app::settle(settings);
    if (first == Screen::Lock) {
        openOnLock(settings);
    }
    // Nothing here uses OpenGL, and loading a driver would double the memory in use.
    qputenv("QT_XCB_GL_INTEGRATION", "none");
    int count = 1;
    std::array<char*, 2> arguments{program, nullptr};
    qInstallMessageHandler(reportStartUp);
    const QApplication application(count, arguments.data());
    qInstallMessageHandler(nullptr);
    QApplication::setApplicationName("Parlor");
    QApplication::setDesktopFileName(PARLOR_APP_ID);

    // Qt words the menu of a text field itself.
    const auto language = userLanguage();
    QTranslator qtWords;
    if (language && qtWords.load(QLocale(), "qtbase", "_",
                                 QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QApplication::installTranslator(&qtWords);
    }
    parlor::desktop::MainWindow window(settings, language.value_or(parlor::text::Language()));
    window.open(first);
    QApplication::exec();
}

} // namespace

/// Exits with 0, with 2 for a bad flag or value, or with 1 for any other failure.
int main(int argc, char** argv) {
    using namespace parlor;
    using records::GameKind;
    app::Settings settings;
    settings.roshambo.readGuest = arena::readGuest;
    const auto opening = [&](Screen screen) {
        return [&, screen] { runWindow(argv[0], settings, screen); };
    };
    cli::Command fermi = cli::gameCommand(GameKind::Fermi, settings, opening(Screen::Fermi));
    fermi.commands = {cli::gameCommand(GameKind::Lock, settings, opening(Screen::Lock))};
    const cli::Command program{
        "parlor-gui",
        msg("Three guessing games on the desktop."),
        {noSaveFlag(settings)},
        opening(Screen::Home),
        {fermi, cli::gameCommand(GameKind::RoShamBo, settings, opening(Screen::RoShamBo)),
         cli::gameCommand(GameKind::Casino, settings, opening(Screen::Casino))}};
    return runCommandLine(program, {}, argc, argv);
}
