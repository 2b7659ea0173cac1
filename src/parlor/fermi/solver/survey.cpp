/// @file
/// Choosing which bags to read, and what to score their guesses by.
#include <parlor/fermi/solver/survey.hpp>

#include <algorithm>
#include <climits>
#include <cstring>

namespace parlor::fermi::solver {
namespace {

/// Whether the symbols that a bag takes from a family are the family's lowest.
bool takesLowest(const Bag& bag, unsigned family) {
    const unsigned left = family & ~unsigned{bag.symbols};
    return (bag.symbols & family) <= (left & -left) - 1;
}

/// The order of sortChoices().
auto betterIn(const AnswerTable& table) {
    return [&table](Choice one, Choice other) {
        return one.total != other.total ? one.total < other.total
                                        : table.rankOf(one.guess) < table.rankOf(other.guess);
    };
}

} // namespace

Survey::Survey(const AnswerTable& table, const Node& node, Progress& progress)
    : table_(table), node_(node), progress_(progress),
      size_(static_cast<int>(node.position.size())) {
    unsigned absent = (1U << table.rules().symbols()) - 1;
    for (const SecretId secret : node.position) {
        absent &= ~unsigned{table.symbolsOf(table.guessOf(secret))};
    }
    absent_ = static_cast<SymbolSet>(absent);
    const int saving = mostSaving();
    reach_ = {saving, std::min(saving, table.branching())};
}

int Survey::bound(int enough) {
    const int least = 3 * size_ - reach_.saving;
    // In a smaller position, some guess nearly always avoids any crowded part.
    return least < enough && 2 * size_ > 5 * reach_.saving ? favourite().total : least;
}

Choice Survey::favourite() {
    Choice choice = best(ratingScale(), 1, [](GuessId /*guess*/) { return true; }).front();
    choice.total += 3 * size_;
    return choice;
}

std::vector<Choice> Survey::ratedBelow(int limit) {
    const int base = 3 * size_;
    std::vector<Choice> choices = below(ratingScale(), limit - base);
    for (Choice& choice : choices) {
        choice.total += base;
    }
    return choices;
}

std::vector<Choice> Survey::thatMayFit() {
    if (node_.guessesLeft > 3) {
        return ratedBelow(node_.mostTotal() + 1);
    }
    // Two guesses find no more secrets than the first of them saves. Any excess outweighs that.
    const auto most = static_cast<std::uint16_t>(
        node_.guessesLeft == 3 ? std::min(reach_.saving, reach_.branching + 1) : 1);
    return below({.perSaving = 1, .perExcess = UINT8_MAX + 1, .knees = {&most, 1}}, 0);
}

// Each further secret in a part costs about a quarter of a guess more whenever the part doubles.
// This is the entropy of the answer, in effect, with a reward for parts of one and for a chance to
// win, which matter as the end comes near.
std::vector<Choice> Survey::mostPromising(std::size_t count, const Symmetries& symmetries) {
    std::vector<std::uint16_t> doublings;
    for (int knee = 2; knee < size_; knee *= 2) {
        doublings.push_back(static_cast<std::uint16_t>(knee));
    }
    return best({.perSaving = 4, .perExcess = 1, .knees = doublings}, count,
                [&](GuessId guess) { return symmetries.isLowest(table_.guesses()[guess]); });
}

// This adds up Reach::bound() over a guess's parts. With the guess itself, that comes to three for
// each secret less the guess's saving, and one more for each secret beyond either knee of its part.
Scale Survey::ratingScale() {
    knees_ = {static_cast<std::uint16_t>(reach_.saving - 1), mostFound(3, reach_.branching)};
    return {.perSaving = 1,
            .perExcess = 1,
            .knees = std::span(knees_).first(size_ > knees_[1] ? 2 : 1)};
}

bool Survey::matters(const Bag& bag) const {
    // Absent symbols all earn Nano, so where guesses may repeat, the lowest serves for all.
    return takesLowest(bag, node_.fresh) &&
           (table_.rules().guessesRepeat() ? (bag.symbols & absent_ & (absent_ - 1)) == 0
                                           : takesLowest(bag, absent_));
}

int Survey::mostSaving() {
    const std::span<const Bag> bags = table_.bags();
    std::array<std::uint8_t, mostBags> hopes;
    pay(bags.size(), 1);
    const int highest = kernels().hopeFor(table_, node_.position, hopes.data());
    int most = 0;
    // Only an obvious choice could save more than one for each secret.
    for (int hope = highest; std::min(hope, size_) > most; --hope) {
        for (std::size_t index = 0; std::min(hope, size_) > most; ++index) {
            const void* found = std::memchr(hopes.data() + index, hope, bags.size() - index);
            if (found == nullptr) {
                break;
            }
            index = static_cast<std::size_t>(static_cast<const std::uint8_t*>(found) - &hopes[0]);
            if (matters(bags[index])) {
                // The kernel makes a pass for each sixteen answers.
                pay(bags[index].size(), 3 + table_.win() / 16);
                most = std::max(most, kernels().mostSaving(table_, node_.position, index));
            }
        }
    }
    return most;
}

std::vector<Choice> Survey::below(const Scale& scale, int limit) {
    std::array<int, mostBags> room;
    const std::span<const int> floors = scoreBags(scale, room);
    std::array<int, mostInBag> scores;
    std::vector<Choice> choices;
    for (std::size_t index = 0; index < floors.size(); ++index) {
        if (const Bag& bag = table_.bags()[index]; floors[index] < limit && matters(bag)) {
            // Each guess is written and then perhaps written over, as a branch is hard to predict.
            std::array<Choice, mostInBag> kept;
            std::size_t count = 0;
            GuessId guess = bag.first;
            for (const int score : scoreGuesses(scale, index, scores)) {
                kept[count] = {guess++, score};
                count += score < limit ? 1 : 0;
            }
            choices.insert(choices.end(), kept.data(), kept.data() + count);
        }
    }
    return choices;
}

template <class Wanted>
std::vector<Choice> Survey::best(const Scale& scale, std::size_t count, Wanted wanted) {
    std::array<int, mostBags> room;
    const std::span<const int> floors = scoreBags(scale, room);
    const auto better = betterIn(table_);
    std::vector<Choice> heap; // The worst is on top.
    int worst = INT_MAX;
    const auto take = [&](std::size_t bag) {
        std::array<int, mostInBag> scores;
        GuessId guess = table_.bags()[bag].first;
        for (const int score : scoreGuesses(scale, bag, scores)) {
            const Choice choice{guess++, score};
            if (score > worst || (score == worst && !better(choice, heap.front())) ||
                !wanted(choice.guess)) {
                continue;
            }
            if (heap.size() == count) {
                std::ranges::pop_heap(heap, better);
                heap.pop_back();
            }
            heap.push_back(choice);
            std::ranges::push_heap(heap, better);
            worst = heap.size() == count ? heap.front().total : worst;
        }
    };
    // The likeliest bag sets a standard that rules out most others, and the rest go best first.
    std::size_t likeliest = 0;
    for (std::size_t index = 0; index < floors.size(); ++index) {
        likeliest =
            floors[index] < floors[likeliest] && matters(table_.bags()[index]) ? index : likeliest;
    }
    take(likeliest);
    std::vector<std::pair<int, std::size_t>> others;
    for (std::size_t index = 0; index < floors.size(); ++index) {
        if (floors[index] <= worst && index != likeliest && matters(table_.bags()[index])) {
            others.emplace_back(floors[index], index);
        }
    }
    std::ranges::sort(others);
    for (const auto& [floor, index] : others) {
        if (floor <= worst) {
            take(index);
        }
    }
    std::ranges::sort_heap(heap, better);
    return heap;
}

std::span<const int> Survey::scoreBags(const Scale& scale, std::span<int, mostBags> room) {
    pay(table_.bags().size(), 2);
    kernels().scoreBags(table_, node_.position, scale, room.data());
    return room.first(table_.bags().size());
}

std::span<const int> Survey::scoreGuesses(const Scale& scale, std::size_t bag,
                                          std::span<int, mostInBag> room) {
    const std::size_t count = table_.bags()[bag].size();
    // Working the answers out costs two, and so does each pass that counts some of them.
    pay(count, 2 + 2 * (1 + table_.win() / 15));
    kernels().scoreGuesses(table_, node_.position, bag, scale, room.data());
    return room.first(count);
}

void Survey::pay(std::size_t count, int weight) {
    constexpr int secretsToFinish = 8;
    const auto vectors = static_cast<Work>(AnswerTable::padded(count) / AnswerTable::lanes);
    progress_.spend((size_ + secretsToFinish) * vectors * weight);
}

void sortChoices(const AnswerTable& table, std::vector<Choice>& choices) {
    std::ranges::sort(choices, betterIn(table));
}

} // namespace parlor::fermi::solver
