#include <parlor/fermi/solver/partition.hpp>

#include <parlor/fermi/solver/sort_few.hpp>

#include <algorithm>
#include <utility>

namespace parlor::fermi::solver {

void Partition::divide(const AnswerTable& table, Position position, GuessId guess) {
    // A counting sort, which keeps each part in ascending order.
    std::array<std::uint16_t, 256> next;
    std::fill_n(next.begin(), table.win() + 1, 0);
    answers_.resize(position.size());
    std::ranges::transform(position, answers_.begin(), table.answersTo(guess));
    for (const std::uint8_t answer : answers_) {
        ++next[answer];
    }
    secrets_.resize(position.size());
    parts_.clear();
    std::uint16_t start = 0;
    for (std::size_t answer = 0; answer <= table.win(); ++answer) {
        const std::uint16_t size = std::exchange(next[answer], start);
        if (size > 0 && answer != table.win()) {
            parts_.emplace_back(secrets_.data() + start, size);
        }
        start = static_cast<std::uint16_t>(start + size);
    }
    for (std::size_t index = 0; index < position.size(); ++index) {
        secrets_[next[answers_[index]]++] = position[index];
    }
    sortFew(parts_, [](Position part) { return part.size(); });
}

} // namespace parlor::fermi::solver
