/// @file
/// Lending a search threads.
#pragma once

#include <atomic>
#include <functional>
#include <thread>

namespace parlor::fermi::solver {

/// Runs the same work on each of several threads, and waits for them all. Calls nest.
using Share = std::function<void(const std::function<void()>&)>;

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
