#include <parlor/console/console.hpp>

#include <parlor/console/line_editor.hpp>
#include <parlor/core/text.hpp>

#include <unistd.h>

#include <array>
#include <cstdlib>
#include <istream>
#include <limits>
#include <ostream>

namespace parlor::console {

Terminal Terminal::detect() {
    const char* noColour = std::getenv("NO_COLOR");
    const char* kind = std::getenv("TERM");
    const bool dumb = kind == nullptr || std::string_view(kind) == "dumb";
    const bool screen = isatty(STDOUT_FILENO) != 0 && !dumb;
    Terminal terminal{.echo = isatty(STDIN_FILENO) == 0,
                      .colour = screen && (noColour == nullptr || *noColour == 0)};
    if (screen && !terminal.echo) {
        // Made at the first question, since most tools ask none.
        terminal.edit =
            [editor = std::make_shared<std::optional<LineEditor>>()](const std::string& prompt) {
                return (*editor ? **editor : editor->emplace()).read(prompt);
            };
    }
    return terminal;
}

void Console::say(std::string_view line) { *out_ << line << '\n'; }

std::string Console::tinted(std::string_view text, Tone tone) const {
    constexpr std::array codes{"\033[32m", "\033[33m", "\033[31m", "\033[2m", "\033[1m"};
    if (!terminal_.colour) {
        return std::string(text);
    }
    return std::string(codes.at(static_cast<std::size_t>(tone))).append(text).append("\033[0m");
}

std::string Console::peg(int digit) const {
    // Each is an ink and a ground, as near to the page's as a terminal has.
    constexpr std::array looks{"30;48;5;248", "97;48;5;124", "97;48;5;26",  "30;48;5;36",
                               "30;48;5;226", "97;48;5;54",  "30;48;5;208", "30;48;5;159",
                               "30;48;5;219", "97;48;5;94"};
    return terminal_.colour ? std::string("\033[") + looks.at(static_cast<std::size_t>(digit)) +
                                  "m " + std::to_string(digit) + " \033[0m "
                            : "";
}

int Console::askInteger(std::string_view prompt, const std::function<void(int)>& check,
                        std::string_view help) {
    const auto read = [&check](std::string_view text) {
        const int number = readInteger(text);
        check(number);
        return number;
    };
    return ask(prompt, read, {}, help);
}

Money Console::askAmount(std::string_view prompt, const std::function<void(Money)>& check,
                         std::string_view help) {
    const auto read = [&check](std::string_view text) {
        const Money amount = readMoney(text);
        check(amount);
        return amount;
    };
    return ask(prompt, read, {}, help);
}

std::string Console::askName(std::string_view prompt) {
    return askUntilValid(prompt, readName, {}, {}, false);
}

bool Console::askYesNo(std::string_view prompt,
                       const std::function<bool(std::string_view)>& aside) {
    const auto read = [&](std::string_view text) {
        return aside && aside(text)
                   ? std::nullopt
                   : std::optional(readYesNo(inEnglish(tr, text, {Word::Yes, Word::No})));
    };
    const auto complain = [this](const InvalidArgumentException& refusal) {
        return text::joined({tr(refusal.message()), tr("Try again.")});
    };
    std::optional<bool> yes;
    while (!yes) {
        yes = ask(prompt, read, complain);
    }
    return *yes;
}

std::function<void()> Console::untilInputEnds(std::function<void()> dialogue) {
    return [this, dialogue = std::move(dialogue)] {
        try {
            dialogue();
        } catch (const EndOfInput&) {
            say('\n' + tr("No more input. Goodbye."));
        }
    };
}

std::string Console::error(const InvalidArgumentException& refusal) const {
    const bool unreadable = dynamic_cast<const UnreadableText*>(&refusal) != nullptr;
    return text::joined({tr("Error!"), tr(refusal.message()), unreadable ? tr("Try again.") : ""});
}

std::string Console::answerTo(std::string_view prompt) {
    while (true) {
        try {
            std::string line = readAfter(prompt);
            if (terminal_.echo) {
                say(printable(line));
            }
            return line;
        } catch (const LineTooLong& refusal) {
            // Answered here, so that no question's own wording can hide the cause.
            *out_ << (terminal_.echo ? "\n" : "");
            say(error(refusal), Tone::Bad);
        }
    }
}

std::string Console::readAfter(std::string_view prompt) {
    // The editor redraws a prompt, and can do so only for its last line.
    const std::size_t shown = terminal_.edit ? prompt.rfind('\n') + 1 : prompt.size();
    if (!(*out_ << prompt.substr(0, shown) << std::flush)) {
        throw Failure(msg("Could not write to standard output."));
    }
    if (!terminal_.edit) {
        return readLine(*in_);
    }
    const auto line = terminal_.edit(std::string(prompt.substr(shown)));
    if (!line) {
        throw EndOfInput();
    }
    if (line->size() > maxLineBytes) {
        throw LineTooLong();
    }
    return std::string(trim(*line));
}

LineTooLong::LineTooLong()
    : InvalidArgumentException(msg("That line is too long: the limit is 4,096 bytes.")) {}

std::string readLine(std::istream& in) {
    // Room for the longest line, a Windows line end's extra byte, and the terminating zero.
    std::array<char, maxLineBytes + 2> buffer{};
    in.getline(buffer.data(), buffer.size());
    if (in.bad()) {
        throw Failure(msg("Could not read standard input."));
    }
    if (in.gcount() == 0) {
        throw EndOfInput();
    }
    if (in.fail()) {
        in.clear();
        in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        throw LineTooLong();
    }
    const std::string_view line(buffer.data(),
                                static_cast<std::size_t>(in.gcount()) - (in.eof() ? 0 : 1));
    if (line.size() > maxLineBytes + (line.ends_with('\r') ? 1 : 0)) {
        throw LineTooLong();
    }
    return std::string(trim(line));
}

} // namespace parlor::console
