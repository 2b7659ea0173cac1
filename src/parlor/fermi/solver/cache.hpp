/// @file
/// What has been learned about positions, shared by all threads.
#pragma once

#include <parlor/fermi/solver/answer_table.hpp>

#include <atomic>
#include <optional>
#include <thread>

namespace parlor::fermi::solver {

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

/// What is known of one position.
struct Knowledge {
    int bound = 0;      ///< The total is at least this.
    bool exact = false; ///< The total is exactly that, and `guess` attains it.
    GuessId guess = 0;
};

/// A hash table of positions. It compares whole keys, so it never confuses two. When a shard
/// fills its share of the memory it is emptied, which costs time but never correctness.
class Cache {
public:
    /// Starts empty, and never uses more memory than `bytes`.
    explicit Cache(std::size_t bytes)
        : wordsPerShard_(bytes / shardCount / bytesPerWord), shards_(shardCount) {}

    /// What is known, if anything, of a position that was searched under this limit on guesses.
    std::optional<Knowledge> find(Position position, int guessesLeft);

    /// Keeps knowledge of a position under one limit on guesses, unless what is there is better.
    void store(Position position, int guessesLeft, const Knowledge& knowledge);

private:
    static constexpr std::size_t shardCount = 256;
    /// What a word of a key costs at worst, with its share of a slot and room for both to grow.
    static constexpr std::size_t bytesPerWord = 24;

    /// One position's entry.
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t key = 0; ///< Where its size, limit and secrets begin; zero in an empty slot.
        Knowledge knowledge;
    };

    /// A part of the table with a lock of its own.
    struct alignas(64) Shard {
        SpinLock mutex;
        std::vector<Slot> slots = std::vector<Slot>(16);
        std::vector<SecretId> keys = {0};
        std::size_t used = 0;

        /// The slot of a position under one limit on guesses, or the empty one where it belongs.
        Slot& slotFor(std::uint32_t hash, Position position, int guessesLeft);

        /// Doubles the number of slots.
        void grow();
    };

    std::size_t wordsPerShard_;
    std::vector<Shard> shards_;
};

} // namespace parlor::fermi::solver
