/// @file
/// `parlor-book SYMBOLS WIDTH`: prints the opening book for mastermind with five places.
///
/// Each guess comes from a search of that width. Its total is that of width 1 afterwards, because a
/// review sets it beside the player's guess, for which there is time for no more.
#include <parlor/fermi/solver/partition.hpp>
#include <parlor/fermi/solver/search.hpp>

#include <fmt/ranges.h>

#include <algorithm>

namespace {

using namespace parlor;
using namespace fermi::solver;

/// One first guess of each pattern.
constexpr std::array<Symbols, 7> openers{{{0, 0, 0, 0, 0},
                                          {0, 0, 0, 0, 1},
                                          {0, 0, 0, 1, 1},
                                          {0, 0, 0, 1, 2},
                                          {0, 0, 1, 1, 2},
                                          {0, 0, 1, 2, 3},
                                          {0, 1, 2, 3, 4}}};

/// What the book says of a position.
struct Entry {
    Symbols best{};
    int worst = 0;      ///< The most guesses that the wide search's strategy takes.
    int total = 0;      ///< That strategy's total.
    int quickTotal = 0; ///< The total with a width of 1 after the best guess.
};

/// The most guesses that a search's strategy takes from a node.
int worstOf(const AnswerTable& table, Search& search, const Node& node) {
    const GuessId guess = search.best(node).value_or(Choice()).guess;
    Partition partition;
    partition.divide(table, node.position, guess);
    int worst = 0;
    for (const Position part : partition.parts()) {
        worst = std::max(worst, worstOf(table, search, node.after(table, guess, part)));
    }
    return 1 + worst;
}

/// Searches one position.
Entry entryFor(const FermiRules& rules, const Codes& secrets, std::size_t width) {
    constexpr std::size_t cacheBytes = 2'000'000'000;
    const AnswerTable table(rules, secrets);
    const Node root = rootOf(table);
    Progress progress;
    Search wide(table, cacheBytes, progress, {}, width);
    const Choice best = wide.best(root).value_or(Choice());
    return {table.guesses()[best.guess], worstOf(table, wide, root), best.total,
            Search(table, cacheBytes, progress, {}, 1).totalAfter(root, best.guess)};
}

/// Prints a line, in the form that book.cpp reads.
void print(const Symbols& opener, const std::string& answer, std::size_t secrets,
           const Entry& entry) {
    fmt::print("{{{{{}}}, {}, {}, {}, {{{}}}, {}}},\n", fmt::join(opener, ", "), answer, secrets,
               entry.worst, fmt::join(entry.best, ", "), entry.quickTotal);
}

/// Prints the lines for every opener, and last the one for the start.
void printBook(const FermiRules& rules, std::size_t width) {
    fmt::print("// Written by `parlor-book {} {}`; book.cpp explains the columns.\n",
               rules.symbols(), width);
    const Codes secrets = allSecrets(rules);
    Entry first{.total = impossible};
    for (const Symbols& opener : openers) {
        Entry sum{opener, 0, rules.secretCount(), rules.secretCount()};
        const std::vector<Codes> parts = splitByAnswer(rules, secrets, opener);
        for (std::size_t answer = 0; answer < winningAnswer(rules); ++answer) {
            if (!parts[answer].empty()) {
                const Entry entry = entryFor(rules, parts[answer], width);
                print(opener, std::to_string(answer), parts[answer].size(), entry);
                sum = {opener, std::max(sum.worst, 1 + entry.worst), sum.total + entry.total,
                       sum.quickTotal + entry.quickTotal};
            }
        }
        first = std::ranges::min(first, sum, {}, &Entry::total);
    }
    print({}, "start", secrets.size(), first);
}

} // namespace

/// Exits with status 2 for the wrong number of arguments, and 1 for any other failure.
int main(int argc, char** argv) {
    if (argc != 3) {
        std::fputs("Usage: parlor-book SYMBOLS WIDTH\n", stderr);
        return 2;
    }
    try {
        printBook({RuleSet::Mastermind, 5, std::stoi(argv[1])}, std::stoul(argv[2]));
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "parlor-book: %s\n", failure.what());
        return 1;
    }
}
