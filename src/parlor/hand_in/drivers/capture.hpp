/// @file
/// Puts a student's C++ behind the lines that `classroom/assignments/remote.hpp` describes. Each
/// driver includes this, and is compiled with the student's code and not with Parlor.
#pragma once

#include <ext/stdio_sync_filebuf.h>
#include <unistd.h>

#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

/// @cond
// This takes the place of the library's, which could take `cin` and `cout` past the driver.
bool std::ios_base::sync_with_stdio(bool /*wanted*/) { return true; }
/// @endcond

/// What the drivers for C++ share.
namespace parlor_driver {

/// What the student's code has printed since the last reply. It outlasts all of that code.
inline std::string& screen() {
    static auto* const text = new std::string;
    return *text;
}

/// The next request, without its line end. The program ends when there are no more.
inline std::string request() {
    static std::FILE* const requests = fdopen(STDIN_FILENO, "r");
    std::string line;
    for (int each = 0; (each = std::getc(requests)) != '\n'; line += static_cast<char>(each)) {
        if (each == EOF) {
            _exit(0);
        }
    }
    return line;
}

/// Sends one line, with all that was printed since the last.
inline void reply(std::string line, const std::vector<std::string>& values = {}) {
    const auto add = [&line](const std::string& field) {
        line += '\t';
        for (const char each : field) {
            line += each == '\t' ? ' ' : each == '\n' ? '\v' : each;
        }
    };
    add(screen().substr(0, 1500));
    screen().clear();
    for (std::size_t index = 0; index < values.size() && index < 8; ++index) {
        add(values[index].substr(0, 200));
    }
    dprintf(STDOUT_FILENO, "%s\n", line.c_str());
}

/// Keeps what is printed, unless it will never end.
inline ssize_t print(void* /*cookie*/, const char* text, std::size_t size) {
    if (screen().append(text, size).size() > 100'000) {
        reply("flooded");
        _exit(0);
    }
    return static_cast<ssize_t>(size);
}

/// Sends both C's and C++'s output to the screen, and has both read from a function.
inline void capture(cookie_read_function_t* keyboard) {
    static const std::ios_base::Init streams;
    stdin = fopencookie(nullptr, "r", {keyboard, nullptr, nullptr, nullptr});
    stdout = fopencookie(nullptr, "w", {nullptr, print, nullptr, nullptr});
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::cin.rdbuf(new __gnu_cxx::stdio_sync_filebuf<char>(stdin));
    std::cout.rdbuf(new __gnu_cxx::stdio_sync_filebuf<char>(stdout));
    std::cerr.rdbuf(std::cout.rdbuf());
}

/// The exception that is being handled, in words.
inline std::string described() {
    try {
        throw;
    } catch (const std::exception& error) {
        return std::string("an exception: ") + error.what();
    } catch (...) {
        return "an exception";
    }
}

} // namespace parlor_driver
