#include <parlor/app/fermi/draft.hpp>

#include <algorithm>

namespace parlor::app {

Draft::Draft(const FermiRules& rules, const Code& digits)
    : rules_(rules), slots_(digits.begin(), digits.end()), cursor_(digits.size()) {
    slots_.resize(static_cast<std::size_t>(rules.length()));
}

void Draft::put(int digit) {
    rules_.checkDigit(digit);
    if (cursor_ == slots_.size()) {
        Code longer = code();
        longer.push_back(digit);
        rules_.checkGuess(longer); // Refuses it, with the reason.
    }
    slots_.at(cursor_) = digit;
    for (std::size_t ahead = 1; ahead < slots_.size(); ++ahead) {
        if (const std::size_t next = (cursor_ + ahead) % slots_.size(); !slots_[next]) {
            cursor_ = next;
            return;
        }
    }
    cursor_ = slots_.size();
}

void Draft::erase() {
    for (std::size_t place = std::min(cursor_ + 1, slots_.size()); place-- > 0;) {
        if (slots_[place]) {
            slots_[cursor_ = place].reset();
            return;
        }
    }
}

Code Draft::code() const {
    Code code;
    for (const auto& digit : slots_) {
        if (digit) {
            code.push_back(*digit);
        }
    }
    return code;
}

} // namespace parlor::app
