/// @file
/// Reads and checks input, with C's standard streams.
#pragma once
#include <cstdio>
#include <cstdlib>
#include <string>

namespace console {

inline std::string line(const std::string& prompt) {
    std::fputs(prompt.c_str(), stdout);
    char text[200];
    if (std::scanf(" %199[^\n]", text) != 1) {
        std::exit(1);
    }
    return text;
}

/// Asks until it gets a number strictly between the bounds, which are whole.
inline double number(const std::string& prompt, bool whole, int low, int high) {
    for (const char* point = whole ? "" : ".0";;) {
        const std::string text = line(prompt);
        char* end = nullptr;
        const double value =
            whole ? std::strtol(text.c_str(), &end, 10) : std::strtod(text.c_str(), &end);
        if (*end != '\0') {
            std::printf("Error! Invalid %s. Try again.\n", whole ? "integer" : "number");
        } else if (value <= low) {
            std::printf("Error! Number must be greater than %d%s.\n", low, point);
        } else if (value >= high) {
            std::printf("Error! Number must be less than %d%s.\n", high, point);
        } else {
            return value;
        }
    }
}

inline bool either(const std::string& prompt, const char* yes, const char* no, const char* error) {
    for (;; std::puts(error)) {
        if (const auto text = line(prompt); text == yes || text == no) {
            return text == yes;
        }
    }
}

} // namespace console
