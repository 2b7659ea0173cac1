/// @file
/// The two kinds of bot.
#include <parlor/arena/bot.hpp>

#include <parlor/arena/protocol.hpp>

namespace parlor::arena {
namespace {

/// A built-in opponent. It reads the same lines as it would as a program, and so plays the same.
class BuiltInBot : public Bot {
public:
    /// Serves an opponent whose kind must outlive the bot.
    explicit BuiltInBot(const roshambo::opponents::OpponentKind& kind) : server_(kind) {}

    void begin(int throws, std::uint64_t seed) override {
        move_ = server_.answer(startLine(throws, seed));
    }
    void tell(Move own, Move other) override { move_ = server_.answer(pairLine(own, other)); }
    Move receive() override { return move_; }
    void finish() override {}

private:
    BotServer server_;
    Move move_ = Move::Rock;
};

/// Another program.
class ProgramBot : public Bot {
public:
    /// Takes what a Program takes.
    ProgramBot(const Entry& entry, const Terms& terms, Sink errors)
        : program_(entry.command, terms, std::move(errors)) {}

    void begin(int throws, std::uint64_t seed) override { program_.begin(startLine(throws, seed)); }
    void tell(Move own, Move other) override { program_.send(pairLine(own, other)); }

    Move receive() override {
        Move move = Move::Rock;
        program_.receive([&move](const std::string& line) { move = requireMove(line); });
        return move;
    }

    void finish() override { program_.discard(requireMove); }

private:
    /// The move on a line; any other line is a Breach.
    static Move requireMove(const std::string& line) {
        if (const auto move = readLetter(line)) {
            return *move;
        }
        throw Breach{Fault::NotAMove, line};
    }

    Program program_;
};

} // namespace

std::unique_ptr<Bot> makeBot(const Entry& entry, const Terms& terms, Sink errors) {
    if (entry.builtIn != nullptr) {
        return std::make_unique<BuiltInBot>(*entry.builtIn);
    }
    return std::make_unique<ProgramBot>(entry, terms, std::move(errors));
}

} // namespace parlor::arena
