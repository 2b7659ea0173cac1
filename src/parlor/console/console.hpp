/// @file
/// Questions and answers on a pair of streams.
#pragma once

#include <parlor/core/reader.hpp>
#include <parlor/text/typed.hpp>

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>

/// The terminal program.
namespace parlor::console {

using text::Word;

/// Thrown through a dialogue when there are no more answers to read.
struct EndOfInput {};

/// What the streams are attached to.
struct Terminal {
    bool echo = true;    ///< Input is not typed, so each answer is shown after its prompt.
    bool colour = false; ///< Output may be coloured.
    /// If set, shows a prompt and reads a line in place of the streams; nothing ends the input.
    std::function<std::optional<std::string>(const std::string&)> edit = {};

    /// @return What suits this process's standard streams and environment.
    static Terminal detect();
};

/// Emphasis for text whose words already carry its meaning.
enum class Tone : std::uint8_t { Good, Middling, Bad, Quiet, Strong };

/// Reads and validates answers, and asks again until one is valid.
class Console {
public:
    /// Words a refusal for the player; an empty string says nothing.
    using Complaint = std::function<std::string(const InvalidArgumentException&)>;

    /// @param in Where answers come from.
    /// @param out Where everything is shown.
    /// @param terminal What the streams are attached to.
    /// @param language The language of everything shown.
    Console(std::istream& in, std::ostream& out, Terminal terminal = {},
            text::Language language = {})
        : tr(std::move(language)), in_(&in), out_(&out), terminal_(std::move(terminal)) {}

    const text::Language tr; ///< Words what is said on this console.

    /// @param line Text to show on a line of its own.
    void say(std::string_view line = {});

    /// @param message A sentence to word, and to show on a line of its own.
    void say(const Message& message) { say(tr(message)); }

    /// @param line Text to show on a line of its own.
    /// @param tone Its emphasis.
    void say(std::string_view line, Tone tone) { say(tinted(line, tone)); }

    /// @param text Any text.
    /// @param tone Its emphasis.
    /// @return The text, coloured where colour is in use.
    [[nodiscard]] std::string tinted(std::string_view text, Tone tone) const;

    /// @param digit A digit from 0 to 9.
    /// @return The digit on a colour of its own and then a space, or nothing without colour.
    [[nodiscard]] std::string peg(int digit) const;

    /// @return Whether a person is typing the answers, and so can be asked what a script would not
    /// expect.
    [[nodiscard]] bool typed() const { return !terminal_.echo; }

    /// @return The stream on which everything is shown.
    std::ostream& out() { return *out_; }

    /// Asks until an answer is accepted. A blank line only asks again.
    /// @param prompt The question.
    /// @param read Turns the answer into a value, or throws InvalidArgumentException.
    /// @param complain Words each refusal.
    /// @param help If not empty, the reply to `help`, after which the question is asked again.
    /// @return The value.
    template <typename Read>
    auto ask(std::string_view prompt, Read read, const Complaint& complain = {},
             std::string_view help = {}) {
        return askUntilValid(prompt, read, complain, help, true);
    }

    /// @param prompt The question.
    /// @param check Refuses a number that is not allowed.
    /// @param help If not empty, the reply to `help`.
    /// @return A whole number.
    int askInteger(std::string_view prompt, const std::function<void(int)>& check,
                   std::string_view help = {});

    /// @param prompt The question.
    /// @param check Refuses an amount that is not allowed.
    /// @param help If not empty, the reply to `help`.
    /// @return An amount of money.
    Money askAmount(std::string_view prompt, const std::function<void(Money)>& check,
                    std::string_view help = {});

    /// @param prompt The question.
    /// @return A name. Here a blank line is an error.
    std::string askName(std::string_view prompt);

    /// @param prompt The question.
    /// @param aside If given, it sees each answer first. If it says that it has dealt with one, the
    /// question is asked again.
    /// @return Whether the answer is yes.
    bool askYesNo(std::string_view prompt, const std::function<bool(std::string_view)>& aside = {});

    /// @param dialogue Anything that asks questions.
    /// @return The same, but closing with a short line if the input ends first.
    std::function<void()> untilInputEnds(std::function<void()> dialogue);

    /// What is said of a refusal when a question has no Complaint of its own.
    /// @param refusal What was wrong.
    /// @return `Error!` and the cause.
    [[nodiscard]] std::string error(const InvalidArgumentException& refusal) const;

private:
    /// The loop behind every question.
    /// @param prompt The question.
    /// @param read Turns the answer into a value, or throws InvalidArgumentException.
    /// @param complain Words each refusal.
    /// @param help If not empty, the reply to `help`.
    /// @param skipBlank Whether a blank line is passed over rather than read.
    /// @return The value.
    template <typename Read>
    auto askUntilValid(std::string_view prompt, Read read, const Complaint& complain,
                       std::string_view help, bool skipBlank) {
        while (true) {
            try {
                const std::string line = answerTo(prompt);
                if (!help.empty() && means(tr, line, Word::Help)) {
                    say(help);
                } else if (!line.empty() || !skipBlank) {
                    return read(std::string_view(line));
                }
            } catch (const InvalidArgumentException& refusal) {
                if (const std::string message = complain ? complain(refusal) : error(refusal);
                    !message.empty()) {
                    say(tinted(message, Tone::Bad));
                }
            }
        }
    }

    /// Shows a prompt and reads one line. Throws EndOfInput when there is none.
    /// @param prompt The question.
    /// @return The line, trimmed.
    std::string answerTo(std::string_view prompt);

    /// Shows a prompt and reads one line, once. Refuses an overlong one as LineTooLong.
    /// @param prompt The question.
    /// @return The line, trimmed.
    std::string readAfter(std::string_view prompt);

    std::istream* in_;
    std::ostream* out_;
    Terminal terminal_;
};

/// A line of more than #maxLineBytes.
class LineTooLong : public InvalidArgumentException {
public:
    /// Words the refusal.
    LineTooLong();
};

/// Reads a line without ever holding an overlong one, which it skips and refuses as LineTooLong.
/// @param in Where to read.
/// @return The line, trimmed. Throws EndOfInput when there is none.
std::string readLine(std::istream& in);

} // namespace parlor::console
