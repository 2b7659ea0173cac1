#include <parlor/fermi/solver/bounds.hpp>

#include <parlor/fermi/solver/kernels.hpp>

#include <algorithm>
#include <bitset>

namespace parlor::fermi::solver {

int sizeBound(std::size_t size, int branching) {
    int total = 0;
    int found = 1;
    // Each guess in turn is paid for by every secret that has not been found yet.
    for (auto left = static_cast<int>(size); left > 0; found *= branching) {
        total += left;
        left -= found;
    }
    return total;
}

std::uint16_t mostFound(int guesses, int branching) {
    int most = 0;
    for (int guess = 0; guess < guesses && most < UINT16_MAX; ++guess) {
        most = 1 + most * branching;
    }
    return static_cast<std::uint16_t>(std::min(most, int{UINT16_MAX}));
}

std::optional<Choice> obviousChoice(const AnswerTable& table, Position position) {
    std::optional<Choice> best;
    if (position.size() > table.win() + 2U) {
        return best;
    }
    const int perfect = 2 * static_cast<int>(position.size()) - 1;
    for (const SecretId candidate : position) {
        const GuessId guess = table.guessOf(candidate);
        const int allowed = best ? 0 : 1;
        std::bitset<256> seen;
        int pairs = 0;
        for (auto secret = position.begin(); secret != position.end() && pairs <= allowed;
             ++secret) {
            const std::uint8_t answer = table.row(*secret)[guess];
            pairs += seen[answer] ? 1 : 0;
            seen[answer] = true;
        }
        if (pairs <= allowed) {
            best = {guess, perfect + pairs};
        }
        if (pairs == 0) {
            break;
        }
    }
    return best;
}

int Ratings::rate(const AnswerTable& table, Position position, int enough) {
    static const Kernels kernels = supportedKernels().front();
    if (capacity_ < table.width()) {
        capacity_ = table.width();
        storage_ = std::make_unique_for_overwrite<std::uint16_t[]>(capacity_);
    }
    ratings_ = {storage_.get(), table.guesses().size()};

    // A part of n secrets takes at least 2n - 1 more guesses. With this guess that comes to three
    // for each secret less one for each part, and two fewer again if the guess can win.
    const auto base =
        static_cast<std::uint16_t>(std::min<std::size_t>(3 * position.size(), UINT16_MAX));
    least_ = kernels.rateByParts(table, position, base, ratings_.data());
    branching_ = base - least_;
    for (const SecretId secret : position) {
        std::uint16_t& rating = ratings_[table.guessOf(secret)];
        rating = static_cast<std::uint16_t>(rating - 2);
        least_ = std::min<int>(least_, rating);
    }
    // In a smaller position, some guess nearly always avoids any crowded part.
    if (least_ < enough && static_cast<int>(position.size()) > 3 * branching_) {
        least_ = kernels.rateByCrowding(table, position, mostFound(2, branching_),
                                        mostFound(3, branching_), ratings_.data());
    }
    return least_;
}

GuessId Ratings::favourite() const {
    return static_cast<GuessId>(std::ranges::find(ratings_, least_) - ratings_.begin());
}

std::vector<Choice> Ratings::below(int limit) const {
    std::vector<Choice> choices;
    for (GuessId guess = 0; guess < ratings_.size(); ++guess) {
        if (ratings_[guess] < limit) {
            choices.push_back({guess, ratings_[guess]});
        }
    }
    std::ranges::stable_sort(choices, {}, &Choice::total);
    return choices;
}

} // namespace parlor::fermi::solver
