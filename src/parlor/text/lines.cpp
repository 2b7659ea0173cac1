/// @file
/// Cutting a step into lines.
///
/// Each link of a step starts a line, which names the link's clue and premises and then takes as
/// many findings as there is room for. The rest follow in lines of their own. Premises that leave
/// no room for a finding are recalled in a line before, but for those that have just been found.
/// Room is measured in English, so a hint has the same lines whatever its language.
#include <parlor/text/lines.hpp>

#include <parlor/text/facts.hpp>

#include <map>

namespace parlor::text {
namespace {

using fermi::locks::Fact;
using fermi::locks::Facts;
using fermi::locks::Link;

/// The English words in a line. The translations need the rest of #mostWords.
constexpr std::ptrdiff_t roomInEnglish = 22;

/// Facts in groups that share a clause, in the order that they are best said.
std::vector<Facts> groupsOf(const Facts& facts, bool placedFirst) {
    using enum Fact::Kind;
    const auto order =
        placedFirst ? std::array{At, In, Out, NotAt} : std::array{Out, In, At, NotAt};
    std::map<std::pair<std::ptrdiff_t, int>, Facts> sorted;
    for (const Fact& fact : facts) {
        sorted[{std::ranges::find(order, fact.kind) - order.begin(), fact.place}].push_back(fact);
    }
    std::vector<Facts> groups;
    groups.reserve(sorted.size());
    for (const auto& [key, group] : sorted) {
        groups.push_back(group);
    }
    return groups;
}

/// Collects the lines of one step.
class Cutter {
public:
    /// The evidence must outlive it.
    explicit Cutter(const Evidence& evidence) : evidence_(evidence) {}

    /// Adds a line that needs no cutting, and notes its findings as known.
    void say(const Thought& thought, Facts& known) {
        lines.push_back(thought);
        lines.back().supposed = supposing;
        known.insert(known.end(), thought.findings.begin(), thought.findings.end());
    }

    /// Adds the lines of a link that was not given.
    void cut(const Link& link, Facts& known) {
        using enum Thought::Kind;
        const std::vector<Facts> groups = groupsOf(newsOf(link, known), !link.clue);
        if (groups.empty() && !link.findings.empty()) {
            return;
        }
        Thought line{groups.empty() ? Clash : Infer, {}, link.premises, {}, link.places};
        if (link.clue) {
            line.clues = {*link.clue};
        }
        Thought shortest = line;
        shortest.findings = groups.empty() ? Facts() : groups.front();
        Facts older = link.premises;
        std::erase_if(older, [this](const Fact& fact) {
            return !lines.empty() && isEvident(evidence_.rules, lines.back().findings, fact);
        });
        line.cites = !older.empty() && fits(shortest);
        if (!older.empty() && !line.cites) {
            fill({Recall}, &Thought::premises, groupsOf(older, true), known);
        }
        fill(line, &Thought::findings, groups, known);
    }

    std::vector<Thought> lines;
    bool supposing = false;

private:
    /// Whether a line is short enough.
    [[nodiscard]] bool fits(const Thought& line) const {
        return wordsIn(describeThought({}, evidence_, line)) <= roomInEnglish;
    }

    /// The findings of a link that are not evident, either already or from its others. Where the
    /// words will list what a place may hold, all that this rules out is among them.
    [[nodiscard]] Facts newsOf(const Link& link, const Facts& known) const {
        const FermiRules& rules = evidence_.rules;
        Facts news;
        for (const Fact& fact : link.findings) {
            Facts others = link.findings;
            std::erase(others, fact);
            if (!isEvident(rules, known, fact) && !isEvident(rules, others, fact)) {
                news.push_back(fact);
            }
        }
        const Code guess = link.clue ? evidence_.clues.at(*link.clue).guess : Code();
        for (int place = 0; place < std::ssize(link.places); ++place) {
            const Code& left = link.places[static_cast<std::size_t>(place)];
            const bool listed = isListed(news, place, left, guess);
            for (int digit = rules.lowestDigit(); listed && digit <= rules.highestDigit();
                 ++digit) {
                const Fact barred{Fact::Kind::NotAt, digit, place};
                if (std::ranges::count(left, digit) == 0 && !isEvident(rules, news, barred) &&
                    !isEvident(rules, known, barred)) {
                    news.push_back(barred);
                }
            }
        }
        return news;
    }

    /// Puts groups of facts in one list of a line, and those that do not fit in further lines.
    void fill(Thought line, Facts Thought::* list, const std::vector<Facts>& groups, Facts& known) {
        for (const Facts& group : groups) {
            Thought longer = line;
            (longer.*list).insert((longer.*list).end(), group.begin(), group.end());
            // A line that starts with its clue's answer is worth saying even with no finding.
            const bool begun =
                !(line.*list).empty() || (line.kind == Thought::Kind::Infer && !line.clues.empty());
            if (begun && !fits(longer)) {
                say(line, known);
                longer.kind = line.kind == Thought::Kind::Recall ? line.kind : Thought::Kind::More;
                longer.adds = !(line.*list).empty();
                longer.*list = group;
            }
            line = longer;
        }
        say(line, known);
    }

    const Evidence& evidence_;
};

} // namespace

std::vector<Thought> thoughtsOf(const Evidence& evidence, const fermi::locks::Step& step,
                                fermi::locks::Facts& known) {
    using enum Thought::Kind;
    Cutter cutter(evidence);
    if (step.tallied) {
        cutter.say({Tally, step.uses}, known);
        cutter.say({More, step.uses, {}, step.links.front().findings}, known);
        return cutter.lines;
    }
    Facts supposed = known;
    cutter.supposing = true;
    for (const Link& link : step.refutation) {
        link.given ? cutter.say({Suppose, {}, {}, link.findings}, supposed)
                   : cutter.cut(link, supposed);
    }
    if (step.refutation.size() == 1) {
        cutter.say({Search, step.uses}, supposed);
    }
    cutter.supposing = false;
    for (const Link& link : step.links) {
        link.given ? cutter.say({Conclude, {}, {}, link.findings}, known) : cutter.cut(link, known);
    }
    return cutter.lines;
}

std::vector<std::vector<std::string>> describeSteps(const Language& tr, const Evidence& evidence,
                                                    const std::vector<fermi::locks::Step>& steps) {
    std::vector<std::vector<std::string>> all;
    Facts known;
    for (const fermi::locks::Step& step : steps) {
        all.emplace_back();
        for (const Thought& thought : thoughtsOf(evidence, step, known)) {
            all.back().push_back(describeThought(tr, evidence, thought));
        }
    }
    return all;
}

std::vector<std::string> numberedSteps(const Language& tr, const Evidence& evidence,
                                       const std::vector<fermi::locks::Step>& steps) {
    std::vector<std::string> paragraphs;
    for (const auto& lines : describeSteps(tr, evidence, steps)) {
        paragraphs.push_back(tr("Step {number}. {words}", {{"number", paragraphs.size() + 1},
                                                           {"words", joined(lines, "\n")}}));
    }
    return paragraphs;
}

} // namespace parlor::text
