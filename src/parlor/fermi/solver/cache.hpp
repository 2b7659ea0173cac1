/// @file
/// What has been learned about positions, shared by all threads.
#pragma once

#include <parlor/fermi/solver/node.hpp>
#include <parlor/fermi/solver/share.hpp>

#include <optional>

namespace parlor::fermi::solver {

/// What a node is filed under. Large positions that differ only in the names of their symbols and
/// the order of their places mostly get the same key.
struct Key {
    /// Makes the key of a node that is not worth keeping, under which nothing is found or stored.
    Key() = default;

    /// Makes a node's key, or an empty one if it is settled sooner than it could be looked up.
    /// With `renaming`, it is the key of those other positions too.
    Key(const AnswerTable& table, const Node& node, bool renaming = true);

    std::vector<std::uint16_t> words; ///< The size, the guesses left, and then the secrets.
    std::uint64_t hash = 0;           ///< The same on every platform, and so is the search's work.
};

/// A hash table of positions. It compares whole keys, so it never confuses two. When a shard
/// fills its share of the memory it forgets what is quickest to find again, which costs time but
/// never correctness.
class Cache {
public:
    /// Starts empty, and never uses more memory than `bytes`.
    explicit Cache(std::size_t bytes) : bytesPerShard_(bytes / shardCount), shards_(shardCount) {}

    /// What is known, if anything, of a node.
    std::optional<Knowledge> find(const Key& key);

    /// Keeps knowledge of a node, unless what is there is better.
    void store(const Key& key, const Knowledge& knowledge);

private:
    static constexpr std::size_t shardCount = 256;

    /// One position's entry.
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t key = 0; ///< Where its words begin; zero in an empty slot.
        Knowledge knowledge;
    };

    /// A part of the table with a lock of its own.
    struct alignas(64) Shard {
        SpinLock mutex;
        std::vector<Slot> slots = std::vector<Slot>(16);
        std::vector<std::uint16_t> keys = {0};
        std::size_t used = 0;

        /// The key of a slot that is in use.
        [[nodiscard]] std::span<const std::uint16_t> wordsOf(const Slot& slot) const;

        /// The slot of a key, or the empty one where it belongs.
        Slot& slotFor(const Key& key);

        /// Puts back a slot whose key is not in the table.
        void place(const Slot& slot);

        /// Doubles the number of slots.
        void grow();

        /// Keeps only positions that were searched, and of those the largest that fit in `room`.
        void thin(std::size_t room);
    };

    std::size_t bytesPerShard_;
    std::vector<Shard> shards_;
};

} // namespace parlor::fermi::solver
