/// @file
/// The panel's counting, and its four ways of deciding.
#include <parlor/roshambo/opponents/panel.hpp>

#include <bit>

namespace parlor::roshambo::opponents {
namespace {

/// The moves that a context picks out of the past, as a number in base 3.
std::size_t indexOf(Context context, const Past& past) {
    std::size_t index = 0;
    for (std::size_t player = 0; player < 2; ++player) {
        for (unsigned lags = context[player]; lags != 0; lags &= lags - 1) {
            index = 3 * index + past[player][static_cast<std::size_t>(std::countr_zero(lags))];
        }
    }
    return index;
}

/// How many matches must have been played for a context to exist.
std::size_t depthOf(Context context) {
    return static_cast<std::size_t>(std::bit_width(context[0] | context[1]));
}

/// The number of the move that gains most against some counts; the first of any that tie.
std::size_t replyTo(const Counts& counts) {
    const Counts gains{counts[2] - counts[1], counts[0] - counts[2], counts[1] - counts[0]};
    const std::size_t better = gains[1] > gains[0] ? 1 : 0;
    return gains[2] > gains[better] ? 2 : better;
}

} // namespace

Panel::Panel(const std::vector<Context>& contexts, float memory, int votePower)
    : memory_(memory), votePower_(votePower) {
    for (const Context context : contexts) {
        std::size_t size = 1;
        for (int move = std::popcount(context[0]) + std::popcount(context[1]); move > 0; --move) {
            size *= 3;
        }
        tables_.push_back({context, std::vector<Counts>(size)});
    }
}

void Panel::observe(const Past& past, std::size_t played) {
    const std::size_t move = past[1][0];
    for (Table& table : tables_) {
        Counts& counts = table.counts[table.present];
        if (counts != Counts{}) {
            table.pay = memory_ * table.pay + payOf(replyTo(counts), move);
            table.replies = memory_ * table.replies + 1;
        }
        if (played > depthOf(table.context)) {
            ++counts[move];
        }
        if (memory_ < 1) {
            for (Counts& each : table.counts) {
                for (float& count : each) {
                    count = count * memory_ + trace;
                }
            }
        }
        table.present = indexOf(table.context, past);
    }
}

std::array<Belief, 4> Panel::beliefs() const {
    Counts pooled{};
    Counts votes{};
    Counts surest{};
    Counts proven{};
    float bestShare = 0;
    float bestRecord = -1;
    for (const Table& table : tables_) {
        const Counts& counts = table.counts[table.present];
        const float seen = counts[0] + counts[1] + counts[2];
        if (seen == 0) {
            continue;
        }
        for (std::size_t move = 0; move < 3; ++move) {
            const float share = counts[move] / seen;
            pooled[move] += counts[move];
            float vote = 1;
            for (int power = 0; power < votePower_; ++power) {
                vote *= share;
            }
            votes[move] += vote;
            if (share > bestShare) {
                bestShare = share;
                surest = counts;
            }
        }
        if (const float record = table.pay / (table.replies + trace); record >= bestRecord) {
            bestRecord = record;
            proven = counts;
        }
    }
    return {commonest(pooled), commonest(votes), certainty(replyTo(surest)),
            certainty(replyTo(proven))};
}

std::vector<Panel> usualPanels(const Tuning::Predicting& tuning) {
    std::vector<Context> mixed;
    for (unsigned all = 0; all < 1U << tuning.mixedDepth; all = 2 * all + 1) {
        for (unsigned users = 0; users <= all; ++users) {
            mixed.push_back({users, all - users});
        }
    }
    std::vector<Context> runs;
    for (unsigned all = 0; all < 1U << tuning.runDepth; all = 2 * all + 1) {
        runs.push_back({all, all});
    }
    std::vector<Context> singles;
    for (unsigned one = 1; one < 1U << tuning.singleDepth; one *= 2) {
        singles.push_back({one, one});
    }
    std::vector<Panel> panels;
    panels.emplace_back(std::vector<Context>{{1, 1}, {0, 1}, {1, 0}, {0, 0}}, tuning.rivalMemory,
                        tuning.votePower);
    for (const auto* contexts : {&mixed, &runs, &singles}) {
        panels.emplace_back(*contexts, 1.0F, tuning.votePower);
    }
    return panels;
}

} // namespace parlor::roshambo::opponents
