/// @file
/// Open addressing, with each shard's keys packed end to end.
#include <parlor/fermi/solver/cache.hpp>

#include <algorithm>
#include <mutex>
#include <string_view>

namespace parlor::fermi::solver {
namespace {

/// A position's hash, whose high half chooses a shard and whose low half chooses a slot.
std::uint64_t hashOf(Position position) {
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(position.data()), position.size_bytes()});
}

} // namespace

std::optional<Knowledge> Cache::find(Position position, int guessesLeft) {
    const std::uint64_t hash = hashOf(position);
    Shard& shard = shards_[(hash >> 32U) % shardCount];
    const std::scoped_lock lock(shard.mutex);
    const Slot& slot = shard.slotFor(static_cast<std::uint32_t>(hash), position, guessesLeft);
    return slot.key == 0 ? std::nullopt : std::optional(slot.knowledge);
}

void Cache::store(Position position, int guessesLeft, const Knowledge& knowledge) {
    const std::uint64_t hash = hashOf(position);
    Shard& shard = shards_[(hash >> 32U) % shardCount];
    const std::scoped_lock lock(shard.mutex);
    if (shard.keys.size() > wordsPerShard_) {
        std::ranges::fill(shard.slots, Slot());
        shard.keys.resize(1);
        shard.used = 0;
    } else if (2 * shard.used >= shard.slots.size()) {
        shard.grow();
    }
    Slot& slot = shard.slotFor(static_cast<std::uint32_t>(hash), position, guessesLeft);
    if (slot.key == 0) {
        slot = {static_cast<std::uint32_t>(hash), static_cast<std::uint32_t>(shard.keys.size()),
                knowledge};
        shard.keys.push_back(static_cast<SecretId>(position.size()));
        shard.keys.push_back(static_cast<SecretId>(guessesLeft));
        shard.keys.insert(shard.keys.end(), position.begin(), position.end());
        ++shard.used;
    } else if (knowledge.exact || knowledge.bound > slot.knowledge.bound) {
        slot.knowledge = knowledge;
    }
}

Cache::Slot& Cache::Shard::slotFor(std::uint32_t hash, Position position, int guessesLeft) {
    for (std::size_t index = hash;; ++index) {
        Slot& slot = slots[index & (slots.size() - 1)];
        const SecretId* key = &keys[slot.key];
        if (slot.key == 0 || (slot.hash == hash && key[1] == guessesLeft &&
                              std::ranges::equal(Position(key + 2, key[0]), position))) {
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
