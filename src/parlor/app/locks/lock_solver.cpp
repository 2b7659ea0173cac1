/// @file
/// Solving and summing up a lock from elsewhere.
#include <parlor/app/locks/lock_solver.hpp>

#include <parlor/fermi/locks/explain.hpp>
#include <parlor/fermi/solver/coach.hpp>

namespace parlor::app {

Solution solveLock(const PastedLock& lock, std::size_t mostListed) {
    const FermiRules& rules = lock.rules;
    const std::vector<Turn>& clues = lock.clues;
    if (clues.empty()) {
        throw InvalidArgumentException(msg("There is no clue here. Give one on each line, like "
                                           "“682 one correct and well placed” or “682 FNN”."));
    }
    const fermi::locks::Space space(rules);
    std::vector<fermi::locks::ClueSet> sets;
    fermi::locks::SecretSet alive = space.all();
    for (const Turn& clue : clues) {
        alive &= sets.emplace_back(space.fitting(clue)).secrets;
    }
    Solution solution{alive.size(), space.list(alive, mostListed), {}, {}};
    solution.needsRepeats = lock.needsRepeats;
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
    if (solution.needsRepeats) {
        return solution.count == 1
                   ? msg("No code of different digits fits, but {codes} does.", named)
                   : msg("No code of different digits fits, but these do: {codes}", named);
    }
    return solution.count == 1 ? msg("The code is {codes}.", named)
                               : counted("{count} codes fit these clues: {codes}",
                                         static_cast<std::int64_t>(solution.count), named);
}

} // namespace parlor::app
