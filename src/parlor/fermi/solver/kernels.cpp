/// @file
/// The vector loops. Highway includes this file once for each instruction set.
#include <parlor/fermi/solver/kernels.hpp>

#include <algorithm>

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

/// Counts the parts, the win aside, that each of one vector of guesses from `column` on makes.
/// Answers are marked in bit sets, eight to a plane; `Planes` covers every answer, and is fixed so
/// that the sets stay in registers.
template <std::size_t Planes>
HWY_INLINE Bytes countParts(const AnswerTable& table, Position position, std::size_t column) {
    alignas(16) static constexpr std::array<std::uint8_t, 32> bits{
        1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0,  0,  0,  0,
        0, 0, 0, 0, 0,  0,  0,  0,   1, 2, 4, 8, 16, 32, 64, 128};
    const Bytes lowBit = hn::LoadDup128(bytes, bits.data());
    const Bytes highBit = hn::LoadDup128(bytes, bits.data() + 16);
    std::array<Bytes, Planes> seen;
    seen.fill(hn::Zero(bytes));
    for (const SecretId secret : position) {
        const Bytes answers = hn::Load(bytes, table.row(secret) + column);
        if constexpr (Planes == 2) {
            seen[0] = hn::Or(seen[0], hn::TableLookupBytes(lowBit, answers));
            seen[1] = hn::Or(seen[1], hn::TableLookupBytes(highBit, answers));
        } else {
            const Bytes bit = hn::TableLookupBytes(lowBit, hn::And(answers, hn::Set(bytes, 7)));
            const Bytes plane = hn::ShiftRight<3>(answers);
#pragma GCC unroll 32
            for (std::size_t index = 0; index < Planes; ++index) {
                seen[index] = hn::Or(
                    seen[index],
                    hn::IfThenElseZero(
                        hn::Eq(plane, hn::Set(bytes, static_cast<std::uint8_t>(index))), bit));
            }
        }
    }
    Bytes parts = hn::Zero(bytes);
#pragma GCC unroll 32
    for (std::size_t index = 0; index < Planes; ++index) {
        const auto win =
            static_cast<std::uint8_t>(index == table.win() / 8U ? 1U << (table.win() % 8U) : 0);
        parts = hn::Add(parts, hn::PopulationCount(hn::AndNot(hn::Set(bytes, win), seen[index])));
    }
    return parts;
}

/// Kernels::rateByParts for a number of planes that covers every answer, at eight to a plane.
template <std::size_t Planes>
int rateWithPlanes(const AnswerTable& table, Position position, std::uint16_t base,
                   std::uint16_t* ratings) {
    Words least = hn::Set(words, base);
    for (std::size_t column = 0; column < table.width(); column += hn::Lanes(bytes)) {
        for (const Words parts : widen(countParts<Planes>(table, position, column))) {
            const Words rating = hn::Sub(hn::Set(words, base), parts);
            hn::StoreU(rating, words, ratings);
            ratings += hn::Lanes(words);
            least = hn::Min(least, rating);
        }
    }
    return hn::GetLane(hn::MinOfLanes(words, least));
}

/// Kernels::rateByParts, with as few planes as the table's answers allow.
int rateByParts(const AnswerTable& table, Position position, std::uint16_t base,
                std::uint16_t* ratings) {
    if (table.win() < 16) {
        return rateWithPlanes<2>(table, position, base, ratings);
    }
    if (table.win() < 32) {
        return rateWithPlanes<4>(table, position, base, ratings);
    }
    return table.win() < 88 ? rateWithPlanes<11>(table, position, base, ratings)
                            : rateWithPlanes<31>(table, position, base, ratings);
}

/// How many answers have their parts counted in one pass; as many as stay in registers.
constexpr std::size_t answersAtOnce = 14;

/// For #answersAtOnce answers from `first` on, the size of each guess's part, over one vector of
/// guesses from `column` on.
HWY_INLINE auto countSizes(const AnswerTable& table, Position position, std::size_t column,
                           std::size_t first) {
    std::array<std::array<Words, 2>, answersAtOnce> sizes;
    sizes.fill({hn::Zero(words), hn::Zero(words)});
    // Counting in bytes is twice as fast as in words, and safe for 255 secrets at a time.
    for (std::size_t done = 0; done < position.size(); done += 255) {
        std::array<Bytes, answersAtOnce> counts;
        counts.fill(hn::Zero(bytes));
        for (const SecretId secret :
             position.subspan(done, std::min<std::size_t>(255, position.size() - done))) {
            const Bytes answers = hn::Sub(hn::Load(bytes, table.row(secret) + column),
                                          hn::Set(bytes, static_cast<std::uint8_t>(first)));
#pragma GCC unroll 16
            for (std::uint8_t index = 0; index < answersAtOnce; ++index) {
                counts[index] =
                    hn::IfThenElse(hn::Eq(answers, hn::Set(bytes, index)),
                                   hn::Add(counts[index], hn::Set(bytes, 1)), counts[index]);
            }
        }
#pragma GCC unroll 16
        for (std::size_t index = 0; index < answersAtOnce; ++index) {
            const auto [low, high] = widen(counts[index]);
            sizes[index] = {hn::Add(sizes[index][0], low), hn::Add(sizes[index][1], high)};
        }
    }
    return sizes;
}

/// Kernels::rateByCrowding; `third` and `fourth` are the most secrets that two and three guesses
/// can find.
int rateByCrowding(const AnswerTable& table, Position position, std::uint16_t third,
                   std::uint16_t fourth, std::uint16_t* ratings) {
    Words least = hn::Set(words, UINT16_MAX);
    for (std::size_t column = 0; column < table.width(); column += hn::Lanes(bytes)) {
        std::array rating{hn::LoadU(words, ratings), hn::LoadU(words, ratings + hn::Lanes(words))};
        for (std::size_t first = 0; first < table.win(); first += answersAtOnce) {
            for (const auto& size : countSizes(table, position, column, first)) {
                for (const std::size_t half : {0U, 1U}) {
                    // Saturating leaves a rating too low, which is safe for a lower bound.
                    rating[half] = hn::SaturatedAdd(
                        rating[half],
                        hn::SaturatedAdd(hn::SaturatedSub(size[half], hn::Set(words, third)),
                                         hn::SaturatedSub(size[half], hn::Set(words, fourth))));
                }
            }
        }
        for (const Words half : rating) {
            hn::StoreU(half, words, ratings);
            ratings += hn::Lanes(words);
            least = hn::Min(least, half);
        }
    }
    return hn::GetLane(hn::MinOfLanes(words, least));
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
            found.push_back({N_AVX3::rateByParts, N_AVX3::rateByCrowding});
        }
#endif
#if HWY_TARGETS & HWY_AVX2
        if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
            __builtin_cpu_supports("fma")) {
            found.push_back({N_AVX2::rateByParts, N_AVX2::rateByCrowding});
        }
#endif
#if HWY_TARGETS & HWY_SSSE3
        if (__builtin_cpu_supports("ssse3")) {
            found.push_back({N_SSSE3::rateByParts, N_SSSE3::rateByCrowding});
        }
#endif
        found.push_back({HWY_STATIC_DISPATCH(rateByParts), HWY_STATIC_DISPATCH(rateByCrowding)});
        return found;
    }();
    return supported;
}

} // namespace parlor::fermi::solver
#endif
