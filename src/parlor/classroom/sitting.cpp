#include <parlor/classroom/sitting.hpp>

#include <algorithm>

namespace parlor::classroom {

void Log::write(std::string_view text) {
    if (room_ == 0) {
        return;
    }
    text_ += text.substr(0, room_);
    room_ -= std::min(room_, text.size());
    text_ += room_ == 0 ? "\n[The log is full, and the rest is left out.]\n" : "";
}

void Conduct::afterGame(const std::optional<Breach>& breach, bool nearTheEnd) {
    inARow_ = breach && !nearTheEnd ? inARow_ + 1 : 0;
    if (!breach || withdrawal) {
        return;
    }
    if (breach->fault == Fault::Late) {
        timeouts_ += breach->first ? mostTimeouts : 1;
    }
    if (timeouts_ >= mostTimeouts || inARow_ >= mostInARow || breach->fault == Fault::Slow) {
        withdrawal = Breach{Fault::Withdrawn};
    }
}

} // namespace parlor::classroom
