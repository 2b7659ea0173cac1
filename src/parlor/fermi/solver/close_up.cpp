/// @file
/// Filling the small table, and reading parts out of it.
#include <parlor/fermi/solver/close_up.hpp>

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
    : table_(table), position_(position), rows_(position.size()) {
    std::array<GuessId, Subset::most> columns;
    std::ranges::transform(position, columns.begin(),
                           [&](SecretId secret) { return table.guessOf(secret); });
    for (std::size_t index = 0; index < position.size(); ++index) {
        std::ranges::transform(
            std::span(columns).first(position.size()), rows_[index].answers.begin(),
            [row = table.row(position[index])](GuessId guess) { return row[guess]; });
    }
}

std::span<Subset> CloseUp::divide(GuessId guess, std::span<Subset> parts) const {
    Row column;
    column.answers.fill(table_.win());
    std::ranges::transform(position_, column.answers.begin(),
                           [&](SecretId secret) { return table_.row(secret)[guess]; });
    return parts.first(kernels().split(column.answers.data(), table_.win(), parts.data()));
}

Knowledge CloseUp::glance(const Subset& part) const {
    const int perfect = 2 * part.size - 1;
    if (part.size <= 2) {
        return {perfect, true};
    }
    if (part.size > table_.win() + 2) {
        return {perfect + 1};
    }
    std::array<const std::uint8_t*, mostParts + 2> starts;
    std::array<std::uint8_t, mostParts + 2> places;
    std::size_t size = 0;
    forEach(part, [&](std::size_t place) {
        places[size] = static_cast<std::uint8_t>(place);
        starts[size++] = rows_[place].answers.data();
    });
    std::array<std::uint8_t, Subset::most> counts;
    kernels().countParts(
        {std::span(starts).first(size), AnswerTable::padded(places[size - 1] + 1U), table_.win()},
        UINT8_MAX, counts.data());
    int most = 0;
    for (const std::uint8_t place : std::span(places).first(size)) {
        most = std::max<int>(most, counts[place]);
    }
    const int pairs = part.size - 1 - most;
    return {perfect + std::min(pairs, 1), pairs <= 1};
}

Position CloseUp::list(const Subset& part, std::span<SecretId> room) const {
    std::size_t size = 0;
    forEach(part, [&](std::size_t place) { room[size++] = position_[place]; });
    return room.first(size);
}

} // namespace parlor::fermi::solver
