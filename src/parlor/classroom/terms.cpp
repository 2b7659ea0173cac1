#include <parlor/classroom/terms.hpp>

#include <parlor/classroom/breach.hpp>

namespace parlor::classroom {

std::optional<std::chrono::milliseconds> paceOf(const Brief& brief) {
    const std::chrono::milliseconds pace(brief.game == records::GameKind::Fermi ? fermiPace
                                                                                : roshamboPace);
    return brief.form == Brief::Form::Bot ? std::optional(pace) : std::nullopt;
}

void TimeSheet::charge(std::chrono::nanoseconds took, bool first) {
    using std::chrono::nanoseconds;
    if (!terms_.pace || (first && starts_ == 1)) {
        return;
    }
    overrun_ += first ? std::max(took - terms_.timeout, nanoseconds()) : took - *terms_.pace;
    if (overrun_ > std::max<nanoseconds>(5 * terms_.timeout, std::chrono::seconds(10))) {
        throw Breach{Fault::Slow, {}, static_cast<int>(terms_.pace->count())};
    }
}

} // namespace parlor::classroom
