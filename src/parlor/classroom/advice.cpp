/// @file
/// Guessing the mistake from what the bot wrote.
#include <parlor/classroom/advice.hpp>

#include <parlor/classroom/protocol.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

namespace parlor::classroom {
namespace {

/// Where anything but an answer should go.
std::string explainStreams(const text::Language& tr) {
    return tr(
        "Standard output is for answers alone, one line for each line read. Send debug lines to "
        "standard error: print(…, file=sys.stderr) in Python, System.err in Java, std::cerr in "
        "C++, console.error in JavaScript.");
}

/// Advice on a line that is neither a move nor a guess.
std::string adviceOnLine(const text::Language& tr, std::string_view line) {
    if (line == "None" || line == "null" || line == "undefined") {
        return tr("A function gave back nothing. Look for a missing return.");
    }
    const std::size_t mark = line.find_last_of(":>?");
    // A prompt has no line end, so it runs into the answer.
    if (mark != std::string_view::npos &&
        trim(line.substr(mark + 1)).size() <= FermiRules::maxLength) {
        return text::joined(
            {tr("That may be a prompt. Nobody is there to read one, so read with a bare input()."),
             explainStreams(tr)});
    }
    return line.empty()
               ? tr("That line is blank. Write one line end after each answer, and no more.")
               : explainStreams(tr);
}

/// Advice on an answer that did not come.
std::string adviceOnSilence(const text::Language& tr, const Breach& breach) {
    if (const std::string_view line = trim(breach.output); !line.empty()) {
        return tr(
            "It wrote {text} with no line end. End each answer with one, and write no prompt.",
            {{"text", inQuotes(line)}});
    }
    return text::joined({breach.first ? tr("Every line needs an answer, the start line too.")
                                      : tr("It had answered before, so look for a loop that never "
                                           "ends, or a line that gets no answer."),
                         explainFlushing(tr)});
}

/// Advice on a line that is not a move.
std::string adviceOnMove(const text::Language& tr, std::string_view line) {
    try {
        const Move meant = readMove(line);
        return tr("Answer with one letter: {letter}, not {word}.",
                  {{"letter", std::string{letterOf(meant)}}, {"word", line}});
    } catch (const InvalidArgumentException&) {
        return text::joined({tr("A move is R, P or S and nothing else."), adviceOnLine(tr, line)});
    }
}

/// Advice on a line that is not a legal guess.
std::string adviceOnGuess(const text::Language& tr, std::string_view line,
                          const FermiRules& rules) {
    try {
        rules.checkGuess(readCode(line));
        return {};
    } catch (const UnreadableText&) {
        return text::joined(
            {tr("A guess is its digits and nothing else."), adviceOnLine(tr, line)});
    } catch (const InvalidArgumentException& refusal) {
        return tr(refusal.message());
    }
}

} // namespace

std::string explainFlushing(const text::Language& tr) {
    return tr(
        "Flush after every answer: print(answer, flush=True) in Python, System.out.flush() in "
        "Java, std::endl in C++, fflush(stdout) in C.");
}

std::string adviceOn(const text::Language& tr, const Breach& breach,
                     const std::optional<FermiRules>& rules) {
    const std::string_view line = trim(breach.output);
    switch (breach.fault) {
    case Fault::NotAMove:
        return adviceOnMove(tr, line);
    case Fault::NotAGuess:
        return adviceOnGuess(tr, line, rules.value_or(FermiRules()));
    case Fault::Flooded:
        return explainStreams(tr);
    case Fault::Late:
        return adviceOnSilence(tr, breach);
    case Fault::Slow:
        return tr("Do less for each answer: keep counts or results from one to the next, and do "
                  "not work them out again.");
    case Fault::Withdrawn:
        return tr("A bot is withdrawn after five forfeits in a row or three timeouts, or if it "
                  "never starts or is too slow.");
    case Fault::Unwatched:
        return {};
    default:
        break;
    }
    if (breach.fault != Fault::Crashed && breach.status == 0) {
        return tr(
            "The bot stopped too soon. Keep reading and answering lines until the input ends.");
    }
    return breach.first ? tr("The bot failed before its first answer: it does not compile, or "
                             "cannot read the start line.")
                        : tr("The bot stopped with an error. To see it happen, type the referee's "
                             "lines at it, which grade --log keeps.");
}

} // namespace parlor::classroom
