/// @file
/// Lending a search threads.
#pragma once

#include <atomic>
#include <functional>
#include <thread>

namespace parlor::fermi::solver {

/// Runs the same work on each of several threads, and waits for them all. Calls nest.
using Share = std::function<void(const std::function<void()>&)>;

/// Does each of some numbered tasks once, on the threads of `share` if there are any.
inline void shareOut(const Share& share, std::size_t count,
                     const std::function<void(std::size_t)>& task) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            task(index);
        }
    };
    if (share) {
        share(work);
    } else {
        work();
    }
}

/// A lock for a few instructions' work, where the sleep of a `std::mutex` would cost far more.
class SpinLock {
public:
    /// Waits for the lock, letting other threads run meanwhile.
    void lock() {
        while (held_.test_and_set(std::memory_order_acquire)) {
            std::this_thread::yield();
        }
    }

    /// Lets the next thread in.
    void unlock() { held_.clear(std::memory_order_release); }

private:
    std::atomic_flag held_;
};

} // namespace parlor::fermi::solver
