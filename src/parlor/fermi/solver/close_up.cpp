/// @file
/// Filling the small table, and reading parts out of it.
#include <parlor/fermi/solver/close_up.hpp>

#include <algorithm>
#include <bit>

namespace parlor::fermi::solver {
namespace {

/// The table pays where there is a guess to try for every so many secrets.
constexpr std::size_t secretsPerGuess = 8;

/// Calls a function with the place in the position of each secret of a part.
template <class Visit> void forEach(const Subset& part, Visit visit) {
    for (std::size_t word = 0; word < part.bits.size(); ++word) {
        for (std::uint64_t bits = part.bits[word]; bits != 0; bits &= bits - 1) {
            visit(64 * word + static_cast<std::size_t>(std::countr_zero(bits)));
        }
    }
}

} // namespace

bool CloseUp::suits(const AnswerTable& table, const Node& node, std::size_t guesses) {
    // An obvious choice takes up to three guesses, and must leave room for this one.
    return node.guessesLeft > 3 && table.win() <= mostParts &&
           node.position.size() <= std::min(Subset::most, guesses * secretsPerGuess);
}

CloseUp::CloseUp(const AnswerTable& table, Position position)
    : table_(table), position_(position), width_((position.size() + 63) / 64 * 64),
      worth_(FermiRules::maxLength * static_cast<std::size_t>(table.rules().symbols()) * width_),
      rows_(position.size() * width_ + AnswerTable::lanes) {
    for (std::size_t index = 0; index < position.size(); ++index) {
        const AnswerTable::Secret& secret = table.answering()[position[index]];
        matches_[index] = secret.matches;
        for (std::size_t plane = 0; plane * width_ < worth_.size(); ++plane) {
            worth_[plane * width_ + index] =
                secret.places[plane % FermiRules::maxLength][plane / FermiRules::maxLength];
        }
    }
    for (std::size_t column = 0; column < position.size(); ++column) {
        const Answers answers = answersTo(table.guessOf(position[column]));
        for (std::size_t row = 0; row < position.size(); ++row) {
            rows_[row * width_ + column] = answers[row];
        }
    }
}

CloseUp::Answers CloseUp::answersTo(GuessId guess) const {
    Answers answers;
    answers.fill(table_.win());
    const std::size_t bag = table_.bagOf(guess);
    for (std::size_t index = 0; index < position_.size(); ++index) {
        answers[index] = AnswerTable::lowestAnswers[matches_[index][bag]];
    }
    for (std::size_t place = 0; place < FermiRules::maxLength; ++place) {
        const std::size_t symbol = table_.guesses()[guess][place];
        const std::uint8_t* const worth =
            &worth_[(symbol * FermiRules::maxLength + place) * width_];
        for (std::size_t index = 0; index < width_; ++index) {
            answers[index] += worth[index];
        }
    }
    return answers;
}

std::span<Subset> CloseUp::divide(GuessId guess, std::span<Subset> parts) const {
    const Answers answers = answersTo(guess);
    return parts.first(
        kernels().split(std::span(answers).first(width_), table_.win(), parts.data()));
}

Knowledge CloseUp::glance(const Subset& part) const {
    const int perfect = 2 * part.size - 1;
    if (part.size <= 2) {
        return {perfect, true};
    }
    if (part.size > table_.branching() + 2) {
        return {perfect + 1};
    }
    std::array<const std::uint8_t*, mostParts + 2> starts;
    std::array<std::uint16_t, mostParts + 2> places;
    std::size_t size = 0;
    forEach(part, [&](std::size_t place) {
        places[size] = static_cast<std::uint16_t>(place);
        starts[size++] = &rows_[place * width_];
    });
    std::array<std::uint8_t, Subset::most> savings;
    const std::size_t first = places[0];
    kernels().countParts(std::span(starts).first(size), first, places[size - 1] + 1U, table_.win(),
                         savings.data());
    int most = 0;
    for (const std::size_t place : std::span(places).first(size)) {
        most = std::max<int>(most, savings[place - first]);
    }
    const int pairs = part.size + 1 - most;
    return {perfect + std::min(pairs, 1), pairs <= 1};
}

Position CloseUp::list(const Subset& part, std::span<SecretId> room) const {
    std::size_t size = 0;
    forEach(part, [&](std::size_t place) { room[size++] = position_[place]; });
    return room.first(size);
}

} // namespace parlor::fermi::solver
