/// @file
/// Open addressing, with each shard's keys packed end to end.
#include <parlor/fermi/solver/cache.hpp>

#include <parlor/fermi/solver/symmetry.hpp>

#include <algorithm>
#include <mutex>

namespace parlor::fermi::solver {
namespace {

/// A smaller position is settled sooner than it could be looked up.
constexpr std::size_t leastCached = 10;

/// A smaller position is searched sooner than it could be put in a standard form.
constexpr std::size_t leastStandardised = 36;

} // namespace

Key::Key(const AnswerTable& table, const Node& node, bool renaming) {
    if (node.position.size() < leastCached) {
        return;
    }
    words.resize(2 + node.position.size());
    words[0] = static_cast<std::uint16_t>(node.position.size());
    words[1] = static_cast<std::uint16_t>(node.guessesLeft);
    if (renaming && node.position.size() >= leastStandardised &&
        table.guesses().size() <= UINT16_MAX) {
        std::ranges::transform(standardForm(table, node.position), words.begin() + 2,
                               [](GuessId code) { return static_cast<std::uint16_t>(code); });
    } else {
        std::ranges::copy(node.position, words.begin() + 2);
    }
    for (const std::uint16_t word : words) {
        hash = (hash + word) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32U;
    }
}

std::optional<Knowledge> Cache::find(const Key& key) {
    if (key.words.empty()) {
        return {};
    }
    Shard& shard = shards_[(key.hash >> 32U) % shardCount];
    const std::scoped_lock lock(shard.mutex);
    const Slot& slot = shard.slotFor(key);
    return slot.key == 0 ? std::nullopt : std::optional(slot.knowledge);
}

void Cache::store(const Key& key, const Knowledge& knowledge) {
    if (key.words.empty()) {
        return;
    }
    Shard& shard = shards_[(key.hash >> 32U) % shardCount];
    const std::scoped_lock lock(shard.mutex);
    if (shard.keys.size() > wordsPerShard_) {
        std::ranges::fill(shard.slots, Slot());
        shard.keys.resize(1);
        shard.used = 0;
    } else if (2 * shard.used >= shard.slots.size()) {
        shard.grow();
    }
    Slot& slot = shard.slotFor(key);
    if (slot.key == 0) {
        slot = {static_cast<std::uint32_t>(key.hash), static_cast<std::uint32_t>(shard.keys.size()),
                knowledge};
        shard.keys.insert(shard.keys.end(), key.words.begin(), key.words.end());
        ++shard.used;
    } else if (knowledge.exact || knowledge.bound > slot.knowledge.bound) {
        slot.knowledge = knowledge;
    }
}

Cache::Slot& Cache::Shard::slotFor(const Key& key) {
    const auto hash = static_cast<std::uint32_t>(key.hash);
    for (std::size_t index = hash;; ++index) {
        Slot& slot = slots[index & (slots.size() - 1)];
        if (slot.key == 0 ||
            (slot.hash == hash &&
             std::ranges::equal(std::span(keys).subspan(slot.key, 2U + keys[slot.key]),
                                key.words))) {
            return slot;
        }
    }
}

void Cache::Shard::grow() {
    std::vector<Slot> larger(2 * slots.size());
    for (const Slot& slot : slots) {
        std::size_t index = slot.hash;
        while (slot.key != 0 && larger[index & (larger.size() - 1)].key != 0) {
            ++index;
        }
        if (slot.key != 0) {
            larger[index & (larger.size() - 1)] = slot;
        }
    }
    slots = std::move(larger);
}

} // namespace parlor::fermi::solver
