/// @file
/// Rating every guess of a position at once.
#include <parlor/fermi/solver/bounds.hpp>

#include <parlor/fermi/solver/kernels.hpp>

#include <algorithm>
#include <bitset>
#include <climits>

namespace parlor::fermi::solver {

namespace {

/// What a kernel costs over some rows and columns, at so much for each row of a vector.
Work workOf(std::size_t rows, std::size_t columns, int weight) {
    constexpr std::size_t rowsToFinish = 6;
    return static_cast<Work>((rows + rowsToFinish) * (columns / AnswerTable::lanes)) * weight * 3 /
           2;
}

} // namespace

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

int Ratings::rate(const AnswerTable& table, const Node& node) {
    countParts(table, node, INT_MAX);
    return rateCounted(table);
}

std::vector<Choice> Ratings::thatMayFit(const AnswerTable& table, const Node& node) {
    if (rate(table, node) > node.mostTotal()) {
        return {};
    }
    std::vector<Choice> choices = below(node.mostTotal() + 1);
    if (node.guessesLeft == 3) {
        // Any secret beyond a part's first two guesses has raised the rating.
        std::erase_if(choices, [this](Choice choice) {
            return choice.total > base_ - savings_[choice.guess];
        });
    }
    return choices;
}

int Ratings::bound(const AnswerTable& table, const Node& node, int enough) {
    const auto size = static_cast<int>(node.position.size());
    const int least = countParts(table, node, size);
    // Only an obvious choice could beat a guess that tells all the secrets apart.
    if (reach_.branching == size) {
        return 2 * size;
    }
    return least < enough && crowded() ? rateCounted(table) : least;
}

int Ratings::countParts(const AnswerTable& table, const Node& node, int enough) {
    const Position position = node.position;
    columns_ = table.columns(node.fresh);
    ratings_.clear();
    starts_.resize(position.size());
    std::ranges::transform(position, starts_.begin(),
                           [&](SecretId secret) { return table.row(secret); });
    savings_.resize(AnswerTable::padded(columns_.size()));
    reach_.branching =
        kernels().countParts({starts_, savings_.size(), table.win()}, enough, savings_.data());

    work_ = workOf(starts_.size(), savings_.size(), table.win() < 16 ? 1 : table.win() / 10);

    // A part of n secrets takes at least 2n - 1 more guesses. With this guess that comes to three
    // for each secret less one for each part, and two fewer again if the guess can win.
    base_ = std::min(3 * static_cast<int>(position.size()), UINT16_MAX);
    reach_.saving = reach_.branching;
    for (const SecretId secret : position) {
        if (const GuessId guess = table.guessOf(secret); guess < savings_.size()) {
            savings_[guess] += 2;
            reach_.saving = std::max<int>(reach_.saving, savings_[guess]);
        }
    }
    return base_ - reach_.saving;
}

int Ratings::rateCounted(const AnswerTable& table) {
    ratings_.resize(savings_.size());
    std::ranges::transform(savings_, ratings_.begin(), [base = base_](std::uint8_t saving) {
        return static_cast<std::uint16_t>(base - saving);
    });
    if (crowded()) {
        kernels().addCrowding({starts_, ratings_.size(), table.win()},
                              mostFound(2, reach_.branching), mostFound(3, reach_.branching),
                              ratings_.data());
        work_ += workOf(starts_.size(), savings_.size(), 3 * ((table.win() + 13) / 14));
    }
    std::uint16_t least = UINT16_MAX;
    for (const std::uint16_t rating : std::span(ratings_).first(columns_.size())) {
        least = std::min(least, rating);
    }
    least_ = least;
    return least_;
}

GuessId Ratings::favourite() const {
    return *std::ranges::find(columns_, least_, [this](GuessId guess) { return ratings_[guess]; });
}

std::vector<Choice> Ratings::below(int limit) const {
    // Each guess is written and then perhaps written over, as a branch would be hard to predict.
    const auto kept =
        std::ranges::count_if(ratings_, [limit](std::uint16_t rating) { return rating < limit; });
    std::vector<Choice> choices(static_cast<std::size_t>(kept) + 1);
    std::size_t count = 0;
    for (const GuessId guess : columns_) {
        choices[count] = {guess, ratings_[guess]};
        count += ratings_[guess] < limit ? 1 : 0;
    }
    choices.resize(count);
    return choices;
}

} // namespace parlor::fermi::solver
