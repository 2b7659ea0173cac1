/// @file
/// Filling the table, and dividing positions by it.
#include <parlor/fermi/solver/answer_table.hpp>

#include <algorithm>
#include <utility>

namespace parlor::fermi::solver {
namespace {

/// A number of columns, rounded up to whole vectors.
std::size_t padded(std::size_t guesses) {
    return (guesses + AnswerTable::lanes - 1) / AnswerTable::lanes * AnswerTable::lanes;
}

} // namespace

AnswerTable::AnswerTable(const FermiRules& rules, Codes secrets)
    : rules_(rules), secrets_(std::move(secrets)), guesses_(allGuesses(rules)),
      win_(winningAnswer(rules)), width_(padded(guesses_.size())),
      columnOf_(keyOf(guesses_.back()) + 1),
      cells_(std::make_unique_for_overwrite<Block[]>(secrets_.size() * width_ / lanes)) {
    for (GuessId guess = 0; guess < guesses_.size(); ++guess) {
        columnOf_[keyOf(guesses_[guess])] = guess;
    }
    BulkScorer scorer(rules, guesses_);
    for (const Symbols& secret : secrets_) {
        scorer.scoreAll(secret,
                        {cells_.get()->answers.data() + everything_.size() * width_, width_});
        everything_.push_back(static_cast<SecretId>(everything_.size()));
        guessOf_.push_back(guessId(secret));
    }
}

std::size_t AnswerTable::bytesFor(const FermiRules& rules, std::size_t secrets) {
    std::size_t guesses = 1;
    for (int place = 0; place < rules.length(); ++place) {
        guesses *= static_cast<std::size_t>(rules.symbols() - (rules.guessesRepeat() ? 0 : place));
    }
    return secrets * padded(guesses);
}

std::size_t AnswerTable::keyOf(const Symbols& code) const {
    std::size_t key = 0;
    for (const std::uint8_t symbol :
         std::span(code).first(static_cast<std::size_t>(rules_.length()))) {
        key = key * static_cast<std::size_t>(rules_.symbols()) + symbol;
    }
    return key;
}

void Partition::divide(const AnswerTable& table, Position position, GuessId guess) {
    // A counting sort, which keeps each part in ascending order.
    std::array<std::uint16_t, 256> next;
    std::fill_n(next.begin(), table.win() + 1, 0);
    for (const SecretId secret : position) {
        ++next[table.row(secret)[guess]];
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
    for (const SecretId secret : position) {
        secrets_[next[table.row(secret)[guess]]++] = secret;
    }
    std::ranges::sort(parts_, {}, &Position::size);
}

} // namespace parlor::fermi::solver
