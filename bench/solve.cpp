/// @file
/// `parlor-solve RULES LENGTH SYMBOLS`: solves a game on one thread, and prints the total, the
/// seconds and the work. It is built natively and as WebAssembly, for `bench/solver.py` to compare.
#include <parlor/fermi/notation.hpp>
#include <parlor/fermi/solver/strategy.hpp>

#include <chrono>
#include <cstdio>

/// Exits with status 2 for the wrong number of arguments, and 1 for any other failure.
int main(int argc, char** argv) {
    using namespace parlor;
    const std::vector<std::string> given(argv + 1, argv + argc);
    if (given.size() != 3) {
        std::fputs("Usage: parlor-solve RULES LENGTH SYMBOLS\n", stderr);
        return 2;
    }
    try {
        const FermiRules rules(fermi::readRuleSet(given[0]), std::stoi(given[1]),
                               std::stoi(given[2]));
        fermi::solver::Progress progress;
        // Endless patience is not counted down.
        constexpr fermi::solver::Work patience = fermi::solver::endless - 1;
        progress.patience = patience;
        const auto start = std::chrono::steady_clock::now();
        const auto strategy = fermi::solver::solve({rules, {}}, progress).strategy;
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        std::printf("%d %f %s\n", strategy ? strategy->total : 0, taken.count(),
                    std::to_string(patience - progress.patience).c_str());
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "parlor-solve: %s\n", failure.what());
        return 1;
    }
}
