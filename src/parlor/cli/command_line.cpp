/// @file
/// Maps commands and flags onto CLI11. Values stay text until Parlor's own reader has them,
/// because CLI11 would read `010` as 8 and `-1` as 2^64-1.
#include <parlor/cli/command_line.hpp>

#include <parlor/app/home/about.hpp>
#include <parlor/cli/clock.hpp>
#include <parlor/cli/languages.hpp>
#include <parlor/core/text.hpp>
#include <parlor/text/language_code.hpp>

#include <CLI/CLI.hpp>

#include <csignal>
#include <iostream>
#include <span>

namespace parlor::cli {
namespace {

using app::Flag;
using text::Language;

constexpr int failure = 1;
constexpr int badUsage = 2;

/// The flag that takes what was typed for one of a command's: that of the innermost command which
/// was named and has one of that name. So `fermi --seed 3 lock` seeds the lock, and not Fermi.
const Flag* flagInForce(const CLI::App& app, const Command& command, const Flag* flag) {
    for (const Command& inner : command.commands) {
        if (app.got_subcommand(inner.name)) {
            const auto own = std::ranges::find(inner.flags, flag->name, &Flag::name);
            return flagInForce(*app.get_subcommand(inner.name), inner,
                               own == inner.flags.end() ? flag : &*own);
        }
    }
    return flag;
}

/// Teaches a command's parser one flag, whose name then leads each refusal.
CLI::Option* addFlag(CLI::App& app, const Command& command, const Flag& flag, const Language& tr) {
    const auto read = [&](const std::string& text) {
        try {
            flagInForce(app, command, &flag)->read(text);
        } catch (const InvalidArgumentException& error) {
            throw InvalidArgumentException(flag.name + " " + inQuotes(text) + ": " +
                                           tr(error.message()));
        }
    };
    const auto readAll = [read](const CLI::results_t& values) {
        std::ranges::for_each(values, read);
        return true;
    };
    if (flag.takes == Flag::Takes::Nothing) {
        return app.add_flag_callback(
                      flag.name, [read] { read(""); }, tr(flag.help))
            ->disable_flag_override();
    }
    const bool required = !flag.name.starts_with('-') && !flag.valueName.starts_with('[');
    const std::string help =
        required ? tr.labelled(tr(msgIn("help", "REQUIRED")), tr(flag.help)) : tr(flag.help);
    CLI::Option* option = app.add_option(flag.name, readAll, help)->type_name(flag.valueName);
    if (flag.takes == Flag::Takes::OneOrNone) {
        option->expected(0, 1);
    } else if (flag.takes == Flag::Takes::Many) {
        option->expected(-1)->allow_extra_args()->take_all();
    }
    return option->required(required);
}

/// Has a parser, and those made within it later, word its own part of the help in a language.
void translateHelp(CLI::App& app, const Language& tr) {
    for (const Message& label : {msgIn("help", "Usage"), msgIn("help", "Positionals"),
                                 msgIn("help", "OPTIONS"), msgIn("help", "SUBCOMMAND")}) {
        app.get_formatter()->label(std::string(label.id), tr(label));
    }
    // CLI11 pads its first column by bytes, so addFlag() puts this word in the second.
    app.get_formatter()->label("REQUIRED", "");
    app.option_defaults()->group(tr(msgIn("help", "Options")));
    app.group(tr(msgIn("help", "Subcommands")));
}

/// The refusal for something that was left out, which CLI11 names only within an English sentence.
Message explainMissing(const CLI::RequiredError& error) {
    const std::string sentence = error.what();
    const Message command = msg("A subcommand is required");
    return sentence == command.id
               ? command
               : msg("{name} is required", {{"name", sentence.substr(0, sentence.find(' '))}});
}

/// Prints the flags and the commands that may follow a command, one to a line, and ends the parse.
void listWords(const Command& command) {
    std::cout << "--help\n--version\n--lang\n";
    for (const Flag& flag : command.flags) {
        std::cout << (flag.name.starts_with('-') ? flag.name + '\n' : "");
    }
    for (const Command& inner : command.commands) {
        std::cout << inner.name << '\n';
    }
    throw CLI::Success();
}

/// Teaches a parser a command's flags, and those of the commands within it.
void addCommand(CLI::App& app, const Command& command, const Language& tr,
                std::span<const char* const> typed) {
    app.require_subcommand(command.run ? 0 : 1, 1);
    app.set_help_flag("-h,--help", tr("Print this help message and exit"));
    app.set_version_flag("--version", "Parlor " + std::string(app::version()),
                         tr("Print the version and exit"));
    // The language has been chosen already, so this only refuses one that there is not.
    static const Flag language{
        "--lang", "CODE",
        msg("Use this language: {codes}", {{"codes", text::joined(languageCodes(), ", ")}}),
        [](std::string_view code) { text::requireOffered(code, languageCodes()); }};
    addFlag(app, command, language, tr)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    // For the shell's completion, and so in no group of the help.
    app.add_flag_callback("--completions", [&command] { listWords(command); })
        ->group("")
        ->trigger_on_parse();
    for (const Flag& flag : command.flags) {
        addFlag(app, command, flag, tr);
    }
    for (const Command& inner : command.commands) {
        CLI::App* parser = app.add_subcommand(inner.name, tr(inner.summary))->ignore_case();
        // Teaching the parser every flag of every command would slow each start.
        if (std::ranges::any_of(typed,
                                [&inner](const char* word) { return isWord(word, inner.name); })) {
            addCommand(*parser, inner, tr, typed);
        }
    }
}

/// Reads the arguments. The value of an unknown flag is taken for a bare word, so if one of those
/// is refused, the unknown flag is the real cause.
void parse(CLI::App& app, int argc, const char* const* argv) {
    try {
        app.parse(argc, argv);
    } catch (const InvalidArgumentException&) {
        if (app.remaining_size(true) > 0) {
            throw CLI::ExtrasError(app.remaining(true));
        }
        throw;
    }
}

/// Runs the innermost command that was named.
void runChosen(const CLI::App& app, const Command& command, const Language& tr) {
    for (const Command& inner : command.commands) {
        if (app.got_subcommand(inner.name)) {
            runChosen(*app.get_subcommand(inner.name), inner, tr);
            return;
        }
    }
    const auto outOfMemory = [&] {
        return Failure(
            msg("There is not enough memory for this. {remedy}",
                {{"remedy", command.remedy.id.empty() ? tr("Close other programs, and try again.")
                                                      : tr(command.remedy)}}));
    };
    try {
        command.run();
    } catch (const std::bad_alloc&) {
        throw outOfMemory();
    } catch (const std::system_error& error) {
        // A thread that finds no room for its stack.
        if (error.code() == std::errc::resource_unavailable_try_again) {
            throw outOfMemory();
        }
        throw;
    }
}

} // namespace

std::vector<Command>
gameCommands(app::Settings& settings,
             const std::function<std::function<void()>(const app::Kind&)>& playing) {
    std::vector<Command> commands;
    for (const app::Kind& kind : app::kinds()) {
        (kind.within ? commandOf(*kind.within, commands).commands : commands)
            .push_back({nameOf(kind.id), kind.summary,
                        app::flagsOf(kind.id, settings, systemClock()), playing(kind)});
    }
    // Flags are read in the order of this list, and `--opponent` needs to know.
    app::Flags& roshambo = commandOf(records::GameKind::RoShamBo, commands).flags;
    roshambo.insert(roshambo.begin(), trustFlag(settings.roshambo.trusted));
    return commands;
}

app::Flag trustFlag(bool& trusted) {
    return app::switchFlag(
        "--trust", msg("Do not confine bots, but run them with all your own rights"), trusted);
}

Command& commandOf(records::GameKind kind, std::vector<Command>& commands) {
    return *std::ranges::find(commands, nameOf(kind), &Command::name);
}

int runCommandLine(const Command& program, const text::Language& tr, int argc,
                   const char* const* argv) {
    // A parent may have left this signal ignored, and `| head` must still stop us quietly.
    std::signal(SIGPIPE, SIG_DFL);
    // A limit on file size is one more way for saving to fail, and no reason to die.
    std::signal(SIGXFSZ, SIG_IGN);
    const auto report = [&](const std::string& cause, int status) {
        std::cerr << program.name << ": " << printable(cause) << '\n';
        if (status == badUsage) {
            std::cerr << tr("Add --help to see what is accepted.") << '\n';
        }
        return status;
    };
    try {
        CLI::App app(tr(program.summary), program.name);
        translateHelp(app, tr);
        addCommand(app, program, tr, {argv, static_cast<std::size_t>(argc)});
        try {
            parse(app, argc, argv);
            runChosen(app, program, tr);
        } catch (const CLI::Success& request) {
            app.exit(request);
        } catch (const CLI::ExtrasError&) {
            throw InvalidArgumentException(msg(
                "{text} is not expected here. A flag goes after the game or command that takes it.",
                {{"text", inQuotes(app.remaining(true).front())}}));
        } catch (const CLI::RequiredError& error) {
            throw InvalidArgumentException(explainMissing(error));
        } catch (const CLI::ArgumentMismatch& error) {
            const std::string message = error.what();
            throw InvalidArgumentException(
                msg("{flag} is missing its value, or has one too many.",
                    {{"flag", message.substr(0, message.find_first_of(": "))}}));
        }
        return std::cout.flush() ? 0 : report(tr("Could not write to standard output."), failure);
    } catch (const CLI::ParseError& error) {
        return report(error.what(), badUsage);
    } catch (const InvalidArgumentException& error) {
        return report(tr(error.message()), badUsage);
    } catch (const Failure& error) {
        return report(tr(error.message()), failure);
    } catch (const std::exception& error) {
        return report(error.what(), failure);
    }
}

} // namespace parlor::cli
