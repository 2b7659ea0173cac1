/// @file
/// Reading, solving and summing up a lock from elsewhere.
#include <parlor/app/locks/lock_solver.hpp>

#include <parlor/core/text.hpp>
#include <parlor/fermi/answers.hpp>
#include <parlor/fermi/locks/explain.hpp>
#include <parlor/fermi/solver/coach.hpp>
#include <parlor/text/locks.hpp>

namespace parlor::app {
namespace {

/// A line with its answer as two numbers, if it ends in the words that a lock is shown with.
std::string withCounts(const text::Language& tr, const FermiRules& rules, const std::string& line) {
    // One answer's words may end another's, so the longest is taken.
    std::size_t earliest = line.size();
    std::string found;
    for (int exact = 0; !rules.positional() && exact <= rules.length(); ++exact) {
        for (int misplaced = 0; exact + misplaced <= rules.length(); ++misplaced) {
            const std::string counts =
                ' ' + std::to_string(exact) + ' ' + std::to_string(misplaced);
            const std::string words =
                plainForm(text::describeClue(tr, rules, fermi::readAnswer(rules, {}, counts)));
            const std::size_t start = line.size() - std::min(words.size(), line.size());
            if (start < earliest && equalIgnoringCase(line.substr(start), words)) {
                earliest = start;
                found = counts;
            }
        }
    }
    return line.substr(0, earliest) + found;
}

} // namespace

Turn readLockClue(const text::Language& tr, const FermiRules& rules, const ClueWords& words,
                  std::string_view line) {
    return fermi::readTurn(rules, words,
                           withCounts({}, rules, withCounts(tr, rules, plainForm(line))));
}

Solution solveLock(const FermiRules& rules, const std::vector<Turn>& clues,
                   std::size_t mostListed) {
    const fermi::locks::Space space(rules);
    std::vector<fermi::locks::ClueSet> sets;
    fermi::locks::SecretSet alive = space.all();
    for (const Turn& clue : clues) {
        alive &= sets.emplace_back(space.fitting(clue)).secrets;
    }
    Solution solution{alive.size(), space.list(alive, mostListed), {}, {}};
    if (solution.count == 0) {
        solution.suspects = fermi::solver::suspects(rules, clues);
    } else {
        solution.steps = explain(space, sets);
    }
    if (solution.count == 1) {
        solution.level = levelOf(space, sets).value_or(solution.level);
    }
    return solution;
}

Message verdictOf(const Solution& solution) {
    if (solution.count == 0) {
        std::vector<std::string> numbers(solution.suspects.size());
        std::ranges::transform(solution.suspects, numbers.begin(),
                               [](std::size_t index) { return std::to_string(index + 1); });
        return numbers.empty()
                   ? msg("No code fits. At least two clues are mistaken.")
                   : plural("No code fits, but some would without clue {numbers}.",
                            "No code fits, but some would without any one of clues {numbers}.",
                            std::ssize(numbers), {{"numbers", text::joined(numbers, ", ")}});
    }
    std::vector<std::string> codes(solution.secrets.size());
    std::ranges::transform(solution.secrets, codes.begin(), toString);
    const Arguments named{
        {"codes", text::joined(codes) + (solution.count > codes.size() ? " …" : "")}};
    return solution.count == 1 ? msg("The code is {codes}.", named)
                               : counted("{count} codes fit these clues: {codes}",
                                         static_cast<std::int64_t>(solution.count), named);
}

} // namespace parlor::app
