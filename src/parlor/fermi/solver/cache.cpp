/// @file
/// Open addressing, with each shard's keys packed end to end.
#include <parlor/fermi/solver/cache.hpp>

#include <parlor/fermi/solver/symmetry.hpp>

#include <algorithm>
#include <mutex>
#include <utility>

namespace parlor::fermi::solver {
namespace {

/// A smaller position is settled sooner than it could be looked up.
constexpr std::size_t leastCached = 10;

/// A smaller position is searched sooner than it could be put in a standard form.
constexpr std::size_t leastStandardised = 36;

/// The most memory that some entries take, with so many words of keys among them. It allows for
/// empty slots, and for what vectors leave behind as they grow.
constexpr std::size_t bytesFor(std::size_t words, std::size_t entries) {
    return 8 * words + 128 * entries;
}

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
    if (bytesFor(shard.keys.size(), shard.used) > bytesPerShard_) {
        shard.thin(bytesPerShard_ / 2);
    }
    if (2 * shard.used >= shard.slots.size()) {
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

std::span<const std::uint16_t> Cache::Shard::wordsOf(const Slot& slot) const {
    return std::span(keys).subspan(slot.key, 2U + keys[slot.key]);
}

Cache::Slot& Cache::Shard::slotFor(const Key& key) {
    const auto hash = static_cast<std::uint32_t>(key.hash);
    for (std::size_t index = hash;; ++index) {
        Slot& slot = slots[index & (slots.size() - 1)];
        if (slot.key == 0 || (slot.hash == hash && std::ranges::equal(wordsOf(slot), key.words))) {
            return slot;
        }
    }
}

void Cache::Shard::place(const Slot& slot) {
    std::size_t index = slot.hash;
    while (slots[index & (slots.size() - 1)].key != 0) {
        ++index;
    }
    slots[index & (slots.size() - 1)] = slot;
}

void Cache::Shard::grow() {
    for (const Slot& slot : std::exchange(slots, std::vector<Slot>(2 * slots.size()))) {
        if (slot.key != 0) {
            place(slot);
        }
    }
}

void Cache::Shard::thin(std::size_t room) {
    std::vector<Slot> dear;
    std::ranges::copy_if(slots, std::back_inserter(dear),
                         [](const Slot& slot) { return slot.knowledge.searched; });
    std::ranges::stable_sort(dear, std::greater(),
                             [this](const Slot& slot) { return keys[slot.key]; });
    std::ranges::fill(slots, Slot());
    std::vector<std::uint16_t> kept = {0};
    used = 0;
    for (const Slot& slot : dear) {
        const std::span<const std::uint16_t> words = wordsOf(slot);
        if (bytesFor(kept.size() + words.size(), used + 1) <= room) {
            place({slot.hash, static_cast<std::uint32_t>(kept.size()), slot.knowledge});
            kept.insert(kept.end(), words.begin(), words.end());
            ++used;
        }
    }
    keys.assign(kept.begin(), kept.end());
}

} // namespace parlor::fermi::solver
