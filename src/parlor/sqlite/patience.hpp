/// @file
/// Waiting for another program that has the file.
#pragma once

#include <parlor/core/message.hpp>

#include <chrono>
#include <functional>
#include <thread>

namespace parlor::sqlite {

/// How long to wait, and whom to tell.
class Patience {
public:
    using Tell = std::function<void(const Message&)>;

    /// Takes someone to tell once a wait has lasted a second.
    explicit Patience(Tell tell = {}, std::chrono::seconds limit = std::chrono::seconds(20))
        : tell_(std::move(tell)), limit_(limit) {}

    /// Pauses after a failed try, counted from 0, and says whether to try again.
    bool pause(int tries) {
        const auto now = std::chrono::steady_clock::now();
        if (tries == 0) {
            began_ = now;
            told_ = false;
        }
        if (tell_ && !told_ && now - began_ >= std::chrono::seconds(1)) {
            told_ = true;
            tell_(msg("Waiting for another program that is using the saved games…"));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        return now - began_ < limit_;
    }

private:
    Tell tell_;
    std::chrono::seconds limit_;
    std::chrono::steady_clock::time_point began_;
    bool told_ = false;
};

} // namespace parlor::sqlite
