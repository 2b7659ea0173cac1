/// @file
/// Typing with the arrow keys, through libedit.
#pragma once

#include <histedit.h>

#include <memory>
#include <optional>
#include <string>

namespace parlor::console {

/// Reads lines from the terminal, which can be edited and called back.
class LineEditor {
public:
    /// Sets libedit up on the standard streams, with the user's `.editrc`.
    LineEditor();

    /// Shows a prompt of one line, and gives what is typed; nothing at the end of input.
    std::optional<std::string> read(const std::string& prompt);

private:
    std::string prompt_;
    std::unique_ptr<History, void (*)(History*)> earlier_;
    std::unique_ptr<EditLine, void (*)(EditLine*)> editor_;
};

} // namespace parlor::console
