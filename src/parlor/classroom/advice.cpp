/// @file
/// Guessing the mistake from what the bot wrote.
#include <parlor/classroom/advice.hpp>

#include <parlor/classroom/protocol.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>

namespace parlor::classroom {
namespace {

/// Where anything but an answer should go.
std::string explainStreams(const text::Language& tr, Dialect dialect) {
    return tr("Standard output is for answers alone, one line for each line read. Send debug lines "
              "to standard error: {code}.",
              {{"code", codeFor(dialect, {"print(…, file=sys.stderr)", "System.err.println(…)",
                                          "std::cerr << …", "console.error(…)"})}});
}

/// Advice on a line that is neither a move nor a guess.
std::string adviceOnLine(const text::Language& tr, std::string_view line, Dialect dialect) {
    if (line == "None" || line == "null" || line == "undefined") {
        return tr("A function gave back nothing. Look for a missing return.");
    }
    if (dialect == Dialect::PythonFunction) {
        return {};
    }
    const std::size_t mark = line.find_last_of(":>?");
    // A prompt has no line end, so it runs into the answer.
    if (mark != std::string_view::npos &&
        trim(line.substr(mark + 1)).size() <= FermiRules::maxLength) {
        return text::joined(
            {tr("That may be a prompt. Nobody is there to read one, so leave it out."),
             explainStreams(tr, dialect)});
    }
    return line.empty()
               ? tr("That line is blank. Write one line end after each answer, and no more.")
               : explainStreams(tr, dialect);
}

/// Advice on an answer that did not come.
std::string adviceOnSilence(const text::Language& tr, const Breach& breach, Dialect dialect) {
    if (const std::string_view line = trim(breach.output); !line.empty()) {
        return tr(
            "It wrote {text} with no line end. End each answer with one, and write no prompt.",
            {{"text", inQuotes(line)}});
    }
    if (breach.busy) {
        return tr("It was still working when its time ran out. Look for a loop that never ends, or "
                  "do less for each answer.");
    }
    if (dialect == Dialect::PythonFunction) {
        return tr("It was waiting for something. Take out any call to sleep() or input().");
    }
    return breach.first ? text::joined({tr("Every line needs an answer, the start line too."),
                                        explainFlushing(tr, dialect)})
                        : tr("It had answered before, and then it waited. Look for a line that "
                             "gets no answer, or for a sleep.");
}

/// Advice on a line that is not a move.
std::string adviceOnMove(const text::Language& tr, std::string_view line, Dialect dialect) {
    if (line == "80" || line == "82" || line == "83") {
        return tr("That is the code of a letter. Give the letter itself, as a char.");
    }
    if (line.size() == 1 && printable(line) != line) {
        return tr("That is not a letter at all. Is an index past the end of a string?");
    }
    if (line.size() > 1 && line.find_first_not_of("0123456789") == std::string_view::npos) {
        return tr("That looks like a guess. Is this your bot for Fermi?");
    }
    try {
        const Move meant = readMove(line);
        return tr("Answer with one letter: {letter}, not {word}.",
                  {{"letter", std::string{letterOf(meant)}}, {"word", line}});
    } catch (const InvalidArgumentException&) {
        return text::joined(
            {tr("A move is R, P or S and nothing else."), adviceOnLine(tr, line, dialect)});
    }
}

/// Advice on a line that is not a legal guess.
std::string adviceOnGuess(const text::Language& tr, std::string_view line, Dialect dialect,
                          const FermiRules& rules) {
    if (readLetter(line)) {
        return tr("That looks like a move. Is this your bot for RoShamBo?");
    }
    try {
        rules.checkGuess(readCode(line));
        return {};
    } catch (const UnreadableText&) {
        return text::joined(
            {tr("A guess is its digits and nothing else."), adviceOnLine(tr, line, dialect)});
    } catch (const InvalidArgumentException& refusal) {
        return tr(refusal.message());
    }
}

/// Advice on an error that beginners often meet, by the words in which each language reports it.
std::optional<Message> adviceOnError(const Breach& breach) {
    const std::vector<std::pair<std::string_view, Message>> usual{
        {"SemLock", msg("A bot cannot use multiprocessing. One process is enough.")},
        {"PermissionError|Permission denied|AccessDeniedException|EACCES|Operation not "
         "permitted|Temporary failure in name|UnknownHostException",
         msg("A bot can use only its own files. It cannot reach other folders, other programs or "
             "the network.")},
        {"ModuleNotFoundError|Cannot find module",
         msg("It imports something that is not there. A library must be installed on the computer "
             "that does the marking. "
             "A module of your own must come in one folder or zip with the bot.")},
        {"FileNotFound|NoSuchFileException|ENOENT",
         msg("It opens a file that is not there. Hand the file in with the bot, in one folder or "
             "zip, and open it by its exact name, with no path from your own computer.")},
        {"EOFError", msg("It calls input() when there is nothing to read. Nobody is there to type, "
                         "so take that call out.")},
        {"NameError|ReferenceError", msg("It uses a name that was never defined. Check the "
                                         "spelling, and look for a missing import.")},
        {"RecursionError|StackOverflowError|Maximum call stack",
         msg("A function keeps calling itself. Give it a case in which it stops.")},
        {"IndexError|IndexOutOfBounds|out_of_range|empty sequence|iterable argument is empty",
         breach.first ? msg("It reaches past the end of a list or a string. Remember that nothing "
                            "has been played yet when a game begins.")
                      : msg("It reaches past the end of a list or a string. Check whether that can "
                            "be empty at the line that the error names.")},
        {"NumberFormatException: For input string|stoi|stol",
         msg("It could not read a number. A seed can have 20 digits, which is too many for an int "
             "or a long.")}};
    for (const auto& [signs, advice] : usual) {
        if (std::ranges::any_of(split(signs, '|'), [&](std::string_view sign) {
                return breach.errors.find(sign) != std::string::npos;
            })) {
            return advice;
        }
    }
    return {};
}

/// Advice on a program that ended, or closed a pipe.
std::string adviceOnDeparture(const text::Language& tr, const Breach& breach, Dialect dialect) {
    if (const auto advice = adviceOnError(breach)) {
        return tr(*advice);
    }
    if (breach.fault != Fault::Crashed && breach.status == 0) {
        return dialect == Dialect::PythonFunction
                   ? tr("The bot stopped too soon. Return the answer, and do not exit.")
                   : tr("The bot stopped too soon. Keep reading and answering lines until the "
                        "input ends.");
    }
    if (breach.fault == Fault::Crashed && dialect == Dialect::Cpp && breach.errors.empty()) {
        return tr("Look for an index that is out of range, a null pointer, a division by zero, or "
                  "a function that "
                  "does not return its value.");
    }
    return breach.errors.empty() ? tr("The bot stopped with an error. To see it happen, type the "
                                      "referee's lines at it, which grade --log keeps.")
                                 : tr("The bot stopped with an error. Start from the line that the "
                                      "message above names.");
}

} // namespace

std::string codeFor(Dialect dialect, const std::array<std::string_view, 4>& pieces) {
    constexpr std::array dialects{Dialect::Python, Dialect::Java, Dialect::Cpp,
                                  Dialect::JavaScript};
    constexpr std::array languages{"Python", "Java", "C++", "JavaScript"};
    std::vector<std::string> all;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (dialects.at(index) ==
            (dialect == Dialect::PythonFunction ? Dialect::Python : dialect)) {
            return std::string(pieces.at(index));
        }
        all.push_back(std::string(pieces.at(index)) + " (" + languages.at(index) + ')');
    }
    return text::joined(all, ", ");
}

std::string explainFlushing(const text::Language& tr, Dialect dialect) {
    return tr("Flush after every answer: {code}.",
              {{"code", codeFor(dialect, {"print(answer, flush=True)", "System.out.flush()",
                                          "std::cout << std::flush", "console.log(answer)"})}});
}

std::string adviceOn(const text::Language& tr, const Breach& breach, Dialect dialect,
                     const std::optional<FermiRules>& rules) {
    const std::string_view line = trim(breach.output);
    switch (breach.fault) {
    case Fault::NotAMove:
        return adviceOnMove(tr, line, dialect);
    case Fault::NotAGuess:
        return adviceOnGuess(tr, line, dialect, rules.value_or(FermiRules()));
    case Fault::Flooded:
        return explainStreams(tr, dialect);
    case Fault::Late:
        return adviceOnSilence(tr, breach, dialect);
    case Fault::OutOfMemory:
        return tr("Look for a list or a table that keeps growing, or that is far larger than it "
                  "needs to be.");
    case Fault::TooManyTasks:
        return tr(
            "One process is enough for a bot. Look for a loop that starts processes or threads.");
    case Fault::TooMuchDisk:
        return tr("A bot needs to write no files. Look for a loop that writes to one.");
    case Fault::Slow:
        return tr("Do less for each answer: keep counts or results from one to the next, and do "
                  "not work them out again.");
    case Fault::Withdrawn:
        return tr("A bot is withdrawn after five forfeits in a row or three timeouts, or if it "
                  "never starts or is too slow.");
    default:
        return adviceOnDeparture(tr, breach, dialect);
    }
}

} // namespace parlor::classroom
