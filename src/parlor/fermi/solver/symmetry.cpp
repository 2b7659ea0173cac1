/// @file
/// Finding a position's symmetries from how often each symbol stands at each place.
#include <parlor/fermi/solver/symmetry.hpp>

#include <algorithm>

namespace parlor::fermi::solver {
namespace {

/// How many secrets have one symbol at each place.
using Profile = std::array<std::uint16_t, FermiRules::maxLength>;

/// A reordering of places and a renaming of symbols.
struct Mapping {
    std::array<std::uint8_t, FermiRules::maxLength> places{0, 1, 2, 3, 4};
    std::array<std::uint8_t, FermiRules::maxSymbols> symbols{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
};

/// The mappings that carry one position to itself.
class Symmetries {
public:
    /// Finds a position's swaps, reorderings and merges; the table must outlive this.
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
        findSwaps();
        findReorderings();
        findMerges();
    }

    /// Mappings that, applied again and again, reach every equivalent guess.
    [[nodiscard]] const std::vector<Mapping>& mappings() const { return mappings_; }

    /// The guess that a mapping turns another into.
    [[nodiscard]] GuessId image(const Mapping& mapping, GuessId guess) const {
        const Symbols& code = table_.guesses()[guess];
        Symbols mapped{};
        for (std::size_t place = 0; place < length_; ++place) {
            mapped[place] = mapping.symbols[code[mapping.places[place]]];
        }
        return table_.guessId(mapped);
    }

private:
    /// Keeps a mapping if it is a symmetry, and says whether it is.
    bool keep(const Mapping& mapping) {
        const bool holds = std::ranges::all_of(position_, [&](SecretId secret) {
            return possible_[image(mapping, table_.guessOf(secret))];
        });
        if (holds) {
            mappings_.push_back(mapping);
        }
        return holds;
    }

    /// Links each symbol to the next one with which it can change names.
    void findSwaps() {
        for (std::size_t first = 0; first < symbols_; ++first) {
            for (std::size_t second = first + 1; second < symbols_; ++second) {
                Mapping swap;
                std::swap(swap.symbols[first], swap.symbols[second]);
                if (profiles_[first] == profiles_[second] && keep(swap)) {
                    break;
                }
            }
        }
    }

    /// Tries each order of the places, with the renaming that matches up the profiles.
    void findReorderings() {
        Mapping mapping;
        while (std::ranges::next_permutation(std::span(mapping.places).first(length_)).found) {
            if (matchProfiles(mapping)) {
                keep(mapping);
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

    /// Symbols that are in no secret all earn Nano, so where guesses may repeat, one serves for
    /// all.
    void findMerges() {
        const auto absent =
            static_cast<std::uint8_t>(std::ranges::find(profiles_, Profile{}) - profiles_.begin());
        Mapping merge;
        bool any = false;
        for (std::size_t symbol = absent + 1U; symbol < symbols_; ++symbol) {
            if (profiles_[symbol] == Profile{}) {
                merge.symbols[symbol] = absent;
                any = true;
            }
        }
        if (any && table_.rules().guessesRepeat()) {
            mappings_.push_back(merge);
        }
    }

    const AnswerTable& table_;
    Position position_;
    std::size_t length_;
    std::size_t symbols_;
    std::vector<bool> possible_;
    std::array<Profile, FermiRules::maxSymbols> profiles_{};
    std::vector<Mapping> mappings_;
};

} // namespace

void dropEquivalent(const AnswerTable& table, Position position, std::vector<Choice>& choices) {
    const Symmetries symmetries(table, position);
    if (symmetries.mappings().empty()) {
        return;
    }
    // Each guess records the choice from which it was first reached. Meeting another choice's
    // guess shows that the two are equivalent, since every mapping keeps a guess's worth.
    constexpr auto unreached = static_cast<GuessId>(-1);
    std::vector<GuessId> reachedFrom(table.guesses().size(), unreached);
    std::vector<GuessId> pending;
    std::erase_if(choices, [&](const Choice& choice) {
        bool known = false;
        for (pending = {choice.guess}; !pending.empty();) {
            const GuessId guess = pending.back();
            pending.pop_back();
            if (reachedFrom[guess] != unreached) {
                known = known || reachedFrom[guess] != choice.guess;
                continue;
            }
            reachedFrom[guess] = choice.guess;
            for (const Mapping& mapping : symmetries.mappings()) {
                pending.push_back(symmetries.image(mapping, guess));
            }
        }
        return known;
    });
}

} // namespace parlor::fermi::solver
