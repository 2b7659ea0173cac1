/// @file
/// The two kinds of bot.
#include <parlor/arena/bot.hpp>

#include <parlor/arena/child.hpp>
#include <parlor/arena/protocol.hpp>
#include <parlor/core/message.hpp>
#include <parlor/core/text.hpp>

#include <utility>

namespace parlor::arena {
namespace {

/// A built-in opponent. It reads the same lines as it would as a program, and so plays the same.
class BuiltInBot : public Bot {
public:
    /// Serves an opponent whose kind must outlive the bot.
    explicit BuiltInBot(const roshambo::opponents::OpponentKind& kind) : server_(kind) {}

    void send(const std::string& line) override { move_ = server_.answer(line); }
    Move receive() override { return move_; }

private:
    BotServer server_;
    Move move_ = Move::Rock;
};

/// Another program, started when first needed and again after each forfeit.
class ProgramBot : public Bot {
public:
    /// Takes the program with its arguments, and the time that it may take over one answer.
    ProgramBot(std::vector<std::string> words, std::chrono::milliseconds timeout)
        : words_(std::move(words)), timeout_(timeout) {}

    void send(const std::string& line) override {
        (child_ ? *child_ : child_.emplace(words_)).write(line + '\n');
        deadline_ = std::chrono::steady_clock::now() + timeout_;
    }

    Move receive() override {
        try {
            const std::string line = child_->readLine(deadline_);
            if (const auto move = readLetter(line)) {
                return *move;
            }
            throw Forfeit("answered " + inQuotes(trim(line)) + ", not R, P or S");
        } catch (const Forfeit&) {
            child_.reset();
            throw;
        }
    }

private:
    std::vector<std::string> words_;
    std::chrono::milliseconds timeout_;
    std::chrono::steady_clock::time_point deadline_;
    std::optional<Child> child_;
};

/// Splits a command into words, refusing an empty one or an unclosed quotation. Quotation marks
/// keep spaces within a word, and nothing else is special.
std::vector<std::string> splitCommand(std::string_view command) {
    std::vector<std::string> words;
    bool inWord = false;
    char quote = 0;
    for (const char each : command) {
        if (quote == 0 && (each == ' ' || each == '\t')) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) {
            words.emplace_back();
        }
        if (quote == 0 && (each == '"' || each == '\'')) {
            quote = each;
        } else if (quote != 0 && each == quote) {
            quote = 0;
        } else {
            words.back() += each;
        }
    }
    if (words.empty() || quote != 0) {
        throw InvalidArgumentException(words.empty() ? msg("There is no command after exec:.")
                                                     : msg("A quotation mark is not closed."));
    }
    return words;
}

} // namespace

std::unique_ptr<Bot> makeBot(std::string_view name, std::chrono::milliseconds timeout) {
    constexpr std::string_view program = "exec:";
    if (name.starts_with(program)) {
        return std::make_unique<ProgramBot>(splitCommand(name.substr(program.size())), timeout);
    }
    try {
        return std::make_unique<BuiltInBot>(*roshambo::opponents::readOpponent(name));
    } catch (const InvalidArgumentException&) {
        throw InvalidArgumentException(
            msg("The opponents are: {names}. Any other bot is exec:COMMAND.",
                {{"names", roshambo::opponents::opponentNames()}}));
    }
}

} // namespace parlor::arena
