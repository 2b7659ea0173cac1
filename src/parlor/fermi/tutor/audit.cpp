/// @file
/// Following the games down the tree of positions, a guess at a time.
#include <parlor/fermi/tutor/audit.hpp>

#include <algorithm>
#include <deque>
#include <map>

namespace parlor::fermi::tutor {

using namespace solver;

constexpr std::size_t mostBytes = 250'000'000;
constexpr std::uint64_t mostPairs = 250'000'000;

/// A position, and the games that reached it.
struct Auditor::Branch {
    std::vector<Turn> turns;
    std::vector<SecretId> position;
    SymbolSet fresh = 0;
    std::vector<SecretId> games; ///< All of the position, unless the strategy varies its play.
};

bool Auditor::suits(const FermiRules& rules) {
    return guessCount(rules) * static_cast<unsigned>(rules.secretCount()) <= mostPairs;
}

Auditor::Auditor(const FermiRules& rules)
    : table_(rules, allSecrets(rules)), search_(table_, mostBytes, progress_) {}

std::optional<int> Auditor::optimum(Work patience) {
    progress_.patience = patience;
    try {
        return search_.total(rootOf(table_));
    } catch (const OutOfPatience&) {
        return {};
    }
}

Audit Auditor::audit(const std::vector<std::vector<Code>>& games, Work patience) {
    progress_.patience = patience;
    const std::vector<SecretId> all(table_.everything().begin(), table_.everything().end());
    Audit found;
    try {
        for (std::deque<Branch> waiting{{{}, all, table_.fresh(), all}}; !waiting.empty();
             waiting.pop_front()) {
            std::ranges::move(weigh(waiting.front(), games, found), std::back_inserter(waiting));
        }
    } catch (const OutOfPatience&) {
        found.complete = false;
    }
    std::ranges::stable_sort(found.guesses, std::greater(), &CostlyGuess::cost);
    return found;
}

std::vector<Auditor::Branch>
Auditor::weigh(const Branch& branch, const std::vector<std::vector<Code>>& games, Audit& found) {
    const FermiRules& rules = table_.rules();
    std::map<Code, std::vector<SecretId>> byGuess;
    for (const SecretId game : branch.games) {
        if (games.at(game).size() > branch.turns.size()) {
            byGuess[games[game][branch.turns.size()]].push_back(game);
        }
    }
    const auto left = static_cast<int>(branch.position.size());
    const Node node{branch.position, unlimited, branch.fresh};
    const Choice best = search_.best(node).value();
    std::vector<Branch> next;
    for (const auto& [guess, played] : byGuess) {
        const GuessId id = table_.guessId(toSymbols(rules, guess));
        // A guess that tells nothing costs every game one turn, and the search will not consider
        // it.
        const int total = std::min(search_.totalAfter(node, id), best.total + left);
        if (total > best.total) {
            found.guesses.push_back(
                {branch.turns, branch.position.size(), guess,
                 toCode(rules, table_.guesses()[best.guess]),
                 (total - best.total) * static_cast<double>(played.size()) / left});
        }
        const auto answerOf = table_.answersTo(id);
        std::map<std::uint8_t, Branch> byAnswer;
        for (const SecretId secret : branch.position) {
            byAnswer[answerOf(secret)].position.push_back(secret);
        }
        for (const SecretId game : played) {
            byAnswer[answerOf(game)].games.push_back(game);
        }
        for (auto& [answer, after] : byAnswer) {
            if (answer != table_.win() && !after.games.empty()) {
                after.fresh = node.after(table_, id, after.position).fresh;
                after.turns = branch.turns;
                after.turns.push_back(
                    {guess, rules.answer(toCode(rules, table_.secrets()[after.games[0]]), guess)});
                next.push_back(std::move(after));
            }
        }
    }
    return next;
}

} // namespace parlor::fermi::tutor
