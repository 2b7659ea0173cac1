/// @file
/// Setting libedit up for the keys that terminals send.
#include <parlor/console/line_editor.hpp>

#include <clocale>
#include <cstdio>

namespace parlor::console {
namespace {

/// Starts libedit, which would otherwise drop every letter that the user's locale lacks.
EditLine* startInUtf8() {
    std::setlocale(LC_CTYPE, "C.UTF-8");
    return el_init("parlor", stdin, stdout, stderr);
}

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
    el_set(editor, EL_SIGNAL, 1); // Ctrl-C and Ctrl-Z put the terminal back as it was.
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
