/// @file
/// `parlor-gui`, the desktop program.
///
/// Outline:
/// 1. Read the arguments before Qt starts, so that help and refusals need no display.
/// 2. Start Qt, and open the window on the game that was named, in the user's language.
/// 3. Run until it closes, and open it again where it was if that was to change the language.
#include <parlor/arena/guest.hpp>
#include <parlor/cli/command_line.hpp>
#include <parlor/cli/languages.hpp>
#include <parlor/desktop/main_window.hpp>

#include <QApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <array>
#include <cstdlib>
#include <iostream>

namespace {

using parlor::desktop::Opening;
using parlor::desktop::Screen;

/// The language of what is written to the terminal, where Qt's handler of messages can reach it.
parlor::text::Language& terminalWords() {
    static parlor::text::Language language;
    return language;
}

/// Turns Qt's abort, when it cannot reach a display, into an ordinary failure.
void reportStartUp(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    Q_UNUSED(context);
    if (type == QtFatalMsg) {
        const parlor::text::Language& tr = terminalWords();
        std::cerr << "parlor-gui: "
                  << tr("Could not open a display. To play in the terminal, run parlor.") << '\n';
        std::_Exit(1);
    }
    std::cerr << message.toStdString() << '\n';
}

/// The language of a code, or with none the first of the system's that there is.
parlor::text::Language languageOf(const std::string& code) {
    std::vector<std::string> wanted = parlor::cli::environmentLanguages();
    // Qt reads the same variables by other rules, so it is asked only where none is set.
    if (wanted.empty()) {
        for (const QString& each : QLocale::system().uiLanguages()) {
            wanted.push_back(each.toStdString());
        }
    }
    wanted.insert(wanted.begin(), code);
    return parlor::cli::findLanguage(wanted);
}

/// Runs a window until it closes, and gives what it asked to be followed by.
std::optional<Opening> runOnce(const parlor::app::Settings& settings, const Opening& opening) {
    const parlor::text::Language language = languageOf(opening.language);
    // Qt words the menu of a text field, and the choice of a file, itself.
    QTranslator qtWords;
    if (qtWords.load(QLocale(QString::fromStdString(language.code())), "qtbase", "_",
                     QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QApplication::installTranslator(&qtWords);
    }
    parlor::desktop::MainWindow window(settings, language, opening.language);
    window.open(opening.route);
    QApplication::exec();
    return window.sequel();
}

/// Runs the window, and again after each change of language; `program` is `argv[0]`, for Qt.
void runWindow(char* program, parlor::app::Settings settings, Opening first) {
    parlor::app::settle(settings);
    // Nothing here uses OpenGL, and loading a driver would double the memory in use.
    qputenv("QT_XCB_GL_INTEGRATION", "none");
    int count = 1;
    std::array<char*, 2> arguments{program, nullptr};
    qInstallMessageHandler(reportStartUp);
    const QApplication application(count, arguments.data());
    qInstallMessageHandler(nullptr);
    QApplication::setApplicationName("Parlor");
    QApplication::setDesktopFileName(PARLOR_APP_ID);

    if (first.language.empty()) {
        first.language = parlor::desktop::Preferences::load().language.toStdString();
    }
    for (std::optional next = first; next; next = runOnce(settings, *next)) {
    }
}

} // namespace

/// Exits with 0, with 2 for a bad flag or value, or with 1 for any other failure.
int main(int argc, char** argv) {
    using namespace parlor;
    terminalWords() = cli::terminalLanguage(argc, argv);
    app::Settings settings;
    settings.roshambo.readGuest = arena::readGuest;
    const auto opening = [&](Screen screen) {
        return [&, screen] {
            runWindow(argv[0], settings, {{screen}, cli::languageFlagIn(argc, argv)});
        };
    };
    const cli::Command program{
        "parlor-gui",
        msg("Three guessing games on the desktop."),
        {noSaveFlag(settings)},
        opening(Screen::Home),
        cli::gameCommands(settings, [&](const app::Kind& kind) { return opening(kind.screen); })};
    return runCommandLine(program, terminalWords(), argc, argv);
}
