#include <parlor/app/fermi/assist_session.hpp>

#include <parlor/core/message.hpp>
#include <parlor/fermi/solver/coach.hpp>

#include <algorithm>

namespace parlor::app {

void AssistSession::enter(std::size_t index, Turn turn) {
    rules_.checkGuess(turn.guess);
    if (!rules_.positional()) {
        std::ranges::sort(turn.answer);
    }
    turns_.resize(std::max(turns_.size(), index + 1));
    turns_[index] = std::move(turn);
    check();
}

void AssistSession::undo() {
    if (turns_.empty()) {
        throw InvalidArgumentException(msg("There is no turn to undo."));
    }
    turns_.pop_back();
    check();
}

bool AssistSession::solved() const {
    return suspects_.empty() &&
           std::ranges::any_of(turns_, [](const Turn& turn) { return isWin(turn.answer); });
}

void AssistSession::check() {
    const bool agree = fermi::solver::consistent(rules_, turns_);
    suspects_ = agree ? std::vector<std::size_t>() : fermi::solver::suspects(rules_, turns_);
    several_ = !agree && suspects_.empty();
    while (several_ && suspects_.size() < turns_.size()) {
        suspects_.push_back(suspects_.size());
    }
}

} // namespace parlor::app
