/// @file
/// Finding a position's symmetries from how often each symbol stands at each place.
#include <parlor/fermi/solver/symmetry.hpp>

#include <parlor/fermi/solver/sort_few.hpp>

#include <algorithm>
#include <bit>
#include <climits>
#include <numeric>

namespace parlor::fermi::solver {
namespace {

/// Each symbol's profile in a position.
std::array<Profile, FermiRules::maxSymbols> profilesOf(const AnswerTable& table,
                                                       Position position) {
    std::array<Profile, FermiRules::maxSymbols> profiles{};
    for (const SecretId secret : position) {
        for (std::size_t place = 0; place < static_cast<std::size_t>(table.rules().length());
             ++place) {
            ++profiles[table.secrets()[secret][place]][place];
        }
    }
    return profiles;
}

/// The number of the guess that a mapping turns a secret into.
GuessId imageOf(const AnswerTable& table, const Mapping& mapping, SecretId secret) {
    const Symbols& code = table.secrets()[secret];
    return table.guessIdOf(
        [&](std::size_t place) { return mapping.symbols[code[mapping.places[place]]]; });
}

/// For each place, a figure that does not depend on names, and seldom ties by chance.
std::array<std::uint64_t, FermiRules::maxLength>
weightsOf(const std::array<Profile, FermiRules::maxSymbols>& profiles) {
    std::array<std::uint64_t, FermiRules::maxLength> weights{};
    for (const Profile& profile : profiles) {
        const std::uint64_t uses = std::accumulate(profile.begin(), profile.end(), 0U);
        for (std::size_t place = 0; place < weights.size(); ++place) {
            weights[place] += uses * profile[place] * profile[place];
        }
    }
    return weights;
}

} // namespace

Symbols Mapping::image(const Symbols& code, std::size_t length) const {
    Symbols mapped{};
    for (std::size_t place = 0; place < length; ++place) {
        mapped[place] = symbols[code[places[place]]];
    }
    return mapped;
}

Symmetries::Symmetries(const AnswerTable& table, Position position)
    : table_(table), position_(position), length_(static_cast<std::size_t>(table.rules().length())),
      symbols_(static_cast<std::uint8_t>(table.rules().symbols())),
      profiles_(profilesOf(table, position)) {
    findFamilies();
    findReorderings();
}

bool Symmetries::isLowest(const Symbols& guess) const {
    return !(kin_ && renamesBelow(guess, guess)) &&
           std::ranges::none_of(reorderings_, [&](const Mapping& mapping) {
               return renamesBelow(mapping.image(guess, length_), guess);
           });
}

bool Symmetries::renamesBelow(const Symbols& code, const Symbols& bar) const {
    unsigned spare = UINT_MAX;
    for (std::size_t place = 0; place < length_; ++place) {
        int name = std::countr_zero(families_[code[place]] & spare);
        // So far the names have matched the bar's, so a repeated symbol finds its own there.
        for (std::size_t earlier = 0; earlier < place; ++earlier) {
            name = code[earlier] == code[place] ? bar[earlier] : name;
        }
        if (name != bar[place]) {
            return name < bar[place];
        }
        spare &= ~(1U << bar[place]) | reusable_;
    }
    return false;
}

bool Symmetries::holds(const Mapping& mapping) {
    if (possible_.empty()) {
        possible_.resize(table_.guesses().size());
        for (const SecretId secret : position_) {
            possible_[table_.guessOf(secret)] = true;
        }
    }
    return std::ranges::all_of(
        position_, [&](SecretId secret) { return possible_[imageOf(table_, mapping, secret)]; });
}

void Symmetries::findFamilies() {
    for (std::uint8_t first = 0; first < symbols_; ++first) {
        if (families_[first] != 0) {
            continue;
        }
        const bool absent = profiles_[first] == Profile{};
        unsigned family = 1U << first;
        for (std::uint8_t second = first + 1; second < symbols_; ++second) {
            Mapping swap;
            std::swap(swap.symbols[first], swap.symbols[second]);
            if (profiles_[first] == profiles_[second] && (absent || holds(swap))) {
                family |= 1U << second;
                kin_ = true;
            }
        }
        for (unsigned left = family; left != 0; left &= left - 1) {
            families_[static_cast<std::size_t>(std::countr_zero(left))] = family;
        }
        // Symbols that are in no secret all earn Nano, so where guesses may repeat, one serves for
        // all.
        reusable_ |= absent && table_.rules().guessesRepeat() ? family : 0;
    }
}

void Symmetries::findReorderings() {
    const auto weights = weightsOf(profiles_);
    Mapping mapping;
    const auto places = std::span(mapping.places).first(length_);
    const auto weightOf = [&](std::uint8_t place) { return weights[place]; };
    while (std::ranges::next_permutation(places).found) {
        if (std::ranges::equal(places, std::span(weights).first(length_), {}, weightOf) &&
            matchProfiles(mapping) && holds(mapping)) {
            reorderings_.push_back(mapping);
        }
    }
}

bool Symmetries::matchProfiles(Mapping& mapping) const {
    std::array<bool, FermiRules::maxSymbols> taken{};
    for (std::size_t symbol = 0; symbol < symbols_; ++symbol) {
        Profile moved{};
        for (std::size_t place = 0; place < length_; ++place) {
            moved[place] = profiles_[symbol][mapping.places[place]];
        }
        std::uint8_t match = 0;
        while (match < symbols_ && (taken[match] || profiles_[match] != moved)) {
            ++match;
        }
        if (match == symbols_) {
            return false;
        }
        taken[match] = true;
        mapping.symbols[symbol] = match;
    }
    return true;
}

void dropEquivalent(const AnswerTable& table, Position position, std::vector<Choice>& choices) {
    const Symmetries symmetries(table, position);
    std::erase_if(choices, [&](const Choice& choice) {
        return !symmetries.isLowest(table.guesses()[choice.guess]);
    });
}

std::vector<GuessId> standardForm(const AnswerTable& table, Position position) {
    const auto length = static_cast<std::size_t>(table.rules().length());
    const auto symbols = static_cast<std::uint8_t>(table.rules().symbols());
    auto profiles = profilesOf(table, position);
    const auto weights = weightsOf(profiles);
    Mapping mapping;
    sortFew(std::span(mapping.places).first(length),
            [&](std::uint8_t place) { return weights[place]; });
    for (Profile& profile : profiles) {
        const Profile before = profile;
        std::ranges::transform(mapping.places, profile.begin(),
                               [&](std::uint8_t place) { return before[place]; });
    }
    auto ranked = Mapping().symbols;
    sortFew(std::span(ranked).first(symbols),
            [&](std::uint8_t symbol) { return profiles[symbol]; });
    for (std::uint8_t rank = 0; rank < symbols; ++rank) {
        mapping.symbols[ranked[rank]] = rank;
    }

    std::vector<GuessId> form(position.size());
    std::ranges::transform(position, form.begin(),
                           [&](SecretId secret) { return imageOf(table, mapping, secret); });
    std::ranges::sort(form);
    return form;
}

} // namespace parlor::fermi::solver
