#include <parlor/fermi/locks/secret_set.hpp>

#include <algorithm>
#include <bit>

namespace parlor::fermi::locks {

SecretSet& SecretSet::operator&=(const SecretSet& other) {
    for (std::size_t index = 0; index < words_.size(); ++index) {
        words_[index] &= other.words_[index];
    }
    return *this;
}

bool SecretSet::within(const SecretSet& other) const {
    return std::ranges::equal(words_, other.words_, [](std::uint64_t mine, std::uint64_t theirs) {
        return (mine & ~theirs) == 0;
    });
}

std::size_t SecretSet::size() const {
    std::size_t count = 0;
    for (const std::uint64_t word : words_) {
        count += static_cast<std::size_t>(std::popcount(word));
    }
    return count;
}

Space::Space(const FermiRules& rules)
    : rules_(rules), secrets_(solver::allSecrets(rules)), all_(secrets_.size()) {
    using enum Fact::Kind;
    for (const Fact::Kind kind : {NotAt, Out, In, At}) {
        for (int place = 0; place < (kind == At || kind == NotAt ? rules.length() : 1); ++place) {
            for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); ++digit) {
                facts_.push_back({kind, digit, place});
            }
        }
    }
    sets_.assign(facts_.size(), all_);
    for (std::size_t index = 0; index < secrets_.size(); ++index) {
        all_.add(index);
        for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); ++digit) {
            bool present = false;
            for (int place = 0; place < rules.length(); ++place) {
                const bool here =
                    secrets_[index][static_cast<std::size_t>(place)] == digit - rules.lowestDigit();
                sets_[indexOf({here ? At : NotAt, digit, place})].add(index);
                present |= here;
            }
            sets_[indexOf({present ? In : Out, digit})].add(index);
        }
    }
}

SecretSet Space::where(const Facts& facts) const {
    SecretSet secrets = all_;
    for (const Fact& fact : facts) {
        secrets &= where(fact);
    }
    return secrets;
}

ClueSet Space::fitting(const Turn& clue) const {
    const solver::Symbols guess = solver::toSymbols(rules_, clue.guess);
    const std::uint8_t answer = solver::answerNumber(rules_, clue.answer);
    SecretSet secrets(secrets_.size());
    for (std::size_t index = 0; index < secrets_.size(); ++index) {
        if (solver::score(rules_, secrets_[index], guess) == answer) {
            secrets.add(index);
        }
    }
    return {clue.guess, secrets};
}

Facts Space::factsOf(const SecretSet& secrets) const {
    Facts found;
    std::ranges::copy_if(facts_, std::back_inserter(found),
                         [&](const Fact& fact) { return secrets.within(where(fact)); });
    return found;
}

std::vector<Code> Space::placesOf(const SecretSet& secrets) const {
    std::vector<Code> places(static_cast<std::size_t>(rules_.length()));
    for (const Fact& fact : facts_) {
        if (fact.kind == Fact::Kind::NotAt && !secrets.within(where(fact))) {
            places[static_cast<std::size_t>(fact.place)].push_back(fact.digit);
        }
    }
    return places;
}

std::vector<Code> Space::list(const SecretSet& secrets, std::size_t most) const {
    std::vector<Code> codes;
    for (std::size_t index = 0; index < secrets_.size() && codes.size() < most; ++index) {
        if (secrets.has(index)) {
            codes.push_back(solver::toCode(rules_, secrets_[index]));
        }
    }
    return codes;
}

std::size_t Space::indexOf(const Fact& fact) const {
    // One row of digits for each place of NotAt, one each for Out and In, and then those of At.
    const int row = fact.kind == Fact::Kind::NotAt
                        ? fact.place
                        : rules_.length() + static_cast<int>(fact.kind) - 1 + fact.place;
    return static_cast<std::size_t>(row * rules_.symbols() + fact.digit - rules_.lowestDigit());
}

std::vector<std::vector<std::size_t>> choices(std::size_t count, std::size_t chosen) {
    if (chosen == 0) {
        return {{}};
    }
    std::vector<std::vector<std::size_t>> all;
    for (std::size_t last = chosen - 1; last < count; ++last) {
        for (std::vector<std::size_t>& others : choices(last, chosen - 1)) {
            all.emplace_back(std::move(others)).push_back(last);
        }
    }
    return all;
}

} // namespace parlor::fermi::locks
