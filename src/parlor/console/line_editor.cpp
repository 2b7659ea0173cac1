/// @file
/// Setting libedit up for the keys that terminals send.
#include <parlor/console/line_editor.hpp>

#include <termios.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <vector>

namespace parlor::console {
namespace {

/// Starts libedit, which would otherwise drop every letter that the user's locale lacks.
EditLine* startInUtf8() {
    std::setlocale(LC_CTYPE, "C.UTF-8");
    return el_init("parlor", stdin, stdout, stderr);
}

/// Puts the terminal back for any signal that ends or suspends the program, while it lives.
/// libedit's own handler would pass the signal on to the whole process group.
class TerminalGuard {
public:
    /// Notes the terminal's modes, and takes over the signals that are not ignored.
    TerminalGuard() {
        tcgetattr(STDIN_FILENO, &modes());
        for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP}) {
            before(number) = std::signal(number, handle);
            if (before(number) == SIG_IGN) {
                std::signal(number, SIG_IGN);
            } else {
                taken_.push_back(number);
            }
        }
    }

    /// Gives the signals back.
    ~TerminalGuard() {
        for (const int number : taken_) {
            std::signal(number, before(number));
        }
    }

private:
    /// The modes from before the editing, where a handler can reach them.
    static termios& modes() {
        static termios kept{};
        return kept;
    }

    /// What a signal did before, such as ending a bot.
    static sighandler_t& before(int number) {
        static std::array<sighandler_t, NSIG> kept{};
        return kept[static_cast<std::size_t>(number)];
    }

    /// Lets a signal do what it would have, and goes on editing after a suspension.
    static void handle(int number) {
        termios editing{};
        tcgetattr(STDIN_FILENO, &editing);
        tcsetattr(STDIN_FILENO, TCSANOW, &modes());
        sigset_t only{};
        sigemptyset(&only);
        sigaddset(&only, number);
        std::signal(number, before(number));
        sigprocmask(SIG_UNBLOCK, &only, nullptr);
        std::raise(number);
        std::signal(number, handle);
        tcsetattr(STDIN_FILENO, TCSANOW, &editing);
    }

    std::vector<int> taken_;
};

/// The prompt that an editor was given to keep.
char* promptOf(EditLine* editor) {
    void* prompt = nullptr;
    el_get(editor, EL_CLIENTDATA, &prompt);
    return static_cast<std::string*>(prompt)->data();
}

} // namespace

LineEditor::LineEditor() : earlier_(history_init(), history_end), editor_(startInUtf8(), el_end) {
    HistEvent event{};
    history(earlier_.get(), &event, H_SETSIZE, 500);
    history(earlier_.get(), &event, H_SETUNIQUE, 1);
    EditLine* editor = editor_.get();
    el_set(editor, EL_CLIENTDATA, &prompt_);
    el_set(editor, EL_PROMPT, promptOf);
    el_set(editor, EL_HIST, history, earlier_.get());
    el_set(editor, EL_EDITOR, "emacs");

    // A Ctrl-D that was typed ahead of the prompt arrives as a zero.
    el_set(editor, EL_BIND, "^@", "em-delete-or-list", nullptr);
    // The tail of a sequence that is not bound would be typed into the line.
    for (const auto& [keys, action] : std::initializer_list<std::pair<const char*, const char*>>{
             {"^W", "ed-delete-prev-word"},
             {"\033[3~", "ed-delete-next-char"},
             {"\033[1~", "ed-move-to-beg"},
             {"\033[4~", "ed-move-to-end"},
             {"\033[1;5D", "ed-prev-word"},
             {"\033[1;3D", "ed-prev-word"},
             {"\033[1;5C", "em-next-word"},
             {"\033[1;3C", "em-next-word"},
             {"\033[1;2D", "ed-prev-char"},
             {"\033[1;2C", "ed-next-char"},
             {"\033[5~", "ed-prev-history"},
             {"\033[6~", "ed-next-history"},
             {"\033[2~", "ed-ignore"}}) {
        el_set(editor, EL_BIND, keys, action, nullptr);
    }
    el_source(editor, nullptr);
}

std::optional<std::string> LineEditor::read(const std::string& prompt) {
    prompt_ = prompt;
    const TerminalGuard guard;
    el_resize(editor_.get());
    int length = 0;
    const char* typed = el_gets(editor_.get(), &length);
    if (typed == nullptr) {
        return std::nullopt;
    }
    std::string line(typed);
    line.erase(line.find_last_not_of("\r\n") + 1);
    if (HistEvent event{}; !line.empty()) {
        history(earlier_.get(), &event, H_ENTER, line.c_str());
    }
    return line;
}

} // namespace parlor::console
