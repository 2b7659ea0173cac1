/// @file
/// Maps commands and flags onto CLI11. Values stay text until Parlor's own reader has them,
/// because CLI11 would read `010` as 8 and `-1` as 2^64-1.
#include <parlor/play/command_line.hpp>

#include <parlor/core/errors.hpp>
#include <parlor/core/text.hpp>

#include <CLI/CLI.hpp>

#include <csignal>
#include <iostream>

namespace parlor {
namespace {

constexpr int failure = 1;
constexpr int badUsage = 2;

/// @param app The parser of one command.
/// @param flag The flag to teach it.
void addFlag(CLI::App& app, const Flag& flag) {
    const auto read = [&flag](const std::string& text) {
        try {
            flag.read(text);
        } catch (const InvalidArgumentException& error) {
            throw InvalidArgumentException(flag.name + " " + inQuotes(text) + ": " + error.what());
        }
    };
    const auto readAll = [read](const CLI::results_t& values) {
        std::ranges::for_each(values, read);
        return true;
    };
    if (flag.takes == Flag::Takes::Nothing) {
        app.add_flag_callback(flag.name, [read] { read(""); }, flag.help)->disable_flag_override();
        return;
    }
    CLI::Option* option = app.add_option(flag.name, readAll, flag.help)->type_name(flag.valueName);
    if (flag.takes == Flag::Takes::OneOrNone) {
        option->expected(0, 1);
    } else if (flag.takes == Flag::Takes::Many) {
        option->expected(-1)->allow_extra_args()->take_all();
    }
    option->required(!flag.name.starts_with('-'));
}

/// @param app The parser to set up.
/// @param command The flags and inner commands to teach it.
void addCommand(CLI::App& app, const Command& command) {
    app.require_subcommand(command.run ? 0 : 1, 1);
    app.set_version_flag("--version", "Parlor " + std::string(version()),
                         "Print the version and exit");
    for (const Flag& flag : command.flags) {
        addFlag(app, flag);
    }
    for (const Command& inner : command.commands) {
        addCommand(*app.add_subcommand(inner.name, inner.summary)->ignore_case(), inner);
    }
}

/// Runs the innermost command that was named.
/// @param app A parser that has read the arguments.
/// @param command The command that it stands for.
void runChosen(const CLI::App& app, const Command& command) {
    for (const Command& inner : command.commands) {
        if (app.got_subcommand(inner.name)) {
            runChosen(*app.get_subcommand(inner.name), inner);
            return;
        }
    }
    command.run();
}

/// @param program The program that failed.
/// @param message The cause.
/// @param status The exit status that it calls for.
/// @return That status.
int report(const Command& program, std::string_view message, int status) {
    std::cerr << program.name << ": " << printable(message) << '\n';
    if (status == badUsage) {
        std::cerr << "Add --help to see what is accepted.\n";
    }
    return status;
}

} // namespace

Flag switchFlag(std::string name, std::string help, bool& target) {
    return {std::move(name), "", std::move(help), [&target](std::string_view) { target = true; },
            Flag::Takes::Nothing};
}

std::vector<Flag> operator+(std::vector<Flag> first, const std::vector<Flag>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

int runCommandLine(const Command& program, int argc, const char* const* argv) {
    // A parent may have left this signal ignored, and `| head` must still stop us quietly.
    std::signal(SIGPIPE, SIG_DFL);
    // A limit on file size is one more way for saving to fail, and no reason to die.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        CLI::App app(program.summary, program.name);
        addCommand(app, program);
        try {
            app.parse(argc, argv);
            runChosen(app, program);
        } catch (const CLI::Success& request) {
            app.exit(request);
        } catch (const CLI::ExtrasError&) {
            throw InvalidArgumentException(
                inQuotes(app.remaining(true).front()) +
                " is not expected here. A flag goes after the game or command that takes it.");
        } catch (const CLI::ArgumentMismatch& error) {
            const std::string message = error.what();
            throw InvalidArgumentException(message.substr(0, message.find(':')) +
                                           " is missing its value, or has one too many.");
        }
        return std::cout.flush() ? 0
                                 : report(program, "Could not write to standard output.", failure);
    } catch (const CLI::ParseError& error) {
        return report(program, error.what(), badUsage);
    } catch (const InvalidArgumentException& error) {
        return report(program, error.what(), badUsage);
    } catch (const std::exception& error) {
        return report(program, error.what(), failure);
    }
}

std::string_view version() { return PARLOR_VERSION; }

} // namespace parlor
