#include "support/checks.hpp"

#include <algorithm>
#include <parlor/classroom/protocol.hpp>
#include <parlor/classroom/secrets.hpp>

namespace parlor::test {
namespace {

/// Guesses the first secret that fits. If it remembers, it prefers those that have come least
/// often.
class Guesser : public classroom::Seat {
public:
    Guesser(const FermiRules& rules, bool remembers, int& games)
        : rules_(rules), remembers_(remembers), games_(games) {}

    void begin(const std::string& /*line*/) override {
        ++games_;
        seen_[guess_] += remembers_ ? 1 : 0;
        possible_ = rules_.secrets();
    }
    void send(const std::string& line) override {
        std::erase_if(possible_, [&](const Code& each) {
            return classroom::lettersOf(rules_.answer(each, guess_)) != line;
        });
    }
    void receive(const Judge& judge) override {
        guess_ = std::ranges::min(possible_, {}, [this](const Code& each) { return seen_[each]; });
        judge(toString(guess_));
    }
    void discard(const Judge& /*judge*/) override {}
    void leave() override {}

private:
    FermiRules rules_;
    bool remembers_;
    int& games_;
    std::map<Code, int> seen_;
    std::vector<Code> possible_;
    Code guess_;
};

} // namespace

TEST(Secrets, RememberingThemGainsNothing) {
    const FermiRules rules(RuleSet::Fermi, 2, 5);
    int games = 0;
    const auto totalOf = [&](bool remembers, std::uint64_t seed) {
        classroom::Sitting sitting{"", std::make_unique<Guesser>(rules, remembers, games)};
        const classroom::Searches searches = playSecrets(rules, seed, sitting);
        double total = 0;
        for (std::size_t index = 0; index < searches.guesses.size(); ++index) {
            EXPECT_EQ(searches.guesses[index].back(), rules.secrets()[index]);
            total += static_cast<double>(searches.guesses[index].size());
        }
        return total;
    };
    const double honest = totalOf(false, 1);
    EXPECT_EQ(games, 20) << "a bot with one strategy plays each secret once";
    constexpr int seeds = 60;
    double mean = 0;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        mean += totalOf(true, seed) / seeds;
    }
    // With each secret coming once, it would gain a quarter.
    EXPECT_GT(mean, 0.98 * honest);
}

} // namespace parlor::test
