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

// Highway 1.0 spells the next three out in WebAssembly, which has an instruction for each, and the
// search then takes over ten times as long.

/// The entry of a lookUpTable() for each byte, which must be below 16.
HWY_INLINE Bytes lookUp(Bytes table, Bytes at) {
#if HWY_TARGET == HWY_WASM
    return {wasm_i8x16_swizzle(table.raw, at.raw)};
#else
    return hn::TableLookupBytes(table, at);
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

/// The vectors in one line of the processor's cache, which is best read all at once.
constexpr std::size_t vectorsInLine = AnswerTable::lanes / hn::MaxLanes(bytes);

/// Sixteen bytes to look up in.
HWY_INLINE Bytes lookUpTable(const std::array<std::uint8_t, 16>& entries) {
    alignas(16) const auto aligned = entries;
    return hn::LoadDup128(bytes, aligned.data());
}

/// Marks one vector of answers in bit sets, eight answers to a plane.
template <std::size_t Planes> HWY_INLINE void mark(Bytes answers, std::array<Bytes, Planes>& seen) {
    const Bytes lowBit = lookUpTable({1, 2, 4, 8, 16, 32, 64, 128});
    const Bytes highBit = lookUpTable({0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128});
    if constexpr (Planes == 2) {
        seen[0] = hn::Or(seen[0], lookUp(lowBit, answers));
        seen[1] = hn::Or(seen[1], lookUp(highBit, answers));
    } else {
        const Bytes bit = lookUp(lowBit, hn::And(answers, hn::Set(bytes, 7)));
        const Bytes plane = hn::ShiftRight<3>(answers);
#pragma GCC unroll 32
        for (std::size_t index = 0; index < Planes; ++index) {
            const Bytes wanted = hn::Set(bytes, static_cast<std::uint8_t>(index));
            seen[index] = hn::Or(seen[index], hn::IfThenElseZero(hn::Eq(plane, wanted), bit));
        }
    }
}

/// Kernels::countParts for a number of planes that covers every answer. That number, and how many
/// vectors are read abreast, are fixed so that the sets stay in registers.
template <std::size_t Planes, std::size_t Abreast = Planes == 2 ? vectorsInLine : 1>
int countWithPlanes(const Rows& rows, int enough, std::uint8_t* parts) {
    std::array<Bytes, Planes> wins;
    wins.fill(hn::Zero(bytes));
    mark(hn::Set(bytes, rows.win), wins);
    const Bytes plenty = hn::Set(bytes, static_cast<std::uint8_t>(std::min(enough, UINT8_MAX)));
    Bytes most = hn::Zero(bytes);
    for (std::size_t column = 0; column < rows.width; column += Abreast * hn::Lanes(bytes)) {
        std::array<std::array<Bytes, Planes>, Abreast> seen;
        seen.fill(wins);
        for (const std::uint8_t* row : rows.starts) {
#pragma GCC unroll 4
            for (std::size_t vector = 0; vector < Abreast; ++vector) {
                mark(hn::Load(bytes, row + column + vector * hn::Lanes(bytes)), seen[vector]);
            }
        }
#pragma GCC unroll 4
        for (std::size_t vector = 0; vector < Abreast; ++vector) {
            // Every set holds the win, which starting from -1 leaves out.
            Bytes count = hn::Set(bytes, UINT8_MAX);
#pragma GCC unroll 32
            for (const Bytes& plane : seen[vector]) {
                count = hn::Add(count, bitsIn(plane));
            }
            hn::StoreU(count, bytes, parts + column + vector * hn::Lanes(bytes));
            most = hn::Max(most, count);
        }
        if (!hn::AllFalse(bytes, hn::Eq(most, plenty))) {
            break;
        }
    }
    const auto [low, high] = widen(most);
    return hn::GetLane(hn::MaxOfLanes(words, hn::Max(low, high)));
}

/// Kernels::countParts, with as few planes as the answers allow.
int countParts(const Rows& rows, int enough, std::uint8_t* parts) {
    if (rows.win < 16) {
        return countWithPlanes<2>(rows, enough, parts);
    }
    if (rows.win < 32) {
        return countWithPlanes<4>(rows, enough, parts);
    }
    return rows.win < 88 ? countWithPlanes<11>(rows, enough, parts)
                         : countWithPlanes<31>(rows, enough, parts);
}

/// How many answers have their parts measured in one pass; as many as stay in registers.
constexpr std::size_t answersAtOnce = 14;

/// For #answersAtOnce answers from `first` on, the size of each guess's part among up to 255 rows,
/// over one vector of guesses from `column` on.
HWY_INLINE std::array<Bytes, answersAtOnce> countSizes(std::span<const std::uint8_t* const> rows,
                                                       std::size_t column, std::size_t first) {
    std::array<Bytes, answersAtOnce> sizes;
    sizes.fill(hn::Zero(bytes));
    // Half a byte counts to 15, so over that many rows one look-up counts two answers.
    for (std::size_t done = 0; done < rows.size(); done += 15) {
        std::array<Bytes, answersAtOnce / 2> pairs;
        pairs.fill(hn::Zero(bytes));
        for (const std::uint8_t* row :
             rows.subspan(done, std::min<std::size_t>(15, rows.size() - done))) {
            const Bytes answers = hn::Min(hn::Sub(hn::Load(bytes, row + column),
                                                  hn::Set(bytes, static_cast<std::uint8_t>(first))),
                                          hn::Set(bytes, answersAtOnce));
#pragma GCC unroll 8
            for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
                std::array<std::uint8_t, 16> halves{};
                halves[2 * pair] = 1;
                halves[2 * pair + 1] = 16;
                pairs[pair] = hn::Add(pairs[pair], lookUp(lookUpTable(halves), answers));
            }
        }
#pragma GCC unroll 8
        for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
            sizes[2 * pair] = hn::Add(sizes[2 * pair], hn::And(pairs[pair], hn::Set(bytes, 15)));
            sizes[2 * pair + 1] = hn::Add(sizes[2 * pair + 1], hn::ShiftRight<4>(pairs[pair]));
        }
    }
    return sizes;
}

/// Adds to two vectors of ratings. Saturating leaves one too low, which is safe for a lower bound.
HWY_INLINE void raise(std::uint16_t* ratings, const std::array<Words, 2>& amounts) {
    for (const Words& amount : amounts) {
        hn::StoreU(hn::SaturatedAdd(hn::LoadU(words, ratings), amount), words, ratings);
        ratings += hn::Lanes(words);
    }
}

/// Kernels::addCrowding; `third` and `fourth` are the most secrets that two and three guesses can
/// find.
void addCrowding(const Rows& rows, std::uint16_t third, std::uint16_t fourth,
                 std::uint16_t* ratings) {
    for (std::size_t column = 0; column < rows.width; column += hn::Lanes(bytes)) {
        for (std::size_t first = 0; first < rows.win; first += answersAtOnce) {
            if (rows.starts.size() <= std::min<std::size_t>(fourth, UINT8_MAX) &&
                third <= UINT8_MAX) {
                // Most positions are this small, and their sums fit in bytes.
                Bytes excess = hn::Zero(bytes);
                for (const Bytes& size : countSizes(rows.starts, column, first)) {
                    excess = hn::Add(
                        excess,
                        hn::SaturatedSub(size, hn::Set(bytes, static_cast<std::uint8_t>(third))));
                }
                raise(ratings + column, widen(excess));
                continue;
            }
            std::array<std::array<Words, 2>, answersAtOnce> sizes;
            sizes.fill({hn::Zero(words), hn::Zero(words)});
            for (std::size_t done = 0; done < rows.starts.size(); done += UINT8_MAX) {
                const auto more =
                    countSizes(rows.starts.subspan(done, std::min<std::size_t>(
                                                             UINT8_MAX, rows.starts.size() - done)),
                               column, first);
                for (std::size_t index = 0; index < answersAtOnce; ++index) {
                    const auto [low, high] = widen(more[index]);
                    sizes[index] = {hn::Add(sizes[index][0], low), hn::Add(sizes[index][1], high)};
                }
            }
            for (const auto& [low, high] : sizes) {
                for (const std::uint16_t room : {third, fourth}) {
                    raise(ratings + column, {hn::SaturatedSub(low, hn::Set(words, room)),
                                             hn::SaturatedSub(high, hn::Set(words, room))});
                }
            }
        }
    }
}

/// Kernels::split, which has no branch that depends on the answers.
std::size_t split(const std::uint8_t* answers, std::uint8_t win, Subset* parts) {
    std::size_t count = 0;
    for (std::uint8_t answer = 0; answer < win; ++answer) {
        Subset& part = parts[count];
        int size = 0;
        for (std::size_t word = 0; word < part.bits.size(); ++word) {
            std::uint64_t bits = 0;
            for (std::size_t lane = 0; lane < 64; lane += hn::Lanes(bytes)) {
                const Bytes given = hn::Load(bytes, answers + 64 * word + lane);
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

} // namespace parlor::fermi::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parlor::fermi::solver {

// Highway's own dispatch lives in its shared library, which would add 4 ms to every start.
const std::vector<Kernels>& supportedKernels() {
    static const std::vector<Kernels> supported = [] {
        std::vector<Kernels> found;
#if HWY_TARGETS & HWY_AVX3
        if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
            __builtin_cpu_supports("avx512bw")) {
            found.push_back({N_AVX3::countParts, N_AVX3::addCrowding, N_AVX3::split});
        }
#endif
#if HWY_TARGETS & HWY_AVX2
        if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
            __builtin_cpu_supports("fma")) {
            found.push_back({N_AVX2::countParts, N_AVX2::addCrowding, N_AVX2::split});
        }
#endif
#if HWY_TARGETS & HWY_SSSE3
        if (__builtin_cpu_supports("ssse3")) {
            found.push_back({N_SSSE3::countParts, N_SSSE3::addCrowding, N_SSSE3::split});
        }
#endif
        found.push_back({HWY_STATIC_DISPATCH(countParts), HWY_STATIC_DISPATCH(addCrowding),
                         HWY_STATIC_DISPATCH(split)});
        return found;
    }();
    return supported;
}

} // namespace parlor::fermi::solver
#endif
