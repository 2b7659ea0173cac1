/// @file
/// Finding a position's symmetries from how often each symbol stands at each place.
#include <parlor/fermi/solver/symmetry.hpp>

#include <algorithm>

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

/// The mappings that carry one position to itself. Symbols that can change names freely form a
/// family; any other mapping reorders the places.
class Symmetries {
public:
    /// Finds a position's families and reorderings; the table must outlive this.
    Symmetries(const AnswerTable& table, Position position)
        : table_(table), position_(position),
          length_(static_cast<std::size_t>(table.rules().length())),
          symbols_(static_cast<std::size_t>(table.rules().symbols())),
          possible_(table.guesses().size()) {
        for (const SecretId secret : position) {
            possible_[table.guessOf(secret)] = true;
            for (std::size_t place = 0; place < length_; ++place) {
                ++profiles_[table.secrets()[secret][place]][place];
            }
        }
        findFamilies();
        findReorderings();
    }

    /// Whether no symmetry turns a guess into a lower one.
    [[nodiscard]] bool isLowest(const Symbols& guess) const {
        return !renamesBelow(guess, guess) &&
               std::ranges::none_of(reorderings_, [&](const Mapping& mapping) {
                   return renamesBelow(image(mapping, guess), guess);
               });
    }

private:
    /// The code that a mapping turns another into.
    [[nodiscard]] Symbols image(const Mapping& mapping, const Symbols& code) const {
        Symbols mapped{};
        for (std::size_t place = 0; place < length_; ++place) {
            mapped[place] = mapping.symbols[code[mapping.places[place]]];
        }
        return mapped;
    }

    /// Whether a code falls below `bar` once each new symbol takes the lowest spare name in its
    /// family.
    [[nodiscard]] bool renamesBelow(const Symbols& code, const Symbols& bar) const {
        Names spare = unchanged;
        Names given;
        given.fill(UINT8_MAX);
        for (std::size_t place = 0; place < length_; ++place) {
            std::uint8_t& name = given[code[place]];
            if (name == UINT8_MAX) {
                name = spare[eldest_[code[place]]];
                spare[eldest_[code[place]]] = next_[name];
            }
            if (name != bar[place]) {
                return name < bar[place];
            }
        }
        return false;
    }

    /// Whether a mapping carries every possible secret to another.
    [[nodiscard]] bool holds(const Mapping& mapping) const {
        return std::ranges::all_of(position_, [&](SecretId secret) {
            return possible_[table_.guessId(image(mapping, table_.secrets()[secret]))];
        });
    }

    /// Links each symbol to the next one with which it can change names.
    void findFamilies() {
        for (std::uint8_t first = 0; first < symbols_; ++first) {
            // Symbols that are in no secret all earn Nano, so where guesses may repeat, one serves
            // for all.
            const bool absent = profiles_[first] == Profile{};
            for (std::uint8_t second = first + 1; second < symbols_; ++second) {
                Mapping swap;
                std::swap(swap.symbols[first], swap.symbols[second]);
                if (profiles_[first] == profiles_[second] && (absent || holds(swap))) {
                    eldest_[second] = eldest_[first];
                    next_[first] = absent && table_.rules().guessesRepeat() ? first : second;
                    break;
                }
            }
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
    std::size_t symbols_;
    std::vector<bool> possible_;
    std::array<Profile, FermiRules::maxSymbols> profiles_{};
    Names eldest_ = unchanged; ///< The lowest symbol in each one's family.
    Names next_ = unchanged;   ///< The name to give out after each, within its family.
    std::vector<Mapping> reorderings_;
};

} // namespace

void dropEquivalent(const AnswerTable& table, Position position, std::vector<Choice>& choices) {
    const Symmetries symmetries(table, position);
    std::erase_if(choices, [&](const Choice& choice) {
        return !symmetries.isLowest(table.guesses()[choice.guess]);
    });
}

} // namespace parlor::fermi::solver
