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

/// How many secrets have one symbol at each place.
using Profile = std::array<std::uint16_t, FermiRules::maxLength>;

/// A symbol for each symbol.
using Names = std::array<std::uint8_t, FermiRules::maxSymbols>;

constexpr Names unchanged{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};

/// A reordering of places and a renaming of symbols.
struct Mapping {
    Symbols places{0, 1, 2, 3, 4};
    Names symbols = unchanged;
};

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

/// The guess that a mapping turns a code into.
Symbols image(const Mapping& mapping, const Symbols& code, std::size_t length) {
    Symbols mapped{};
    for (std::size_t place = 0; place < length; ++place) {
        mapped[place] = mapping.symbols[code[mapping.places[place]]];
    }
    return mapped;
}

/// The column of the guess that a mapping turns a secret into.
GuessId imageOf(const AnswerTable& table, const Mapping& mapping, SecretId secret) {
    const Symbols& code = table.secrets()[secret];
    return table.guessIdOf(
        [&](std::size_t place) { return mapping.symbols[code[mapping.places[place]]]; });
}

/// The mappings that carry one position to itself. Symbols that can change names freely form a
/// family; any other mapping reorders the places.
class Symmetries {
public:
    /// Finds a position's families and reorderings; the table must outlive this.
    Symmetries(const AnswerTable& table, Position position)
        : table_(table), position_(position),
          length_(static_cast<std::size_t>(table.rules().length())),
          symbols_(static_cast<std::uint8_t>(table.rules().symbols())),
          possible_(table.guesses().size()), profiles_(profilesOf(table, position)) {
        for (const SecretId secret : position) {
            possible_[table.guessOf(secret)] = true;
        }
        findFamilies();
        findReorderings();
    }

    /// Whether there is any mapping but the one that changes nothing.
    [[nodiscard]] bool any() const {
        return !reorderings_.empty() || std::ranges::any_of(families_, [](unsigned family) {
            return (family & (family - 1)) != 0;
        });
    }

    /// Whether no symmetry turns a guess into a lower one.
    [[nodiscard]] bool isLowest(const Symbols& guess) const {
        return !renamesBelow(guess, guess) &&
               std::ranges::none_of(reorderings_, [&](const Mapping& mapping) {
                   return renamesBelow(image(mapping, guess, length_), guess);
               });
    }

private:
    /// Whether a code falls below `bar` once each new symbol takes the lowest spare name in its
    /// family.
    [[nodiscard]] bool renamesBelow(const Symbols& code, const Symbols& bar) const {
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

    /// Whether a mapping carries every possible secret to another.
    [[nodiscard]] bool holds(const Mapping& mapping) const {
        return std::ranges::all_of(position_, [&](SecretId secret) {
            return possible_[imageOf(table_, mapping, secret)];
        });
    }

    /// Gathers the symbols that can change names with each other.
    void findFamilies() {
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
                }
            }
            for (unsigned left = family; left != 0; left &= left - 1) {
                families_[static_cast<std::size_t>(std::countr_zero(left))] = family;
            }
            // Symbols that are in no secret all earn Nano, so where guesses may repeat, one serves
            // for all.
            reusable_ |= absent && table_.rules().guessesRepeat() ? family : 0;
        }
    }

    /// Tries each order of the places, with the renaming that matches up the profiles.
    void findReorderings() {
        Mapping mapping;
        while (std::ranges::next_permutation(std::span(mapping.places).first(length_)).found) {
            if (matchProfiles(mapping) && holds(mapping)) {
                reorderings_.push_back(mapping);
            }
        }
    }

    /// Gives an order of places the renaming that matches each symbol's reordered profile to a
    /// symbol of its own, and says whether there is one.
    bool matchProfiles(Mapping& mapping) const {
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

    const AnswerTable& table_;
    Position position_;
    std::size_t length_;
    std::uint8_t symbols_;
    std::vector<bool> possible_;
    std::array<Profile, FermiRules::maxSymbols> profiles_;
    std::array<unsigned, FermiRules::maxSymbols> families_{}; ///< Each symbol's, as a set of bits.
    unsigned reusable_ = 0; ///< The names that any number of symbols may take.
    std::vector<Mapping> reorderings_;
};

} // namespace

void dropEquivalent(const AnswerTable& table, Position position, std::vector<Choice>& choices) {
    const Symmetries symmetries(table, position);
    if (symmetries.any()) {
        std::erase_if(choices, [&](const Choice& choice) {
            return !symmetries.isLowest(table.guesses()[choice.guess]);
        });
    }
}

std::vector<GuessId> standardForm(const AnswerTable& table, Position position) {
    const auto length = static_cast<std::size_t>(table.rules().length());
    const auto symbols = static_cast<std::uint8_t>(table.rules().symbols());
    auto profiles = profilesOf(table, position);

    // A place's weight is any figure that does not depend on names, and seldom ties by chance.
    std::array<std::uint64_t, FermiRules::maxLength> weights{};
    for (const Profile& profile : profiles) {
        const std::uint64_t uses = std::accumulate(profile.begin(), profile.end(), 0U);
        for (std::size_t place = 0; place < length; ++place) {
            weights[place] += uses * profile[place] * profile[place];
        }
    }
    Mapping mapping;
    sortFew(std::span(mapping.places).first(length),
            [&](std::uint8_t place) { return weights[place]; });
    for (Profile& profile : profiles) {
        const Profile before = profile;
        std::ranges::transform(mapping.places, profile.begin(),
                               [&](std::uint8_t place) { return before[place]; });
    }
    Names ranked = unchanged;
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
