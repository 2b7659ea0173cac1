/// @file
/// `parlor-tune FIELD PEOPLE STEPS SEED [START]`: searches for better constants for the champion.
///
/// 1. Start from the champion's constants, or from those in the file START.
/// 2. At each step, turn every knob a little one way or the other at random, and score both that
///    and its opposite on the same seed.
/// 3. Move towards the better of the two, by how much better it was. The knobs that matter drift
///    the right way, and the rest wander little. This is simultaneous perturbation (SPSA).
/// 4. Print the constants, in the form that START takes, to be copied into `tuning.hpp`.
#include "course.hpp"
#include "knobs.hpp"

#include <algorithm>
#include <fstream>
#include <iostream>

namespace parlor::bench {
namespace {

using roshambo::opponents::Tuning;

constexpr double probe = 0.2;     ///< How far each knob is turned to try it.
constexpr double stride = 0.001;  ///< How far it is then turned for each point of difference.
constexpr double mostPoints = 30; ///< Keeps one freak game from undoing the search.

/// The constants with each knob turned by `amount`, in the direction given for it.
Tuning turned(Tuning tuning, const std::vector<int>& directions, double amount) {
    const std::vector<Knob> knobs = knobsOf(tuning);
    for (std::size_t index = 0; index < knobs.size(); ++index) {
        knobs[index].turn(directions[index] * amount);
    }
    return tuning;
}

/// The champion's constants, but for those named in a file of names and values.
Tuning readTuning(const std::string& path) {
    Tuning tuning;
    std::vector<Knob> knobs = knobsOf(tuning);
    // It is never turned, but it multiplies the bars, so it must suit those that a search starts
    // from.
    knobs.push_back({"guarding.wariness", &tuning.guarding.wariness});
    std::ifstream file(path);
    for (std::string name; file >> name;) {
        const auto knob = std::ranges::find(knobs, name, &Knob::name);
        if (knob == knobs.end() || !(file >> *knob->value)) {
            throw std::runtime_error("Cannot set " + name + ".");
        }
    }
    if (!file.eof()) {
        throw std::runtime_error("Cannot read " + path + ".");
    }
    return tuning;
}

/// The constants after some steps, each of which is reported on standard error.
Tuning search(const Course& course, Tuning tuning, int steps, Random random) {
    std::vector<int> directions(knobsOf(tuning).size());
    for (int step = 1; step <= steps; ++step) {
        std::ranges::generate(directions, [&random] { return 2 * random.below(2) - 1; });
        const std::uint64_t seed = random.next();
        const Score ahead = course.score(turned(tuning, directions, probe), seed);
        const Score behind = course.score(turned(tuning, directions, -probe), seed);
        const double points = std::clamp(ahead.total() - behind.total(), -mostPoints, mostPoints);
        tuning = turned(tuning, directions, stride * points);
        std::cerr << "step " << step << ": field " << ahead.field << ", people " << ahead.people
                  << ", opening " << ahead.opening << ", copy " << ahead.copy << '\n';
    }
    return tuning;
}

} // namespace
} // namespace parlor::bench

/// Exits with status 2 for the wrong number of arguments, and 1 for any other failure.
int main(int argc, char** argv) {
    using namespace parlor::bench;
    const std::vector<std::string> given(argv + 1, argv + argc);
    if (given.size() != 4 && given.size() != 5) {
        std::cerr << "Usage: parlor-tune FIELD PEOPLE STEPS SEED [START]\n";
        return 2;
    }
    try {
        const Tuning start = given.size() == 5 ? readTuning(given[4]) : Tuning{};
        Tuning best = search(Course(given[0], given[1]), start, std::stoi(given[2]),
                             parlor::Random(std::stoull(given[3])));
        for (const Knob& knob : knobsOf(best)) {
            std::cout << knob.name << ' ' << *knob.value << '\n';
        }
    } catch (const std::exception& failure) {
        std::cerr << "parlor-tune: " << failure.what() << '\n';
        return 1;
    }
}
