/// @file
/// The learners' loops, each over every belief. Sums are taken in order, and so are not vectorised,
/// or the champion would play differently from one processor to another.
#include <parlor/roshambo/opponents/learners.hpp>

#include <algorithm>
#include <span>

#ifdef __x86_64__
/// Compiles a function twice, so that it runs with wider vectors where the processor has them.
#define PARLOR_WIDE [[gnu::target_clones("avx2", "default")]]
#else
#define PARLOR_WIDE
#endif

namespace parlor::roshambo::opponents {

PARLOR_WIDE Belief Leaders::predict(const Beliefs& beliefs) const {
    const float sharpness = sharpness_ / 32;
    const float doubt = doubt_;
    float re = 0;
    float im = 0;
    float sum = trace;
    for (std::size_t index = 0; index < merits_.size(); ++index) {
        // (1 + x / 32) ^ 32 stands in for exp(x), and is far quicker.
        float weight = std::max(1 + (merits_[index] - bestMerit_) * sharpness, 0.3F);
        for (int squaring = 0; squaring < 5; ++squaring) {
            weight *= weight;
        }
        sum += weight;
        weight /= energies_[index] + doubt;
        re += weight *
              (records_.re[index] * beliefs.re[index] - records_.im[index] * beliefs.im[index]);
        im += weight *
              (records_.re[index] * beliefs.im[index] + records_.im[index] * beliefs.re[index]);
    }
    return Belief(re, im) / sum;
}

PARLOR_WIDE void Leaders::learn(const Beliefs& beliefs, Belief move) {
    const float doubt = doubt_;
    const float memory = memory_;
    const float moveRe = move.real();
    const float moveIm = move.imag();
    // Read through the vectors themselves, the loop is not vectorised.
    const std::array<std::span<const float>, 2> given{beliefs.re, beliefs.im};
    const std::array<std::span<float>, 2> records{records_.re, records_.im};
    const std::span energies(energies_);
    const std::span merits(merits_);
    float best = 0;
#pragma omp simd reduction(max : best)
    for (std::size_t index = 0; index < merits.size(); ++index) {
        const float re = given[0][index];
        const float im = given[1][index];
        const float along = records[0][index] =
            memory * records[0][index] + moveRe * re + moveIm * im + trace;
        const float across = records[1][index] =
            memory * records[1][index] + moveIm * re - moveRe * im + trace;
        const float energy = energies[index] = memory * energies[index] + re * re + im * im + trace;
        const float merit = merits[index] = (along * along + across * across) / (energy + doubt);
        best = best > merit ? best : merit;
    }
    bestMerit_ = best;
}

PARLOR_WIDE Belief Regression::predict(const Beliefs& beliefs) {
    float re = 0;
    float im = 0;
    for (std::size_t index = 0; index < beliefs.re.size(); ++index) {
        const float along = weights_.re[index];
        const float across = weights_.im[index];
        const float size = tuning_.boost * (along * along + across * across);
        const float gain = 1 + size * (1 + curve_ * size);
        re += gain * (along * beliefs.re[index] - across * beliefs.im[index]);
        im += gain * (along * beliefs.im[index] + across * beliefs.re[index]);
    }
    Belief mean;
    float sum = 0;
    for (std::size_t move = 0; move < 3; ++move) {
        const float odds = std::exp(
            std::clamp(re * certainty(move).real() + im * certainty(move).imag(), -30.0F, 30.0F));
        mean += odds * certainty(move);
        sum += odds;
    }
    return predicted_ = mean / sum;
}

PARLOR_WIDE void Regression::learn(const Beliefs& beliefs, Belief move) {
    const float changeRe = (move - predicted_).real() * tuning_.rate;
    const float changeIm = (move - predicted_).imag() * tuning_.rate;
    const float memory = tuning_.memory;
#pragma omp simd
    for (std::size_t index = 0; index < beliefs.re.size(); ++index) {
        const float re = beliefs.re[index];
        const float im = beliefs.im[index];
        weights_.re[index] = memory * weights_.re[index] + changeRe * re + changeIm * im + trace;
        weights_.im[index] = memory * weights_.im[index] + changeIm * re - changeRe * im + trace;
    }
}

} // namespace parlor::roshambo::opponents
