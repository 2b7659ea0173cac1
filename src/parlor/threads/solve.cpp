/// @file
/// TBB lets a thread that waits at one position help with those below it.
#include <parlor/threads/solve.hpp>

#include <parlor/process/cores.hpp>

#ifndef PARLOR_WITHOUT_TBB
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#endif

#include <thread>

namespace parlor::threads {

using namespace fermi::solver;

// ThreadSanitizer cannot see the hand-overs inside a TBB that was built without it.
#if defined(PARLOR_WITHOUT_TBB) || defined(__SANITIZE_THREAD__)

Solution solve(const SolveOptions& options, Progress& progress, std::optional<int> count) {
    const int copies = count.value_or(static_cast<int>(process::cores()));
    const Share share = [copies](const std::function<void()>& work) {
        std::vector<std::jthread> threads;
        while (std::ssize(threads) < copies) {
            threads.emplace_back(work);
        }
    };
    return fermi::solver::solve(options, progress, copies == 1 ? Share() : share);
}

#else

Solution solve(const SolveOptions& options, Progress& progress, std::optional<int> count) {
    const int copies = count.value_or(static_cast<int>(process::cores()));
    bool tried = false;
    const Share share = [copies, &tried](const std::function<void()>& work) {
        // TBB aborts if it cannot start a thread, whereas these throw. The first call has no
        // company.
        if (!tried) {
            tried = true;
            std::vector<std::jthread> idle;
            while (std::ssize(idle) < copies) {
                idle.emplace_back([] {});
            }
        }
        tbb::parallel_for(0, copies, [&work](int) { work(); });
    };
    const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism,
                                      static_cast<std::size_t>(copies));
    return tbb::task_arena(copies).execute(
        [&] { return fermi::solver::solve(options, progress, copies == 1 ? Share() : share); });
}

#endif

} // namespace parlor::threads
