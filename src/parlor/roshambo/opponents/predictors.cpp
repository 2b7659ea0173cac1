/// @file
/// Count tables, repeated runs, imagined rivals and plain echoes of recent moves.
#include <parlor/roshambo/opponents/predictors.hpp>

#include <algorithm>
#include <cstring>

namespace parlor::roshambo::opponents {
namespace {

constexpr std::size_t user = 0;
constexpr std::size_t computer = 1;

} // namespace

Predictors::Predictors(const Tuning::Predicting& tuning)
    : tuning_(tuning), panels_(usualPanels(tuning)) {
    // Counts that never fade copy a counting rival exactly, ties and all. Fading ones follow a
    // rival who changes, and are of use only in contexts that come round often.
    const std::array<std::pair<float, std::size_t>, 3> memoryAndOrders{
        {{1, tuning.lastingOrder},
         {tuning.slowMemory, tuning.slowOrder},
         {tuning.fastMemory, tuning.fastOrder}}};
    for (std::size_t index = 0; index < streams_.size(); ++index) {
        Stream& stream = streams_[index];
        stream.symbols = index % 3 == 2 ? 9 : 3;
        stream.relative = index >= 3;
        for (const std::size_t player : {user, computer}) {
            const std::size_t longest =
                stream.relative ? tuning.shiftOrders[player] : tuning.lastingOrder;
            for (const auto& [memory, orders] : memoryAndOrders) {
                // With no context, the three streams of each kind are alike.
                for (std::size_t order = index % 3 == 0 ? 0 : 1; order <= std::min(orders, longest);
                     ++order) {
                    addTable({index, order, player, memory});
                }
            }
        }
    }
    for (const std::size_t player : {user, computer}) {
        addTable({.stream = 3, .order = 0, .player = player, .memory = 1, .period = 2});
    }
    // The first run counts the beliefs; the spare ones fill the last vector.
    predict();
    beliefs_ = Beliefs((filled_ + 15) / 16 * 16);
}

void Predictors::addTable(Table table) {
    std::size_t contexts = table.period;
    for (std::size_t lag = 0; lag < table.order; ++lag) {
        contexts *= streams_[table.stream].symbols;
    }
    table.counts.resize(contexts);
    tables_.push_back(std::move(table));
}

void Predictors::observe(Match match) {
    const std::array moves{static_cast<std::size_t>(match.user),
                           static_cast<std::size_t>(match.computer)};
    const std::size_t origin = moveAt(user, 0);
    for (Table& table : tables_) {
        auto& counts = table.counts[table.context];
        const std::size_t seen =
            (moves[table.player] + (streams_[table.stream].relative ? 3 - origin : 0)) % 3;
        for (std::size_t move = 0; move < 3; ++move) {
            counts[move] = counts[move] * table.memory + (move == seen ? 1.0F : 0.0F);
        }
    }
    const std::size_t shift = (3 + moves[user] - origin) % 3;
    const std::size_t result = (3 + moves[computer] - moves[user]) % 3;
    const std::array symbols{moves[user], moves[computer], 3 * moves[user] + moves[computer],
                             shift,       result,          3 * shift + result};
    const auto cap = static_cast<std::uint8_t>(tuning_.runCaps.back());
    const std::size_t known = std::min(++played_, window + 1);
    for (std::size_t index = 0; index < streams_.size(); ++index) {
        Stream& stream = streams_[index];
        std::memmove(&stream.past[1], stream.past.data(), window);
        const auto latest = stream.past[0] = static_cast<std::uint8_t>(symbols[index]);
        for (std::size_t lag = 1; lag < known; ++lag) {
            const auto longer = std::min(static_cast<std::uint8_t>(stream.runs[lag] + 1), cap);
            stream.runs[lag] = stream.past[lag] == latest ? longer : 0;
        }
    }
    for (Panel& panel : panels_) {
        panel.observe({streams_[user].past, streams_[computer].past}, played_);
    }
    predict();
}

void Predictors::predict() {
    filled_ = 0;
    intuition_ = -tuning_.avoidsLast * certainty(moveAt(user, 0));
    const bool won = payOf(moveAt(user, 0), moveAt(computer, 0)) > 0;
    intuition_ += tuning_.staysOnWin * certainty(moveAt(user, 0) + (won ? 0 : 2));
    if (played_ > 1) {
        intuition_ += tuning_.repeatsShift * certainty(3 + 2 * moveAt(user, 0) - moveAt(user, 1));
    }
    Belief fallback;
    for (Table& table : tables_) {
        predictFrom(table, fallback);
    }
    for (const Stream& stream : streams_) {
        predictFrom(stream);
    }
    for (std::size_t lag = 0; lag < tuning_.echoes; ++lag) {
        for (const std::size_t player : {user, computer}) {
            add(lag < played_ ? certainty(moveAt(player, lag)) : 0);
        }
    }
    // No weights on the two last moves can make their sum, which a table is slow to learn.
    add(certainty(moveAt(user, 0) + moveAt(computer, 0)));
    for (const Panel& panel : panels_) {
        for (const Belief belief : panel.beliefs()) {
            add(belief);
        }
    }
}

void Predictors::predictFrom(Table& table, Belief& fallback) {
    const Stream& stream = streams_[table.stream];
    table.context = table.period == 1 ? 0 : played_ % table.period;
    for (std::size_t lag = 0; lag < table.order; ++lag) {
        table.context = table.context * stream.symbols + stream.past[lag];
    }
    const auto& counts = table.counts[table.context];
    const float seen = counts[0] + counts[1] + counts[2];
    const Belief turn = certainty(stream.relative ? moveAt(user, 0) : 0);
    const Belief sum = sumOf(counts);
    const Belief mean = turn * sum / (seen + tuning_.doubt);
    add(mean * tuning_.meanScale);

    // The rest are the forms in which rivals use their counts: the commonest move, the rarest,
    // and the best reply.
    const bool plain = table.memory == 1 && !stream.relative;
    if (table.player == user) {
        intuition_ += mean * (stream.relative ? tuning_.keepsShifts : tuning_.keepsMoves);
    } else {
        fallback = seen > 0 || table.order <= 1 ? turn * commonest(counts) : fallback;
        add(fallback);
    }
    if (plain && table.order <= 1) {
        add(commonest({-counts[0], -counts[1], -counts[2]}));
    }
    if (plain && table.player == computer) {
        add(std::norm(sum) > 0.01F ? certainty(bestReply(sum)) : 0);
    }
}

void Predictors::predictFrom(const Stream& stream) {
    std::uint8_t longest = 0;
    for (const std::uint8_t run : stream.runs) {
        longest = std::max(longest, run);
    }
    std::size_t lag = 1;
    for (const int cap : tuning_.runCaps) {
        // For shifts, one short repeat and the longest are enough.
        if (stream.relative && cap != tuning_.runCaps[1] && cap != tuning_.runCaps.back()) {
            continue;
        }
        // The most recent time that the latest moves, up to the cap, came before.
        while (longest > 0 && stream.runs[lag] < std::min<int>(cap, longest)) {
            ++lag;
        }
        const std::size_t turn = stream.relative ? 3 + moveAt(user, 0) - moveAt(user, lag) : 0;
        for (const std::size_t player : {user, computer}) {
            add(longest > 0 ? certainty(moveAt(player, lag - 1) + turn) : 0);
        }
    }
}

} // namespace parlor::roshambo::opponents
