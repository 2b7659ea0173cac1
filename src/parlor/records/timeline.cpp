/// @file
/// Ids follow the order of imports, so games are put in order by their second and their place in
/// it. Entries that agree in both are rare: they are copies that have parted, or games that two
/// devices began at once. Only those are read whole, to be put in order by what they hold.
#include <parlor/records/timeline.hpp>

#include <parlor/records/copies.hpp>
#include <parlor/records/memory_store.hpp>

#include <span>

namespace parlor::records {
namespace {

/// A stored count, held to where no sum of them can overflow even if the store is damaged.
std::int64_t bounded(std::int64_t count) { return std::clamp<std::int64_t>(count, 0, UINT32_MAX); }

/// Takes from a later copy's entry the moves that an earlier copy has counted.
void leaveOutShared(Entry& entry, const Copy& copy, std::size_t shared) {
    const std::vector<MoveRecord> progress = progressOf(copy);
    const std::span<const MoveRecord> all(progress);
    entry.shared = static_cast<std::int64_t>(shared);
    entry.moves = std::ssize(all.subspan(shared));
    if (std::ranges::none_of(all.subspan(shared), isGuess)) {
        entry.plays = 0;
    }
    if (shared > 0) {
        entry.sharedNet = copy.moves[shared - 1].net;
    }
    // Which try at a daily is its result is decided among all of them, copies or not.
    entry.assisted = entry.assisted || !entry.daily;
    entry.overtaken = false;
}

/// Orders entries of one second and one place, and counts what copies among them share once.
void untangle(Store& store, std::span<Entry> tied) {
    const auto setUp = [](const Copy& copy) {
        const GameRecord& game = copy.record;
        return std::tie(game.kind, game.series, game.variant, game.settings, game.daily);
    };
    std::vector<std::pair<Copy, Entry>> copies;
    for (const Entry& entry : tied) {
        copies.push_back({{store.find(entry.id).value(), movesOf(store, entry.id)}, entry});
    }
    std::ranges::sort(copies, [&](const auto& one, const auto& other) {
        return setUp(one.first) == setUp(other.first) ? finishedBefore(one.first, other.first)
                                                      : setUp(one.first) < setUp(other.first);
    });
    for (std::size_t index = 0; index < copies.size(); ++index) {
        const auto& [copy, entry] = copies[index];
        tied[index] = entry;
        std::optional<std::size_t> shared;
        for (const auto& [earlier, counted] : std::span(copies).first(index)) {
            if (setUp(earlier) == setUp(copy)) {
                shared = std::max(shared.value_or(0),
                                  sharedMoves(progressOf(earlier), progressOf(copy)));
            }
        }
        if (shared) {
            leaveOutShared(tied[index], copy, *shared);
        }
    }
}

/// Calls `visit` with each run of two or more neighbours that have the same key.
template <typename Key, typename Visit>
void forEachRun(std::span<Entry> entries, const Key& key, const Visit& visit) {
    for (auto first = entries.begin(); first != entries.end();) {
        const auto end = std::find_if(first, entries.end(), [&](const Entry& entry) {
            return std::invoke(key, entry) != std::invoke(key, *first);
        });
        if (end - first > 1) {
            visit(std::span(first, end));
        }
        first = end;
    }
}

/// Sorts entries by a key, and equals by their ids. Most histories need no sorting.
void sortBy(std::span<Entry> entries, std::int64_t Entry::* key) {
    const auto rank = [key](const Entry& entry) { return std::pair(entry.*key, entry.id); };
    if (!std::ranges::is_sorted(entries, {}, rank)) {
        std::ranges::sort(entries, {}, rank);
    }
}

} // namespace

Timeline::Timeline(Store& games, Date day) : store(games), today(day), dailies(games, day) {
    // No time zone is two days ahead.
    const std::int64_t latest = (today.days + 2) * std::int64_t{86'400};
    constexpr std::int64_t anAge = std::int64_t{1} << 55;
    unreadable = store.forEachGame([&](const GameRecord& game) {
        const std::int64_t second = game.started / 1000;
        const GameRecord* result = game.daily ? dailies.result(game.variant, *game.daily) : nullptr;
        const bool retry =
            result != nullptr && result->id != game.id && game.status != GameStatus::Open;
        // A game from a clock that was set ahead goes first, or it would stay the latest.
        entries.push_back({.id = game.id,
                           .second = second > latest ? second - anAge : second,
                           .variant = &*variants_.insert(game.variant).first,
                           .plays = game.plays,
                           .moves = bounded(game.moves),
                           .shared = 0,
                           .wins = bounded(game.wins),
                           .losses = bounded(game.losses),
                           .ties = bounded(game.ties),
                           .net = game.net,
                           .sharedNet = {},
                           .daily = game.daily,
                           .place = game.place.value_or(-1),
                           .kind = game.kind,
                           .status = game.status,
                           .assisted = game.assisted || retry,
                           // An older history may have marked a daily as overtaken.
                           .overtaken = game.overtaken && !game.daily,
                           .trial = game.series.has_value()});
    });
    sortBy(entries, &Entry::second);
    forEachRun(entries, &Entry::second, [this](std::span<Entry> crowd) {
        // This is what Places would give, without a look-up for each game.
        for (int next = 0; Entry & entry : crowd) {
            entry.place = entry.place < 0 ? next : entry.place;
            ++next;
        }
        sortBy(crowd, &Entry::place);
        forEachRun(crowd, &Entry::place, [this](std::span<Entry> tied) { untangle(store, tied); });
    });
}

std::map<std::string, Streak> Timeline::dailyStreaks(GameKind kind) const {
    std::map<std::string, std::set<Date>> daysWon;
    std::set<std::string> lostToday;
    for (const Entry& game : entries) {
        if (game.kind != kind || !game.daily || game.plays <= 0 || game.assisted || isEarly(game)) {
            continue;
        }
        if (game.status == GameStatus::Won) {
            daysWon[*game.variant].insert(*game.daily);
        } else if (game.daily == today && game.status != GameStatus::Open) {
            lostToday.insert(*game.variant);
        }
    }
    std::map<std::string, Streak> streaks;
    for (const auto& [variant, days] : daysWon) {
        Streak& streak = streaks[variant] = streakOf(days, today);
        streak.current = lostToday.contains(variant) ? 0 : streak.current;
    }
    return streaks;
}

void readTimeline(Store& store, Date today, const std::function<void(const Timeline&)>& work) {
    bool any = false;
    store.read([&] {
        any = true;
        work(Timeline(store, today));
    });
    if (!any) {
        MemoryStore none;
        work(Timeline(none, today));
    }
}

} // namespace parlor::records
