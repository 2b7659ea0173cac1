/// @file
/// The two kinds of bot.
#include <parlor/classroom/bot.hpp>

#include <parlor/classroom/protocol.hpp>

namespace parlor::classroom {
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
    [[nodiscard]] std::optional<roshambo::opponents::Thinking> reveal() const override {
        return server_.reveal();
    }

private:
    BotServer server_;
    Move move_ = Move::Rock;
};

/// Another program.
class ProgramBot : public Bot {
public:
    /// Takes the seat over.
    explicit ProgramBot(std::unique_ptr<Seat> seat) : seat_(std::move(seat)) {}

    void begin(int throws, std::uint64_t seed) override { seat_->begin(startLine(throws, seed)); }
    void tell(Move own, Move other) override { seat_->send(pairLine(own, other)); }

    Move receive() override {
        Move move = Move::Rock;
        seat_->receive([&move](const std::string& line) { move = requireMove(line); });
        return move;
    }

    void finish() override { seat_->discard(requireMove); }

private:
    /// The move on a line; any other line is a Breach.
    static Move requireMove(const std::string& line) {
        if (const auto move = readLetter(line)) {
            return *move;
        }
        throw Breach{Fault::NotAMove, line};
    }

    std::unique_ptr<Seat> seat_;
};

} // namespace

std::unique_ptr<Bot> makeBot(const roshambo::opponents::OpponentKind& kind) {
    return std::make_unique<BuiltInBot>(kind);
}

std::unique_ptr<Bot> makeBot(std::unique_ptr<Seat> seat) {
    return std::make_unique<ProgramBot>(std::move(seat));
}

} // namespace parlor::classroom
