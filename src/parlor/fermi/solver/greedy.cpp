#include <parlor/fermi/solver/greedy.hpp>

#include <parlor/fermi/solver/partition.hpp>

namespace parlor::fermi::solver {

Choice greedyChoice(const AnswerTable& table, const Node& node, const std::stop_token& stop) {
    throwIfStopped(stop);
    if (const auto obvious = obviousChoice(table, node.position)) {
        return *obvious;
    }
    Ratings ratings;
    // In a huge position every rating is as high as it can go, and the favourite may tell nothing.
    const bool rated = ratings.rate(table, node) < UINT16_MAX;
    Choice choice{rated ? ratings.favourite()
                        : table.guessOf(node.position[node.position.size() / 2]),
                  static_cast<int>(node.position.size())};
    Partition partition;
    partition.divide(table, node.position, choice.guess);
    for (const Position part : partition.parts()) {
        choice.total += greedyChoice(table, node.after(table, choice.guess, part), stop).total;
    }
    return choice;
}

} // namespace parlor::fermi::solver
