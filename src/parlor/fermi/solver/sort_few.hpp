/// @file
/// Sorting the short lists in the search's inner loops.
#pragma once

#include <algorithm>

namespace parlor::fermi::solver {

/// Sorts by a key, and keeps ties in order, so that every platform goes on to do the same work.
/// Unlike `std::stable_sort`, it allocates nothing and adds little to the page's download.
template <class Range, class KeyOf> void sortFew(Range&& items, KeyOf keyOf) {
    for (auto next = items.begin(); next != items.end(); ++next) {
        auto item = std::move(*next);
        auto gap = next;
        for (; gap != items.begin() && keyOf(item) < keyOf(*std::prev(gap)); --gap) {
            *gap = std::move(*std::prev(gap));
        }
        *gap = std::move(item);
    }
}

} // namespace parlor::fermi::solver
