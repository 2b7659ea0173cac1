/// @file
/// Each is a function from a line to its answer.
#include <parlor/classroom/own_seats.hpp>

#include <parlor/classroom/protocol.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace parlor::classroom {
namespace {

/// A function from each line to its answer.
class OwnSeat final : public Seat {
public:
    /// Takes the function.
    explicit OwnSeat(std::function<std::string(const std::string&)> answer)
        : answer_(std::move(answer)) {}

    void begin(const std::string& line) override { send(line); }
    void send(const std::string& line) override { last_ = answer_(line); }
    void receive(const Judge& judge) override { judge(last_); }
    void discard(const Judge& /*judge*/) override {}
    void leave() override {}

private:
    std::function<std::string(const std::string&)> answer_;
    std::string last_;
};

} // namespace

std::unique_ptr<Seat> seatOf(const roshambo::opponents::OpponentKind& kind) {
    return std::make_unique<OwnSeat>(
        [server = std::make_shared<BotServer>(kind)](const std::string& line) {
            return std::string{letterOf(server->answer(line))};
        });
}

std::unique_ptr<Seat> roshamboStarter() {
    return std::make_unique<OwnSeat>(
        [counts = std::array<int, 3>()](const std::string& line) mutable {
            if (line.starts_with("start")) {
                counts = {};
            } else {
                ++counts.at(static_cast<std::size_t>(*readLetter(line.substr(1))));
            }
            const auto favourite =
                static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin());
            return std::string{letterOf(roshambo::opponents::advanced(allMoves.at(favourite), 1))};
        });
}

std::unique_ptr<Seat> fermiStarter() {
    // The secrets that fit each series of answers are worked out only once.
    using Known = std::map<std::string, std::vector<Code>>;
    return std::make_unique<OwnSeat>([known = Known{{"", FermiRules().secrets()}},
                                      heard = std::string()](const std::string& line) mutable {
        const std::vector<Code>& before = known[heard];
        heard = line.starts_with("start") ? "" : heard + line;
        if (!known.contains(heard)) {
            std::ranges::copy_if(before, std::back_inserter(known[heard]), [&](const Code& secret) {
                return lettersOf(FermiRules().answer(secret, before[0])) == line;
            });
        }
        return toString(known[heard][0]);
    });
}

} // namespace parlor::classroom
