/// @file
/// The vector loops. Highway includes this file once for each instruction set.
#include <parlor/fermi/solver/kernels.hpp>

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
/// The file that Highway includes again.
#define HWY_TARGET_INCLUDE "parlor/fermi/solver/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
/// The loops for one instruction set.
namespace parlor::fermi::solver::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<std::uint8_t, AnswerTable::lanes> bytes;
constexpr hn::Repartition<std::uint16_t, decltype(bytes)> words;
constexpr hn::Half<decltype(bytes)> halfBytes;
using Bytes = hn::Vec<decltype(bytes)>;
using Words = hn::Vec<decltype(words)>;

/// The numbers in a vector of bytes as two vectors of words, the lower half first.
HWY_INLINE std::array<Words, 2> widen(Bytes narrow) {
    return {hn::PromoteTo(words, hn::LowerHalf(halfBytes, narrow)),
            hn::PromoteTo(words, hn::UpperHalf(halfBytes, narrow))};
}

/// The greatest of some bytes.
HWY_INLINE int mostOf(Bytes numbers) {
    const auto [low, high] = widen(numbers);
    return hn::GetLane(hn::MaxOfLanes(words, hn::Max(low, high)));
}

// Highway 1.0 spells the next four out in WebAssembly, which needs at most an instruction for each,
// and the search then takes over ten times as long.

/// The entry of a lookUpTable() for each byte, which must be below 16 or from orNothing().
HWY_INLINE Bytes lookUp(Bytes table, Bytes at) {
#if HWY_TARGET == HWY_WASM
    return {wasm_i8x16_swizzle(table.raw, at.raw)};
#else
    return hn::TableLookupBytesOr0(table, at);
#endif
}

/// Makes any bytes fit for lookUp(), so that those of 16 or more give 0.
HWY_INLINE Bytes orNothing(Bytes at) {
#if HWY_TARGET == HWY_WASM
    return at;
#elif HWY_ARCH_X86 && HWY_TARGET != HWY_EMU128
    return hn::SaturatedAdd(at, hn::Set(bytes, 0x70));
#else
    return hn::IfThenElse(hn::Eq(hn::ShiftRight<4>(at), hn::Zero(bytes)), at, hn::Set(bytes, 0x80));
#endif
}

/// How many bits are set in each byte.
HWY_INLINE Bytes bitsIn(Bytes sets) {
#if HWY_TARGET == HWY_WASM
    return {wasm_i8x16_popcnt(sets.raw)};
#else
    return hn::PopulationCount(sets);
#endif
}

/// A bit for each byte that is the same in both, the first byte's lowest.
HWY_INLINE std::uint64_t whereEqual(Bytes one, Bytes other) {
#if HWY_TARGET == HWY_WASM
    return wasm_i8x16_bitmask(hn::Eq(one, other).raw);
#else
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t bits = 0;
    hn::StoreMaskBits(bytes, hn::Eq(one, other), reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
#endif
}

/// Sixteen bytes to look up in.
HWY_INLINE Bytes lookUpTable(const std::array<std::uint8_t, 16>& entries) {
    alignas(16) const auto aligned = entries;
    return hn::LoadDup128(bytes, aligned.data());
}

/// Marks one vector of answers in bit sets, eight answers to a plane.
template <std::size_t Planes> HWY_INLINE void mark(Bytes answers, std::array<Bytes, Planes>& seen) {
    const Bytes lowBit = lookUpTable({1, 2, 4, 8, 16, 32, 64, 128});
    const Bytes highBit = lookUpTable({0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128});
#pragma GCC unroll 16
    for (std::size_t plane = 0; plane < Planes; plane += 2) {
        const Bytes at =
            Planes == 2
                ? answers
                : orNothing(hn::Sub(answers, hn::Set(bytes, static_cast<std::uint8_t>(8 * plane))));
        seen[plane] = hn::Or(seen[plane], lookUp(lowBit, at));
        if (plane + 1 < Planes) {
            seen[plane + 1] = hn::Or(seen[plane + 1], lookUp(highBit, at));
        }
    }
}

/// Gives any secret's answers to one vector of a bag's guesses.
class Answers {
public:
    /// Takes the guesses from a lane of the bag's blocks on.
    HWY_INLINE Answers(const AnswerTable& table, std::size_t bag, std::size_t lane)
        : secrets_(table.answering()), bag_(bag) {
        const AnswerTable::Block& block =
            table.blocks()[table.bags()[bag].block + lane / AnswerTable::lanes];
#pragma GCC unroll 8
        for (std::size_t place = 0; place < places_.size(); ++place) {
            places_[place] = hn::Load(bytes, &block.places[place][lane % AnswerTable::lanes]);
        }
    }

    /// As AnswerTable::answersTo(), for all of those guesses.
    HWY_INLINE Bytes operator()(SecretId id) const {
        const AnswerTable::Secret& secret = secrets_[id];
        Bytes answers =
            lookUp(lookUpTable(AnswerTable::lowestAnswers), hn::Set(bytes, secret.matches[bag_]));
#pragma GCC unroll 8
        for (std::size_t place = 0; place < places_.size(); ++place) {
            const Bytes worth = hn::LoadDup128(bytes, secret.places[place].data());
            answers = hn::Add(answers, lookUp(worth, places_[place]));
        }
        return answers;
    }

private:
    const AnswerTable::Secret* secrets_;
    std::size_t bag_;
    std::array<Bytes, FermiRules::maxLength> places_;
};

/// The savings of one vector of guesses, whose answers a function gives for each of some rows. The
/// number of planes covers every answer, and is fixed so that the sets stay in registers.
template <std::size_t Planes, class Rows, class AnswersOf>
HWY_INLINE Bytes savingsIn(Rows rows, const AnswersOf& answersOf, std::uint8_t win) {
    std::array<Bytes, Planes> seen;
    seen.fill(hn::Zero(bytes));
    std::array<Bytes, Planes> wins = seen;
    for (const auto row : rows) {
        mark(answersOf(row), seen);
    }
    mark(hn::Set(bytes, win), wins);
    Bytes count = hn::Zero(bytes);
    Bytes won = hn::Zero(bytes);
#pragma GCC unroll 32
    for (std::size_t index = 0; index < Planes; ++index) {
        count = hn::Add(count, bitsIn(seen[index]));
        won = hn::Or(won, hn::And(seen[index], wins[index]));
    }
    return hn::Add(count, hn::Min(won, hn::Set(bytes, 1)));
}

/// Kernels::mostSaving, with as few planes as the answers allow.
int mostSaving(const AnswerTable& table, Position position, std::size_t bag) {
    const std::uint8_t win = table.win();
    Bytes most = hn::Zero(bytes);
    for (std::size_t lane = 0; lane < table.bags()[bag].size(); lane += hn::Lanes(bytes)) {
        const Answers answers(table, bag, lane);
        if (win < 16) {
            most = hn::Max(most, savingsIn<2>(position, answers, win));
        } else if (win < 24) {
            most = hn::Max(most, savingsIn<3>(position, answers, win));
        } else if (win < 88) {
            most = hn::Max(most, savingsIn<11>(position, answers, win));
        } else {
            most = hn::Max(most, savingsIn<31>(position, answers, win));
        }
    }
    return mostOf(most);
}

/// Kernels::countParts, for up to 32 answers.
void countParts(std::span<const std::uint8_t* const> rows, std::size_t first, std::size_t end,
                std::uint8_t win, std::uint8_t* savings) {
    for (std::size_t column = first; column < end; column += hn::Lanes(bytes)) {
        const auto answers = [column](const std::uint8_t* row)
                                 HWY_ATTR { return hn::LoadU(bytes, row + column); };
        Bytes found;
        if (win < 16) {
            found = savingsIn<2>(rows, answers, win);
        } else {
            found = win < 24 ? savingsIn<3>(rows, answers, win) : savingsIn<4>(rows, answers, win);
        }
        hn::StoreU(found, bytes, savings + column - first);
    }
}

/// How often each of the values below `2 * Pairs` stands in each lane, up to 255, when a function
/// gives a vector of values below 16 for each of some rows.
template <std::size_t Pairs, class Rows, class ValuesOf>
HWY_INLINE std::array<Bytes, 2 * Pairs> countValues(Rows rows, const ValuesOf& valuesOf) {
    std::array<Bytes, 2 * Pairs> sizes;
    sizes.fill(hn::Zero(bytes));
    // Half a byte counts to 15, so over that many rows one look-up counts two values.
    for (std::size_t done = 0; done < rows.size(); done += 15) {
        std::array<Bytes, Pairs> pairs;
        pairs.fill(hn::Zero(bytes));
        for (const auto& row : rows.subspan(done, std::min<std::size_t>(15, rows.size() - done))) {
            const Bytes values = valuesOf(row);
#pragma GCC unroll 8
            for (std::size_t pair = 0; pair < Pairs; ++pair) {
                std::array<std::uint8_t, 16> halves{};
                halves[2 * pair] = 1;
                halves[2 * pair + 1] = 16;
                pairs[pair] = hn::Add(pairs[pair], lookUp(lookUpTable(halves), values));
            }
        }
#pragma GCC unroll 8
        for (std::size_t pair = 0; pair < Pairs; ++pair) {
            sizes[2 * pair] =
                hn::SaturatedAdd(sizes[2 * pair], hn::And(pairs[pair], hn::Set(bytes, 15)));
            sizes[2 * pair + 1] =
                hn::SaturatedAdd(sizes[2 * pair + 1], hn::ShiftRight<4>(pairs[pair]));
        }
    }
    return sizes;
}

/// How many secrets, up to 255, have each number of matches with each of one vector of bags.
HWY_INLINE auto countMatches(const AnswerTable& table, Position position, std::size_t bag) {
    return countValues<FermiRules::maxLength / 2 + 1>(
        position, [secrets = table.answering(), bag](SecretId id)
                      HWY_ATTR { return hn::LoadU(bytes, secrets[id].matches + bag); });
}

/// Kernels::hopeFor. The secrets with one number of matches fill at most as many parts as there
/// are answers with that number.
int hopeFor(const AnswerTable& table, Position position, std::uint8_t* savings) {
    const std::span<const std::uint8_t> answers = table.answersByMatch();
    std::array<Bytes, FermiRules::maxLength + 1> parts;
    std::array<Bytes, FermiRules::maxLength + 1> wins;
    for (std::size_t matches = 0; matches < parts.size(); ++matches) {
        parts[matches] = hn::Set(bytes, matches < answers.size() ? answers[matches] : 0);
        wins[matches] = hn::Set(bytes, matches + 1 == answers.size() ? 1 : 0);
    }
    Bytes most = hn::Zero(bytes);
    for (std::size_t bag = 0; bag < table.bags().size(); bag += hn::Lanes(bytes)) {
        const auto sizes = countMatches(table, position, bag);
        Bytes saving = hn::Zero(bytes);
#pragma GCC unroll 8
        for (std::size_t matches = 0; matches < sizes.size(); ++matches) {
            saving = hn::Add(saving, hn::Add(hn::Min(sizes[matches], parts[matches]),
                                             hn::Min(sizes[matches], wins[matches])));
        }
        hn::StoreU(saving, bytes, savings + bag);
        most = hn::Max(most, saving);
    }
    return mostOf(most);
}

/// For each value that a lane can have, how often it stands in each lane of one vector.
template <class Size> using Sizes = std::array<std::array<Size, hn::MaxLanes(bytes)>, 256>;

/// Keeps the counts of the values from `lowest` on.
template <std::size_t Count>
HWY_INLINE void keep(const std::array<Bytes, Count>& counts, std::size_t lowest,
                     Sizes<std::uint8_t>& sizes) {
#pragma GCC unroll 16
    for (std::size_t index = 0; index < Count; ++index) {
        hn::StoreU(counts[index], bytes, sizes[lowest + index].data());
    }
}

/// Measures the parts that one vector of a bag's guesses makes of up to 255 secrets. The answers
/// are worked out once, and then counted as many at a time as stay in registers.
void measureParts(const AnswerTable& table, Position position, std::size_t bag, std::size_t lane,
                  Sizes<std::uint8_t>& sizes) {
    const Answers answersOf(table, bag, lane);
    std::array<Bytes, UINT8_MAX> room;
    for (std::size_t index = 0; index < position.size(); ++index) {
        room[index] = answersOf(position[index]);
    }
    const auto answers = std::span(room).first(position.size());
    if (table.win() < 16) {
        keep(countValues<8>(answers, [](Bytes given) HWY_ATTR { return given; }), 0, sizes);
        return;
    }
    constexpr std::uint8_t pairs = 6;
    for (std::size_t lowest = 0; lowest <= table.win(); lowest += std::size_t{2} * pairs) {
        const Bytes first = hn::Set(bytes, static_cast<std::uint8_t>(lowest));
        const auto fromFirst = [first](Bytes given) HWY_ATTR {
            return hn::Min(hn::Sub(given, first), hn::Set(bytes, 2 * pairs));
        };
        keep(countValues<pairs>(answers, fromFirst), lowest, sizes);
    }
}

/// Adds to each of a vector's scores so many times its amount.
template <class Tag> HWY_INLINE void add(Tag tag, hn::Vec<Tag> amounts, int times, int* scores) {
    std::array<hn::TFromD<Tag>, hn::MaxLanes(tag)> each;
    hn::StoreU(amounts, tag, each.data());
#pragma GCC unroll 1
    for (std::size_t lane = 0; lane < each.size(); ++lane) {
        scores[lane] += times * each[lane];
    }
}

/// Scores one vector of lanes as if the secrets with each value fell evenly into so many `parts`.
/// The last value holds the win, and the tag's lanes are wide enough for the number of secrets.
template <class Tag>
void weigh(Tag tag, const Sizes<hn::TFromD<Tag>>& sizes, std::size_t secrets,
           std::span<const std::uint8_t> parts, const Scale& scale, int* scores) {
    std::fill_n(scores, hn::Lanes(bytes), 0);
    for (std::size_t lane = 0; lane < hn::Lanes(bytes); lane += hn::Lanes(tag)) {
        auto saving = hn::Min(hn::LoadU(tag, &sizes[parts.size() - 1][lane]), hn::Set(tag, 1));
        for (std::size_t value = 0; value < parts.size(); ++value) {
            saving = hn::Add(
                saving, hn::Min(hn::LoadU(tag, &sizes[value][lane]), hn::Set(tag, parts[value])));
        }
        add(tag, saving, -scale.perSaving, scores + lane);
        for (const std::size_t knee : scale.knees) {
            auto excess = hn::Zero(tag);
            for (std::size_t value = 0; value < parts.size(); ++value) {
                const auto room =
                    static_cast<hn::TFromD<Tag>>(std::min(knee * parts[value], secrets));
                excess = hn::Add(excess, hn::SaturatedSub(hn::LoadU(tag, &sizes[value][lane]),
                                                          hn::Set(tag, room)));
            }
            add(tag, excess, scale.perExcess, scores + lane);
        }
    }
}

/// As weigh(), for the sizes that a function measures. That counts in bytes, which is enough for
/// most positions, so a larger one is measured a piece at a time.
template <class Measure>
HWY_INLINE void score(Position position, const Measure& measure,
                      std::span<const std::uint8_t> parts, const Scale& scale, int* scores) {
    Sizes<std::uint8_t> few;
    if (position.size() <= UINT8_MAX) {
        measure(position, few);
        weigh(bytes, few, position.size(), parts, scale, scores);
        return;
    }
    Sizes<std::uint16_t> all;
    std::fill_n(all.begin(), parts.size(), Sizes<std::uint16_t>::value_type{});
    for (std::size_t done = 0; done < position.size(); done += UINT8_MAX) {
        measure(position.subspan(done, std::min<std::size_t>(UINT8_MAX, position.size() - done)),
                few);
        for (std::size_t value = 0; value < parts.size(); ++value) {
            std::uint16_t* sums = all[value].data();
            for (const Words& half : widen(hn::LoadU(bytes, few[value].data()))) {
                hn::StoreU(hn::Add(hn::LoadU(words, sums), half), words, sums);
                sums += hn::Lanes(words);
            }
        }
    }
    weigh(words, all, position.size(), parts, scale, scores);
}

/// Kernels::scoreBags. At best, the secrets with one number of matches fall evenly among the
/// answers with that number.
void scoreBags(const AnswerTable& table, Position position, const Scale& scale, int* scores) {
    for (std::size_t bag = 0; bag < table.bags().size(); bag += hn::Lanes(bytes)) {
        const auto measure = [&](Position piece, Sizes<std::uint8_t>& sizes)
                                 HWY_ATTR { keep(countMatches(table, piece, bag), 0, sizes); };
        score(position, measure, table.answersByMatch(), scale, scores + bag);
    }
}

/// Kernels::scoreGuesses, where each answer makes one part.
void scoreGuesses(const AnswerTable& table, Position position, std::size_t bag, const Scale& scale,
                  int* scores) {
    static constexpr auto ones = [] {
        std::array<std::uint8_t, UINT8_MAX> all{};
        all.fill(1);
        return all;
    }();
    for (std::size_t lane = 0; lane < table.bags()[bag].size(); lane += hn::Lanes(bytes)) {
        const auto measure = [&](Position piece, Sizes<std::uint8_t>& sizes)
                                 HWY_ATTR { measureParts(table, piece, bag, lane, sizes); };
        score(position, measure, std::span(ones).first(table.win() + 1U), scale, scores + lane);
    }
}

/// Kernels::split, which has no branch that depends on the answers.
std::size_t split(std::span<const std::uint8_t> answers, std::uint8_t win, Subset* parts) {
    std::size_t count = 0;
    for (std::uint8_t answer = 0; answer < win; ++answer) {
        Subset& part = parts[count];
        int size = 0;
        part.bits = {};
        for (std::size_t word = 0; word < answers.size() / 64; ++word) {
            std::uint64_t bits = 0;
            for (std::size_t lane = 0; lane < 64; lane += hn::Lanes(bytes)) {
                const Bytes given = hn::LoadU(bytes, &answers[64 * word + lane]);
                bits |= whereEqual(given, hn::Set(bytes, answer)) << lane;
            }
            part.bits[word] = bits;
            size += std::popcount(bits);
        }
        part.size = size;
        count += size > 0 ? 1 : 0;
    }
    return count;
}

/// This instruction set's loops.
constexpr Kernels all{hopeFor, mostSaving, scoreBags, scoreGuesses, countParts, split};

} // namespace parlor::fermi::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parlor::fermi::solver {

// Highway's own dispatch lives in its shared library, which would add 4 ms to every start.
const std::vector<Kernels>& supportedKernels() {
    static const std::vector<Kernels> supported = [] {
        std::vector<Kernels> found;
#if HWY_TARGETS & HWY_AVX2
        if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
            __builtin_cpu_supports("fma")) {
            found.push_back(N_AVX2::all);
        }
#endif
#if HWY_TARGETS & HWY_SSSE3
        if (__builtin_cpu_supports("ssse3")) {
            found.push_back(N_SSSE3::all);
        }
#endif
        found.push_back(HWY_STATIC_DISPATCH(all));
        return found;
    }();
    return supported;
}

} // namespace parlor::fermi::solver
#endif
