/// @file
/// Predicts the rival's move from the last few moves of each side.
#pragma once
#include <array>
#include <unordered_map>
#include <vector>

namespace bot {

struct Throw {
    unsigned mine, theirs;
};

class Predictor {
public:
    Predictor(unsigned mine, unsigned theirs) : mine_(mine), theirs_(theirs) {}

    /// Takes in the last throw, and plans a reply to the next.
    void update(const std::vector<Throw>& history) {
        const unsigned actual = history.back().theirs;
        score = 0.97f * score + (reply == (actual + 1) % 3) - (reply == (actual + 2) % 3);
        for (float& count : seen_[key_]) {
            count *= 0.95f;
        }
        ++seen_[key_][actual];
        key_ = 1;
        for (unsigned age = 0; age < 4 && age < history.size(); ++age) {
            const Throw past = history.rbegin()[age];
            key_ = key_ * 9 + (age < mine_ ? past.mine * 3 : 0) + (age < theirs_ ? past.theirs : 0);
        }
        const auto& next = seen_[key_];
        const auto gain = [&](unsigned move) {
            return next[(move + 2) % 3] - next[(move + 1) % 3];
        };
        for (unsigned move = 0; move < 3; ++move) {
            reply = gain(move) > gain(reply) ? move : reply;
        }
    }

    unsigned reply = 0;
    float score = 0;

private:
    unsigned mine_, theirs_, key_ = 0;
    std::unordered_map<unsigned, std::array<float, 3>> seen_;
};

} // namespace bot
