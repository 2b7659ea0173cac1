/// @file
/// Progress on standard error, for a person who is watching.
#pragma once

#include <parlor/console/columns.hpp>

#include <unistd.h>

#include <iostream>
#include <string>

namespace parlor::console {

/// One line that is rewritten in place and wiped at the end. Off a terminal, it shows nothing.
class ProgressLine {
public:
    /// Wipes the line.
    ~ProgressLine() { show(""); }

    /// Replaces what the line says; empty text wipes it.
    void show(const std::string& text) {
        // Spaces rather than an escape code, which a dumb terminal would print.
        if (isatty(STDERR_FILENO) != 0 && text != shown_) {
            std::cerr << '\r' + std::string(widthOf(shown_), ' ') + '\r' + text << std::flush;
            shown_ = text;
        }
    }

private:
    std::string shown_;
};

} // namespace parlor::console
